import type { JSX } from "preact";
import { capitals, fold, isLetter, keyOf, lettersOf } from "../engine/alphabet.ts";
import type { AnagramView } from "../games/anagram/rules.ts";
import { draftText, patternText } from "../messages/play.ts";
import type { BoardProps } from "./board.ts";
import { GuessForm } from "./controls.tsx";
import { fillPattern, Tile, Words } from "./tiles.tsx";

const TRIES_SHOWN = 4;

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

function Rack(props: BoardProps<AnagramView>): JSX.Element {
  const { view, live, order = 0 } = props;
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
        aria-disabled={taken}
      >
        <span>{capitals(letter, language)}</span>
      </button>
    );
  }
  const group = { role: live ? "group" : "img", "aria-label": `The letters: ${patternText(rack, language)}` } as const;
  return (
    <div class="words rack" {...group}>
      <Words places={rack} tile={tile} />
    </div>
  );
}

export function AnagramBoard(props: BoardProps<AnagramView>): JSX.Element {
  const { language, pattern, tries, status, last, answer } = props.view;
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
        aria-label={solution ?? draftText(pattern, typed, language)}
      >
        <Words places={pattern} tile={(place) => slots[place] as JSX.Element} />
      </div>
      {!answer && <Rack {...props} />}
      <p class="facts">
        {!answer && hinted && (
          <span>
            Begins: <b>{capitals(hinted, language)}</b>
          </span>
        )}
        {tries.length > 0 && (
          <span>
            Tried: <span class="misses">{capitals(tries.slice(-TRIES_SHOWN).join(", "), language)}</span>
          </span>
        )}
      </p>
    </>
  );
}

export function AnagramControls(props: BoardProps<AnagramView>): JSX.Element {
  const { view, live, path, order = 0 } = props;
  const canShuffle = view.reshuffles.length > 0;
  return (
    <>
      <GuessForm {...props} label="Your word" ontoBoard />
      <div class="buttons">
        {canShuffle && !live && (
          <a class="button" href={`${path}?order=${order + 1}`}>
            Shuffle
          </a>
        )}
        {live &&
          [...(canShuffle ? ["Shuffle"] : []), "Delete", "Enter"].map((name) => (
            <button type="button" class={name === "Enter" ? "button primary" : "button"} data-do={name.toLowerCase()}>
              {name}
            </button>
          ))}
      </div>
    </>
  );
}
