import type { JSX } from "preact";
import { A_TO_Z, isLetter } from "../../engine/alphabet.ts";
import type { Marked } from "../../engine/edits.ts";
import type { BoardParts, BoardProps } from "../../ui/board.ts";
import { Keyboard, MoveForm, RAW_TEXT } from "../../ui/controls.tsx";
import { withOwnCapitals } from "../../ui/lettering.ts";
import { Tile, TileRows } from "../../ui/tiles.tsx";
import { attemptText, narrator } from "./narrator.ts";
import { Prompt } from "./prompt.tsx";
import type { Attempt } from "./rules.ts";

type Props = BoardProps<"spell">;

const TILES = { right: "c", wrong: "m", extra: "w extra", missing: "hinted gap" };
const PUNCTUATION = ["'", " ", "-"];

function MarkedTile({ mark, letter, language }: Marked & { language: string }): JSX.Element {
  const kind = mark === "right" && !isLetter(letter ?? "") ? "fixed" : TILES[mark];
  return <Tile letter={letter === " " ? "␣" : letter} lettering={{ language, lowerCase: true }} kind={kind} />;
}

function AttemptRow({ view, marks }: Props & Attempt): JSX.Element {
  const letters = marks.flatMap(({ letter = "" }) => (isLetter(letter) ? letter : []));
  const written = [...withOwnCapitals(letters, view)];
  const tiles = marks.map(({ mark, letter = "" }) => (
    <MarkedTile mark={mark} letter={isLetter(letter) ? written.shift() : letter} language={view.language} />
  ));
  const places = marks.map(({ mark, letter = "" }) => (mark === "right" ? letter : null));
  return <TileRows places={places} tile={(place) => tiles[place] as JSX.Element} />;
}

function Attempts(props: Props): JSX.Element {
  const {
    view: { attempts, language, status },
    say,
  } = props;
  const slips = new Set(attempts.flatMap(({ marks }) => marks.flatMap(({ mark }) => (mark === "right" ? [] : mark))));
  return (
    <>
      {attempts.map((attempt, index) => (
        <div
          class={index === attempts.length - 1 ? "words latest" : "words"}
          role="img"
          aria-label={attemptText(say, attempt)}
        >
          <AttemptRow {...props} {...attempt} />
        </div>
      ))}
      {status !== "won" && slips.size > 0 && (
        <p class="legend" aria-hidden="true">
          {[...slips].map((mark) => (
            <span>
              <MarkedTile mark={mark} letter={mark === "missing" ? "" : "a"} language={language} />
              {say.edits[mark]}
            </span>
          ))}
        </p>
      )}
    </>
  );
}

/** Without a script, a key fetches the page again with its letter added. */
function AccentKeys({ view, path }: Props): JSX.Element {
  const keys = view.keys.flat().filter((key) => !A_TO_Z.includes(key));
  return (
    <div class="accents">
      {keys.map((key) => (
        <button type="submit" class="key" name="add" value={key} formMethod="get" formAction={path} formNoValidate>
          {key}
        </button>
      ))}
    </div>
  );
}

function Board(props: Props): JSX.Element {
  const { view, say, live, path, draft } = props;
  const { status, given, answer, written = answer, language, direction, keys } = view;
  // A board with no page of its own is only being looked at.
  if (status !== "playing" || !(live || path)) {
    return (
      <>
        <Attempts {...props} />
        <b class="large" lang={language} dir="auto">
          {written}
        </b>
      </>
    );
  }
  return (
    <MoveForm {...props} name="spelling">
      <Prompt {...props} />
      <Attempts {...props} />
      {given && (
        <p class="facts">
          <b lang={language}>{`${given}…`}</b>
        </p>
      )}
      <div class="entry">
        <input
          {...RAW_TEXT}
          {...{ writingsuggestions: "false" }}
          name="text"
          class="own-field"
          aria-label={say.field}
          defaultValue={live ? undefined : draft}
          lang={language}
          dir={direction}
          maxLength={200}
          required
          autofocus
          // The device's keyboard may offer words whatever it is told, so it comes only when the field is tapped.
          inputmode={live && keys.length > 0 ? "none" : undefined}
          onPointerDown={({ currentTarget: field }) => {
            if (field.inputMode === "none") field.blur();
            field.removeAttribute("inputmode");
          }}
          enterkeyhint="go"
        />
        <button type="submit" class="button primary">
          {say.check}
        </button>
      </div>
      {!live && <AccentKeys {...props} />}
    </MoveForm>
  );
}

/** Keys edit the field itself, so that a letter can be mended in the middle of a word. */
function onKey(event: MouseEvent): void {
  const pressed = (event.target as Element).closest<HTMLElement>("button");
  const field = pressed?.closest(".screen")?.querySelector<HTMLInputElement>(".own-field");
  if (!pressed || !field) return;
  event.stopPropagation();
  const { key = "", do: action } = pressed.dataset;
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  const erased = action === "delete" && start === end ? ([...field.value.slice(0, start)].pop()?.length ?? 0) : 0;
  if (action !== "enter") field.setRangeText(key, start - erased, end, "end");
  else if (field.value) field.form?.querySelector<HTMLElement>("[type=submit]")?.click();
}

function Controls(props: Props): JSX.Element {
  const { view, say, live, layout = view.keys } = props;
  const names = { "'": say.apostrophe, " ": say.space, "-": say.hyphen } as Record<string, string>;
  const lettered = { ...view, lowerCase: true };
  return (
    // biome-ignore lint/a11y: it only listens to the buttons inside it.
    <div onClick={onKey}>
      {live && layout.length > 0 && (
        <Keyboard {...props} view={lettered} layout={[...layout, PUNCTUATION]} look={(key) => ({ name: names[key] })} />
      )}
    </div>
  );
}

export const board: BoardParts<"spell"> = {
  ...narrator,
  Board,
  Controls,
  showsClue: true,
  places: ({ attempts }) => Math.max(0, ...attempts.map(({ marks }) => marks.length)),
};
