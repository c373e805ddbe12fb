import type { ComponentChildren, JSX } from "preact";
import { entriesShown } from "../engine/game.ts";
import { type RunSummary, summaryWords } from "../engine/run.ts";
import type { View } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { Clue } from "./controls.tsx";
import { Countdown } from "./countdown.tsx";
import { Island } from "./island.tsx";
import { Share } from "./share.tsx";

export interface Link {
  label: string;
  href: string;
}

type EndingText = Pick<Catalogue, "play" | "ending">;

export interface EndingProps {
  say: EndingText;
  view: View;
  cluesIn?: string;
  /** What it has to tell besides the words. */
  children?: ComponentChildren;
  /** Where to go next, the likeliest first. */
  onward: Link[];
  share?: { text: string; first?: boolean };
  /** Until the next daily puzzles. */
  msLeft?: number;
}

export function Meanings({ view, cluesIn }: Pick<EndingProps, "view" | "cluesIn">): JSX.Element {
  return (
    <ul class="meanings" lang={view.language}>
      {entriesShown(view).map(({ word, clue }) => (
        <li>
          <b dir="auto">{view.answer && view.emoji ? `${word} ${view.emoji}` : word}</b>{" "}
          {clue && (
            <span class="clue">
              <Clue cluesIn={cluesIn}>{clue}</Clue>
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

/** What follows a finished game. A page's script fetches it from the server, so holds none of it. */
export function Ending({
  say,
  view,
  cluesIn,
  children,
  onward: [first, ...others],
  share,
  msLeft,
}: EndingProps): JSX.Element {
  const sharing = share && { text: share.text, primary: share.first };
  const shareButton = sharing && (
    <Island name="share" data={sharing}>
      <Share say={say.play} {...sharing} />
    </Island>
  );
  return (
    <>
      <Meanings view={view} cluesIn={cluesIn} />
      {children}
      <div class="buttons">
        {share?.first && shareButton}
        <a class={share?.first ? "button" : "button primary"} href={first?.href}>
          {first?.label}
        </a>
        {!share?.first && shareButton}
      </div>
      <div class="links">
        {others.map(({ label, href }) => (
          <a href={href}>{label}</a>
        ))}
        {msLeft !== undefined && (
          <Island name="countdown" data={{ msLeft }}>
            <Countdown say={say.play} msLeft={msLeft} />
          </Island>
        )}
      </div>
    </>
  );
}

/** A list may have thousands. */
const WORDS_NAMED = 100;

interface WordChipsProps {
  say: EndingText;
  words: readonly string[];
  /** How many there are, where not all are named. */
  count?: number;
  language: string;
}

export function WordChips({ say, words, count = words.length, language }: WordChipsProps): JSX.Element {
  const named = words.slice(0, WORDS_NAMED);
  return (
    <ul class="word-chips">
      {named.map((word) => (
        <li lang={language} dir="auto">
          {word}
        </li>
      ))}
      {count > named.length && <li>{say.ending.andMore(count - named.length)}</li>}
    </ul>
  );
}

export function Summary({
  say,
  language,
  ...summary
}: RunSummary & { say: EndingText; language: string }): JSX.Element {
  const { ending } = say;
  const { ended, solved, missed } = summary;
  const words = summaryWords(summary);
  const heading = !ended ? ending.soFar : missed.length === 0 ? ending.gotAll : ending.got;
  return (
    <section class="summary">
      <h2>{solved.length > 0 ? heading(solved.length, solved.length + missed.length) : ending.keepGoing}</h2>
      {words.missed.length > 0 && (
        <div class="to-practise">
          <h3>{ending.toPractise}</h3>
          <WordChips say={say} words={words.missed} language={language} />
        </div>
      )}
      {words.solved.length > 0 && (
        <div>
          <h3>{ending.solved}</h3>
          <WordChips say={say} words={words.solved} language={language} />
        </div>
      )}
    </section>
  );
}
