import type { JSX } from "preact";
import { capitals, isLetter, UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";

interface TileProps {
  letter?: string | null;
  language: string;
  /** A mark, or another class of `tiles.css`. */
  kind?: string;
}

/** A tile's face. Its letter is drawn, so that it shrinks with the tile in browsers that have no container units. */
export function Face({ letter, language }: TileProps): JSX.Element {
  return (
    <span>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <text dy=".35em">{capitals(letter ?? "", language)}</text>
      </svg>
    </span>
  );
}

export function Tile({ letter, language, kind = "" }: TileProps): JSX.Element {
  return (
    <span class={`tile ${kind}`}>
      <Face letter={letter} language={language} />
    </span>
  );
}

/** The most tiles that are still legible side by side on a phone. */
const LINE = 11;

/** A word that is longer than a line comes in even parts, which wrap where they must. */
function Word({ tiles, tray }: { tiles: JSX.Element[]; tray: boolean }): JSX.Element {
  const count = Math.ceil(tiles.length / LINE);
  const size = Math.ceil(tiles.length / count);
  const parts = Array.from({ length: count }, (_, part) => (
    <span class="row">{tiles.slice(part * size, (part + 1) * size)}</span>
  ));
  return <span class={tray ? "word tray" : "word"}>{parts}</span>;
}

/** Breaks a row of places at its spaces, so that a phrase wraps between its words. */
export function TileRows({
  places,
  tile,
}: {
  places: readonly (string | null)[];
  tile(place: number): JSX.Element;
}): JSX.Element {
  const words: JSX.Element[][] = [[]];
  places.forEach((character, place) => {
    if (character === " ") words.push([]);
    else words.at(-1)?.push(tile(place));
  });
  const tray = words.some(({ length }) => length > LINE);
  return (
    <>
      {words.map((tiles) => (
        <Word tiles={tiles} tray={tray} />
      ))}
    </>
  );
}

/** Lays letters into a word's places, around its punctuation. Hinted letters show faintly where none is typed. */
export function fillPattern(
  pattern: readonly (string | null)[],
  letters: readonly string[],
  language: string,
  hints: boolean,
  marks: ArrayLike<string> = [],
): JSX.Element[] {
  const full = letters.length >= pattern.filter((known) => !known || isLetter(known)).length;
  let next = 0;
  return pattern.map((known) => {
    if (known && !isLetter(known)) return <Tile letter={known} language={language} kind="fixed" />;
    const letter = letters[next];
    const cursor = full ? " full" : next === letters.length ? " next" : "";
    const kind = marks[next++] ?? (letter ? "typed" : hints && known ? "hinted" : "empty");
    return <Tile letter={letter ?? (hints ? known : "")} language={language} kind={kind + cursor} />;
  });
}

/** Says what each mark means. Screen readers are told the marks themselves. */
export function Legend({ letter, names }: { letter: string; names: [mark: string, name: string][] }): JSX.Element {
  return (
    <p class="legend" aria-hidden="true">
      {names.map(([mark, name]) => (
        <span>
          <Tile letter={letter} language={UNKNOWN_LANGUAGE} kind={mark} />
          {name}
        </span>
      ))}
    </p>
  );
}

/** A heart for each life, hollow once it is lost. */
export function Lives({ left, lives, label }: { left: number; lives: number; label: string }): JSX.Element {
  return (
    <span class="hearts" role="img" aria-label={label}>
      {Array.from({ length: lives }, (_, life) => (
        <svg class={life < left ? undefined : "spent"} viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 21C-5 10 6-2 12 7c6-9 17 3 0 14z" />
        </svg>
      ))}
    </span>
  );
}
