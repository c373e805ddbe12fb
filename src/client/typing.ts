import { lettersOf } from "../engine/letters.ts";
import type { Table } from "./table.ts";

/**
 * Sends what is typed to the table. The browser types into a real field and only the difference is passed on,
 * so dead keys, composing keyboards, pasting and shortcuts all behave as they do anywhere else.
 * Returns a function that brings the field back in step with the draft.
 */
export function listenToTyping(root: HTMLElement, table: Table, signal: AbortSignal): () => void {
  const catcher = (): HTMLInputElement | null => root.querySelector(".catcher");
  let seen: string[] = [];
  let composing = false;

  function read(): void {
    const now = lettersOf(catcher()?.value ?? "", table.state.view.language);
    const before = seen;
    seen = now;
    const differs = before.findIndex((letter, index) => letter !== now[index]);
    const kept = differs < 0 ? before.length : differs;
    for (let removed = kept; removed < before.length; removed++) table.add({ type: "delete" });
    table.type(now.slice(kept).join(""));
  }

  function keepInStep(): void {
    const field = catcher();
    if (!field || composing || !table.idle) return;
    seen = table.state.draft;
    if (field.value !== seen.join("")) field.value = seen.join("");
  }

  function onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph")) || target.closest("input, textarea"))
      return;
    if (event.key === "Enter" && !target.closest("a, button, summary")) table.add({ type: "enter" });
    // Moved before the key takes effect, the focus receives it.
    else if (/^(\S|Backspace|Dead|Process)$/u.test(event.key)) catcher()?.focus({ preventScroll: true });
  }

  function onComposition({ type }: Event): void {
    composing = type === "compositionstart";
    // Some browsers send the last input event after this one.
    if (!composing) setTimeout(keepInStep);
  }

  root.addEventListener("input", ({ target }) => target === catcher() && read(), { signal });
  root.addEventListener("compositionstart", onComposition, { signal });
  root.addEventListener("compositionend", onComposition, { signal });
  document.addEventListener("keydown", onKey, { signal });
  // Whatever was typed before the script arrived.
  read();
  return keepInStep;
}
