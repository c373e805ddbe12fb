import type { GameView } from "../dealing/records.ts";
import { lettersOf } from "../engine/alphabet.ts";
import type { InputQueue } from "./input-queue.ts";

/** A dead key that finds no letter leaves its accent behind, and Unicode files some, such as ˆ and ˇ, under letters. */
export function withoutDeadKeys(text: string, { keys }: GameView): string {
  return text.replace(/[\u02c6-\u02cf]/g, (accent) => (keys.flat().includes(accent) ? accent : ""));
}

/** Puts the focus where letters belong: in the field for a whole word while that is open, and else on the board. */
export function focusField(root: HTMLElement): void {
  // A frame must not take it from the page around it.
  if (parent !== window && !document.hasFocus()) return;
  const field =
    root.querySelector<HTMLElement>(".solve[open] [name=text]") ?? root.querySelector(".catcher, .own-field");
  field?.focus({ preventScroll: !field.closest(".solve") });
}

export interface Typing {
  /** Brings the field back in step with the draft. */
  keepInStep(): void;
  /** Takes what is being composed as typed. Android's keyboards may still be composing a word when it is entered. */
  settle(): void;
}

/**
 * Sends what is typed to the queue. The browser types into a real field and only the difference is passed on,
 * so dead keys, composing keyboards, pasting and shortcuts all behave as they do anywhere else.
 * Letters that are still being composed go to `preview` instead, as the queue might guess them.
 */
export function listenToTyping(
  root: HTMLElement,
  queue: InputQueue,
  preview: (letters: string) => void,
  signal: AbortSignal,
): Typing {
  const catcher = (): HTMLInputElement | null => root.querySelector(".catcher");
  let seen: string[] = [];
  let composing = false;

  function read(settled = !composing): void {
    const { view } = queue.state;
    const now = lettersOf(withoutDeadKeys(catcher()?.value ?? "", view), view.alphabet);
    const before = seen;
    const differs = before.findIndex((letter, index) => letter !== now[index]);
    const kept = differs < 0 ? before.length : differs;
    const added = now.slice(kept).join("");
    seen = settled ? now : now.slice(0, kept);
    for (let removed = kept; removed < before.length; removed++) queue.add({ type: "delete" });
    if (settled) queue.type(added);
    preview(settled ? "" : added);
  }

  function keepInStep(): void {
    const field = catcher();
    if (!field || composing || !queue.idle) return;
    seen = queue.state.draft;
    if (field.value !== seen.join("")) field.value = seen.join("");
  }

  function settle(): void {
    if (!composing) return;
    read(true);
    composing = false;
    // Some browsers send the last input event after the composition's end, so the field is left alone until then.
    setTimeout(keepInStep);
  }

  function onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph")) || target.closest("input, textarea"))
      return;
    if (event.key === "Enter" && !target.closest("a, button, summary")) queue.add({ type: "enter" });
    // Moved before the key takes effect, the focus receives it.
    else if (/^(\S|Backspace|Dead|Process)$/u.test(event.key)) focusField(root);
  }

  function onComposing(): void {
    composing = true;
  }

  /** Styles would need `:has()` to tell. */
  function showFocus(): void {
    root.classList.toggle("typing", !!root.querySelector(".catcher:focus"));
  }

  function onCatcher(type: string, listener: () => void): void {
    root.addEventListener(type, ({ target }) => target === catcher() && listener(), { signal });
  }
  onCatcher("input", read);
  // Safari before 16.4 does not say whether an input event is part of a composition.
  onCatcher("compositionstart", onComposing);
  onCatcher("compositionupdate", onComposing);
  onCatcher("compositionend", settle);
  onCatcher("focusin", showFocus);
  onCatcher("focusout", showFocus);
  document.addEventListener("keydown", onKey, { signal });
  // Whatever was done before the script arrived.
  read();
  showFocus();
  return { keepInStep, settle };
}
