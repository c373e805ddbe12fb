import type { JSX } from "preact";
import { MAX_WORD_LENGTH } from "../../engine/lists.ts";
import { leaders, MAX_ROUNDS, MAX_TEAMS, SOLVING_BONUS, USUAL_ROUNDS, USUAL_TEAMS } from "../../engine/match.ts";
import { WHITEBOARD_GAMES } from "../../games/whiteboard.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { listTitle } from "../../languages/wording.ts";
import type { Choice } from "../choices.ts";
import { RAW_TEXT } from "../controls.tsx";
import { Chips, GameChips } from "../forms/chips.tsx";
import { Alert, Field, Select, Submit } from "../forms/fields.tsx";
import { WHITEBOARD_PATH } from "../links.ts";
import { matchPath, type WhiteboardMatch } from "../match-path.ts";
import { MatchBar, Teams } from "../whiteboard.tsx";
import { ClueChips, WordLanguages, type WordsShown } from "./languages.tsx";

// What a whiteboard shows before, between and after its words.

const TIMERS = [10, 20, 30, 60];

interface SetupProps {
  say: Catalogue;
  words: WordsShown;
  lists: readonly { id: string; title: string }[];
  typed: Record<string, string>;
  fault?: string;
}

export function MatchSetup({ say, words, lists, typed, fault }: SetupProps): JSX.Element {
  const text = say.whiteboardSetup;
  const sources = [...lists.map((list): Choice => [list.id, listTitle(say, list)]), ["", text.typeEach] as const];
  const teams = Array.from({ length: MAX_TEAMS }, (_, index): Choice => [index + 1, `${index + 1}`]);
  const timers = [[0, text.noTimer] as const, ...TIMERS.map((seconds): Choice => [seconds, text.seconds(seconds)])];
  return (
    <>
      <Alert>{fault}</Alert>
      <WordLanguages say={say} words={words} page={WHITEBOARD_PATH} />
      <form class="card stack" method="post" action={WHITEBOARD_PATH}>
        <GameChips say={say} games={WHITEBOARD_GAMES} chosen={typed.game} />
        <Select label={say.rooms.words} name="list" choices={sources} chosen={typed.list ?? lists[0]?.id} />
        <ClueChips say={say} words={words} chosen={typed.clues} />
        <Chips
          label={text.teams}
          name="teams"
          choices={teams}
          chosen={typed.teams ?? USUAL_TEAMS}
          help={text.scoring(SOLVING_BONUS)}
        />
        <Chips label={text.timer} name="seconds" choices={timers} chosen={typed.seconds ?? 0} help={text.timerHelp} />
        <Field label={say.rooms.rounds}>
          <input type="number" name="rounds" value={typed.rounds ?? USUAL_ROUNDS} min={1} max={MAX_ROUNDS} />
        </Field>
        <Submit>{text.start}</Submit>
      </form>
    </>
  );
}

interface MatchProps {
  say: Catalogue;
  match: WhiteboardMatch;
}

export function WordForm({ say, match, fault }: MatchProps & { fault?: string }): JSX.Element {
  const text = say.whiteboardSetup;
  return (
    <>
      <MatchBar say={say.whiteboard} match={match} />
      <form class="interval" method="post" action={matchPath(match)}>
        <h1>
          <label for="word">{text.typeWord}</label>
        </h1>
        <Alert>{fault}</Alert>
        <input {...RAW_TEXT} type="password" id="word" name="word" maxLength={MAX_WORD_LENGTH} required autofocus />
        <button type="submit" class="button primary">
          {text.start}
        </button>
      </form>
    </>
  );
}

export function MatchResult({ say, match }: MatchProps): JSX.Element {
  const text = say.whiteboardSetup;
  const { game, list, scores, seconds, rounds } = match;
  const winners = leaders(match);
  const heading =
    scores.length === 1 ? say.play.wellDone : winners.length > 1 ? text.draw : text.wins((winners[0] ?? 0) + 1);
  const again = new URLSearchParams({
    game,
    list,
    teams: `${scores.length}`,
    seconds: `${seconds}`,
    rounds: `${rounds}`,
  });
  return (
    <section class="interval finale">
      <h1>{heading}</h1>
      <Teams say={say.whiteboard} match={match} marked={winners} />
      <div class="buttons">
        <a class="button primary" href={`${WHITEBOARD_PATH}?${again}`}>
          {say.ending.playAgain}
        </a>
        <a class="button" href="/">
          {say.site.backToGames}
        </a>
      </div>
    </section>
  );
}
