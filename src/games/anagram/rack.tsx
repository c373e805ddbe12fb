import type { JSX } from "preact";
import { capitals, isLetter, keyOf, lettersOf } from "../../engine/alphabet.ts";
import { type BoardProps, draftText, patternText } from "../../ui/board.ts";
import { GuessForm, withPart } from "../../ui/controls.tsx";
import { cased } from "../../ui/lettering.ts";
import { Face, fillPattern, Tile, TileRows } from "../../ui/tiles.tsx";
import { givenLetters, rackAfter } from "./rules.ts";

// One word to put in order, for Anagram and for a rung of Ladder.

type RackProps = BoardProps<"anagram" | "ladder">;

const TRIES_SHOWN = 4;
const BUTTONS = ["shuffle", "delete", "enter"] as const;

/** The draft, which begins with the given letters before they have been typed. */
export function lettersPlaced({ view, draft, live }: RackProps): string[] {
  const given = givenLetters(view);
  return [...given, ...lettersOf(live ? draft : "", view.alphabet).slice(given.length)];
}

/** The places on the rack that the draft has used: the very tile that was tapped, or else the first with that letter. */
function usedPlaces(rack: readonly string[], props: RackProps): Set<number | undefined> {
  const {
    view: { alphabet },
    taps = [],
  } = props;
  const used = new Set(taps);
  lettersPlaced(props).forEach((letter, index) => {
    if (taps[index] !== undefined) return;
    used.add(rack.findIndex((tile, place) => !used.has(place) && keyOf(tile, alphabet) === keyOf(letter, alphabet)));
  });
  return used;
}

function LooseTiles(props: RackProps): JSX.Element {
  const { view, say, live, order } = props;
  const { language } = view;
  const rack = rackAfter(view, order);
  const used = usedPlaces(rack, props);

  function tile(place: number): JSX.Element {
    const letter = rack[place] ?? "";
    if (!live || !isLetter(letter))
      return <Tile letter={letter} lettering={view} kind={isLetter(letter) ? "loose" : "fixed"} />;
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
        <Face letter={letter} lettering={view} />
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

export function Rack(props: RackProps): JSX.Element {
  const { view, say } = props;
  const { language, pattern, tries } = view;
  const given = givenLetters(view);
  const placed = lettersPlaced(props);
  const slots = fillPattern(
    pattern,
    placed,
    view,
    true,
    given.map(() => "c"),
  );
  const tried = cased(tries.slice(-TRIES_SHOWN).join(", "), view);
  return (
    <>
      <div class="words current" role="img" aria-label={draftText(say, pattern, placed.slice(given.length), language)}>
        <TileRows places={pattern} tile={(place) => slots[place] as JSX.Element} />
      </div>
      <LooseTiles {...props} />
      <p class="facts">{tried && <span>{withPart(say.tried, <span class="misses">{tried}</span>)}</span>}</p>
    </>
  );
}

export function RackControls(props: RackProps): JSX.Element {
  const { view, say, live, path, order = 0 } = props;
  const canShuffle = view.reshuffles.length > 0;
  return (
    <>
      <GuessForm {...props} label={say.guessField} ontoBoard />
      <div class="buttons rack-controls">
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
