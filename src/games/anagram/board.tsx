import type { JSX } from "preact";
import { capitals, fold, isLetter, keyOf, lettersOf } from "../../engine/alphabet.ts";
import { type BoardParts, type BoardProps, draftText, patternText } from "../../ui/board.ts";
import { GuessForm, withPart } from "../../ui/controls.tsx";
import { Face, fillPattern, Tile, TileRows } from "../../ui/tiles.tsx";
import { narrator } from "./narrator.ts";

const TRIES_SHOWN = 4;
const BUTTONS = ["shuffle", "delete", "enter"] as const;

/** The places on the rack that the draft has used: the very tile that was tapped, or else the first with that letter. */
function usedPlaces(
  rack: readonly string[],
  { view: { language }, draft, taps = [] }: BoardProps,
): Set<number | undefined> {
  const used = new Set(taps);
  lettersOf(draft, language).forEach((letter, index) => {
    if (taps[index] !== undefined) return;
    used.add(rack.findIndex((tile, place) => !used.has(place) && keyOf(tile, language) === keyOf(letter, language)));
  });
  return used;
}

function Rack(props: BoardProps<"anagram">): JSX.Element {
  const { view, say, live, order = 0 } = props;
  const { language, letters, reshuffles } = view;
  const rack = reshuffles[(order % (reshuffles.length + 1)) - 1] ?? letters;
  const used = usedPlaces(rack, props);

  function tile(place: number): JSX.Element {
    const letter = rack[place] ?? "";
    if (!live || !isLetter(letter))
      return <Tile letter={letter} language={language} kind={isLetter(letter) ? "loose" : "fixed"} />;
    const taken = used.has(place);
    return (
      <button
        type="button"
        class={`tile ${taken ? "taken" : "loose"}`}
        data-key={letter}
        data-place={place}
        aria-label={capitals(letter, language)}
        aria-disabled={taken}
      >
        <Face letter={letter} language={language} />
      </button>
    );
  }
  const group = { role: live ? "group" : "img", "aria-label": say.letters(patternText(say, rack, language)) } as const;
  return (
    <div class="words rack" {...group}>
      <TileRows places={rack} tile={tile} />
    </div>
  );
}

function Board(props: BoardProps<"anagram">): JSX.Element {
  const { language, pattern, tries, status, last, answer } = props.view;
  const { say } = props;
  const won = status === "won";
  const solution =
    won && last?.type === "guess" && fold(last.text, language) !== fold(answer ?? "", language) ? last.text : answer;
  const typed = lettersOf(solution ?? (props.live ? props.draft : ""), language);
  const hinted = pattern.slice(0, pattern.indexOf(null)).join("");
  const marks = answer ? typed.map(() => (won ? "c" : "missed")) : [];
  const slots = fillPattern(pattern, typed, language, true, marks);
  return (
    <>
      <div
        class={`words ${answer ? "latest" : "current"}`}
        role="img"
        aria-label={solution ?? draftText(say, pattern, typed, language)}
      >
        <TileRows places={pattern} tile={(place) => slots[place] as JSX.Element} />
      </div>
      {!answer && <Rack {...props} />}
      <p class="facts">
        {!answer && hinted && <span>{withPart(say.begins, <b>{capitals(hinted, language)}</b>)}</span>}
        {tries.length > 0 && (
          <span>
            {withPart(
              say.tried,
              <span class="misses">{capitals(tries.slice(-TRIES_SHOWN).join(", "), language)}</span>,
            )}
          </span>
        )}
      </p>
    </>
  );
}

function Controls(props: BoardProps<"anagram">): JSX.Element {
  const { view, say, live, path, order = 0 } = props;
  const canShuffle = view.reshuffles.length > 0;
  return (
    <>
      <GuessForm {...props} label={say.guessField} ontoBoard />
      <div class="buttons">
        {canShuffle && !live && (
          <a class="button" href={`${path}?order=${order + 1}`}>
            {say.shuffle}
          </a>
        )}
        {live &&
          BUTTONS.filter((input) => canShuffle || input !== "shuffle").map((input) => (
            <button type="button" class={input === "enter" ? "button primary" : "button"} data-do={input}>
              {say[input]}
            </button>
          ))}
      </div>
    </>
  );
}

export const board: BoardParts<"anagram"> = {
  ...narrator,
  Board,
  Controls,
  emblem: ["loose", "loose", "loose", "loose", "loose"],
  draftLength: ({ letters }) => letters.filter(isLetter).length,
  places: ({ pattern }) => pattern.length,
};
