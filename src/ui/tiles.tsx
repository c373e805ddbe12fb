import type { JSX } from "preact";
import { isLetter, UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import type { CommonView } from "../engine/game.ts";
import { cased, type Lettering, withOwnCapitals } from "./lettering.ts";

interface TileProps {
  letter?: string | null;
  lettering: Lettering;
  /** A mark, or another class of `tiles.css`. */
  kind?: string;
}

/** A tile's face. Its letter is drawn, so that it shrinks with the tile in browsers that have no container units. */
export function Face({ letter, lettering }: TileProps): JSX.Element {
  return (
    <span>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <text dy=".35em">{cased(letter ?? "", lettering)}</text>
      </svg>
    </span>
  );
}

export function Tile({ letter, lettering, kind = "" }: TileProps): JSX.Element {
  return (
    <span class={`tile ${kind}`}>
      <Face letter={letter} lettering={lettering} />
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
  typed: readonly string[],
  view: CommonView,
  hints: boolean,
  marks: ArrayLike<string> = [],
): JSX.Element[] {
  const letters = withOwnCapitals(typed, view);
  const full = letters.length >= pattern.filter((known) => !known || isLetter(known)).length;
  let next = 0;
  return pattern.map((known) => {
    if (known && !isLetter(known)) return <Tile letter={known} lettering={view} kind="fixed" />;
    const letter = letters[next];
    const cursor = full ? " full" : next === letters.length ? " next" : "";
    const kind = marks[next++] ?? (letter ? "typed" : hints && known ? "hinted" : "empty");
    return <Tile letter={letter ?? (hints ? known : "")} lettering={view} kind={kind + cursor} />;
  });
}

/** Says what each mark means. Screen readers are told the marks themselves. */
export function Legend({
  letter,
  names,
  lowerCase,
}: {
  letter: string;
  names: [mark: string, name: string][];
  lowerCase?: boolean;
}): JSX.Element {
  return (
    <p class="legend" aria-hidden="true">
      {names.map(([mark, name]) => (
        <span>
          <Tile letter={letter} lettering={{ language: UNKNOWN_LANGUAGE, lowerCase }} kind={mark} />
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
