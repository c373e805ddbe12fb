import type { ComponentChildren, JSX } from "preact";
import { MAX_ROUNDS, USUAL_ROUNDS } from "../../service/rooms.ts";
import { Check, Field, GameChips, Submit } from "./controls.tsx";

/** `children` say which list. */
export function RoomForm({
  typed = {},
  children,
}: {
  typed?: Record<string, string>;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form class="card stack" method="post" action="/rooms">
      <h2>Open a room</h2>
      {children}
      <GameChips chosen={typed.game} />
      <Field
        label="Rounds"
        help="Everyone plays the same words, in an order of their own. A short list gives fewer rounds."
      >
        <input type="number" name="rounds" value={typed.rounds ?? USUAL_ROUNDS} min={1} max={MAX_ROUNDS} />
      </Field>
      <Check name="snowman" checked={"snowman" in typed}>
        In Hangman, draw a snowman
      </Check>
      <Submit>Open the room</Submit>
    </form>
  );
}
