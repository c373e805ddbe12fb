import type { JSX } from "preact";
import { capitals } from "../engine/letters.ts";
import type { Mark } from "../engine/marks.ts";
import type { BoardProps } from "./board.ts";
import { DELETE_ICON, Icon } from "./icons.tsx";

interface KeyboardProps extends BoardProps {
  marks: Record<string, Mark>;
  markNames: Partial<Record<Mark, string>>;
  /** Each key posts its letter as a guess, instead of typing it. */
  posts?: boolean;
}

export function Keyboard({ view: { keys, language }, live, marks, markNames, posts }: KeyboardProps): JSX.Element {
  function key(letter: string): JSX.Element {
    const mark = marks[letter];
    const shown = capitals(letter, language);
    const shared = {
      class: `key ${mark ?? ""}`,
      "aria-label": mark ? `${shown}, ${markNames[mark]}` : shown,
      children: shown,
    };
    if (posts) return <button type="submit" name="text" value={letter} {...shared} />;
    return live ? <button type="button" data-key={letter} {...shared} /> : <span role="img" {...shared} />;
  }

  return (
    <fieldset class="keyboard" aria-label="Keyboard">
      {keys.map((row, index) => {
        const edits = live && !posts && index === keys.length - 1;
        return (
          <div>
            {edits && (
              <button type="button" class="key wide enter" data-do="enter">
                Enter
              </button>
            )}
            {row.map(key)}
            {edits && (
              <button type="button" class="key wide" data-do="delete" aria-label="Delete">
                <Icon path={DELETE_ICON} />
              </button>
            )}
          </div>
        );
      })}
    </fieldset>
  );
}
