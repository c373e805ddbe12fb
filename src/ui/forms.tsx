import type { ComponentChildren, JSX } from "preact";
import type { BoardProps } from "./board.ts";

/** Keeps a phone from correcting, or remembering, a guess. */
export const RAW_TEXT = {
  type: "text",
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: false,
} as const;

/** Carries the turn, so that a post sent twice or from an old page cannot move twice. */
export function MoveForm({
  view,
  path,
  name,
  children,
}: BoardProps & { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <form class={name} method="post" action={`${path}/moves`}>
      <input type="hidden" name="turn" value={view.turn} />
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
  const { live, view, draft } = props;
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
        maxLength={200}
        required={!live}
        autofocus={ontoBoard}
        inputmode={unseen ? "none" : undefined}
        enterkeyhint="go"
      />
      {!unseen && (
        <button type="submit" class="button primary">
          Guess
        </button>
      )}
    </MoveForm>
  );
}
