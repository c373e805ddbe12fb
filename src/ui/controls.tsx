import type { ComponentChildren, JSX } from "preact";
import { PICTURE_CLUES } from "../engine/list-ids.ts";
import type { Mark } from "../engine/marks.ts";
import type { BoardProps } from "./board.ts";
import { cased } from "./lettering.ts";

const DELETE_ICON = "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6";

export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

const SLOT = "\ufffc";

/** A whole sentence with an element, such as a word in bold, in the place of one of its arguments. */
export function withPart(sentence: (part: string) => string, part: ComponentChildren): ComponentChildren {
  const [before, after] = sentence(SLOT).split(SLOT);
  return [before, part, after];
}

export function Clue({ cluesIn, children }: Pick<BoardProps, "cluesIn"> & { children: string }): JSX.Element {
  return <bdi {...(cluesIn === PICTURE_CLUES ? { class: "drawn" } : { lang: cluesIn })}>{children}</bdi>;
}

/** Keeps a phone from correcting, or remembering, a guess. */
export const RAW_TEXT = {
  type: "text",
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: false,
} as const;

/** Carries the turn, so that a post sent twice or from an old page cannot move twice, and the shuffle. */
export function MoveForm({
  view,
  path,
  order,
  name,
  children,
}: BoardProps & { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <form class={name} method="post" action={`${path}/moves`}>
      <input type="hidden" name="turn" value={view.turn} />
      {!!order && <input type="hidden" name="order" value={order} />}
      {children}
    </form>
  );
}

interface GuessFormProps extends BoardProps {
  label: string;
  /** With a script, the board shows what is typed, and the field only catches it. */
  ontoBoard?: boolean;
}

export function GuessForm({ label, ontoBoard, ...props }: GuessFormProps): JSX.Element {
  const { live, view, draft, say } = props;
  const unseen = live && ontoBoard && view.keys.length > 0;
  return (
    <MoveForm {...props} name={unseen ? "entry unseen" : "entry"}>
      <input
        {...RAW_TEXT}
        name="text"
        class={ontoBoard ? "catcher" : undefined}
        aria-label={label}
        placeholder={label}
        defaultValue={live ? undefined : draft}
        lang={view.language}
        dir={view.direction}
        maxLength={200}
        required={!live}
        autofocus={ontoBoard}
        inputmode={unseen ? "none" : undefined}
        enterkeyhint="go"
      />
      {!unseen && (
        <button type="submit" class="button primary">
          {say.guess}
        </button>
      )}
    </MoveForm>
  );
}

/** What a key shows of its letter: a mark, what that is called, and anything drawn beneath the letter. */
export interface KeyLook {
  mark?: Mark;
  name?: string;
  detail?: JSX.Element;
}

/** For a game in which a letter has one mark. */
export function looksOf(
  marks: Record<string, Mark>,
  names: Partial<Record<Mark, string>>,
): (letter: string) => KeyLook {
  return (letter) => ({ mark: marks[letter], name: names[marks[letter] as Mark] });
}

interface KeyboardProps extends BoardProps {
  look(letter: string): KeyLook;
  /** Each key posts its letter as a guess, instead of typing it. */
  posts?: boolean;
}

export function Keyboard({ view, layout: keys = view.keys, say, live, look, posts }: KeyboardProps): JSX.Element {
  function key(letter: string): JSX.Element {
    const { mark = "", name, detail } = look(letter);
    const shown = cased(letter, view);
    const shared = {
      class: `key ${mark}`,
      "aria-label": [shown.trim(), name].filter(Boolean).join(", "),
      children: [shown, detail],
    };
    if (posts) return <button type="submit" name="text" value={letter} {...shared} />;
    return live ? <button type="button" data-key={letter} {...shared} /> : <span role="img" {...shared} />;
  }

  return (
    <fieldset class="keyboard" aria-label={say.keyboard}>
      {keys.map((row, index) => {
        const edits = live && !posts && index === keys.length - 1;
        return (
          <div>
            {edits && (
              <button type="button" class="key wide enter" data-do="enter">
                {say.enter}
              </button>
            )}
            {row.map(key)}
            {edits && (
              <button type="button" class="key wide" data-do="delete" aria-label={say.delete}>
                <Icon path={DELETE_ICON} />
              </button>
            )}
          </div>
        );
      })}
    </fieldset>
  );
}
