import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { lettersOf } from "../engine/alphabet.ts";
import { Screen, type ScreenProps } from "../ui/screen.tsx";
import type { Input, InputQueue, QueueState } from "./input-queue.ts";

/**
 * Sends what is typed to the queue. The browser types into a real field and only the difference is passed on,
 * so dead keys, composing keyboards, pasting and shortcuts all behave as they do anywhere else.
 * Returns a function that brings the field back in step with the draft.
 */
function listenToTyping(root: HTMLElement, queue: InputQueue, signal: AbortSignal): () => void {
  const catcher = (): HTMLInputElement | null => root.querySelector(".catcher");
  let seen: string[] = [];
  let composing = false;

  function read(): void {
    const now = lettersOf(catcher()?.value ?? "", queue.state.view.language);
    const before = seen;
    seen = now;
    const differs = before.findIndex((letter, index) => letter !== now[index]);
    const kept = differs < 0 ? before.length : differs;
    for (let removed = kept; removed < before.length; removed++) queue.add({ type: "delete" });
    queue.type(now.slice(kept).join(""));
  }

  function keepInStep(): void {
    const field = catcher();
    if (!field || composing || !queue.idle) return;
    seen = queue.state.draft;
    if (field.value !== seen.join("")) field.value = seen.join("");
  }

  function onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph")) || target.closest("input, textarea"))
      return;
    if (event.key === "Enter" && !target.closest("a, button, summary")) queue.add({ type: "enter" });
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

/** Sends the page's buttons and forms to the queue, instead of to the server. */
function listenToPresses(root: HTMLElement, queue: InputQueue, signal: AbortSignal): void {
  function onClick({ target }: Event): void {
    const pressed = (target as Element).closest<HTMLElement>("[data-key], [data-do], .current");
    if (!pressed || pressed.getAttribute("aria-disabled") === "true") return;
    const { key, place, do: type } = pressed.dataset;
    if (key) queue.add({ type: "letter", letter: key, place: place ? Number(place) : undefined });
    else if (type) queue.add({ type } as Input);
    else openOwnKeyboard();
  }

  /** A tap on the row being typed calls up the device's keyboard, for those who prefer it. */
  function openOwnKeyboard(): void {
    const field = root.querySelector<HTMLInputElement>(".catcher");
    field?.blur();
    field?.removeAttribute("inputmode");
    field?.focus({ preventScroll: true });
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const button = event.submitter as HTMLButtonElement | null;
    const field = (event.target as Element).querySelector<HTMLInputElement>("input[name=text]");
    if (button?.name === "type") queue.add({ type: button.value } as Input);
    else if (button?.name === "text") queue.add({ type: "guess", text: button.value });
    else if (field?.matches(".catcher")) queue.add({ type: "enter" });
    else if (field?.value.trim()) {
      queue.add({ type: "guess", text: field.value });
      field.value = "";
    }
  }

  /** A clicked key must not take the focus, or Enter would press it again. */
  function keepFocus(event: Event): void {
    if ((event.target as Element).closest("button")) event.preventDefault();
  }

  /** “Show the word” must not lie in wait for a stray tap. */
  function withdrawGivingUp(event: Event): void {
    const asked = root.querySelector<HTMLDetailsElement>(".tools [open]");
    if (asked && ((event as KeyboardEvent).key === "Escape" || !asked.contains(event.target as Node)))
      asked.open = false;
  }

  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, withdrawGivingUp, { signal });
  root.addEventListener("click", onClick, { signal });
  root.addEventListener("submit", onSubmit, { signal });
  root.addEventListener("mousedown", keepFocus, { signal });
}

const PAUSE_MS = 1000;

interface LiveScreenProps extends ScreenProps {
  root: HTMLElement;
  queue: InputQueue;
  onChange?(state: QueueState): void;
}

/** The screen, driven by a queue. Its first render is the server's, so that it can hydrate. */
export function LiveScreen({ root, queue, onChange, ...first }: LiveScreenProps): JSX.Element {
  const [state, setState] = useState<QueueState>();

  useLayoutEffect(() => {
    const listening = new AbortController();
    const keepInStep = listenToTyping(root, queue, listening.signal);
    listenToPresses(root, queue, listening.signal);
    queue.onChange = (changed) => {
      setState(changed);
      keepInStep();
      onChange?.(changed);
    };
    queue.onChange(queue.state);
    return () => listening.abort();
  }, [queue]);

  const status = state?.view.status;
  useLayoutEffect(() => {
    if (status === "playing") root.querySelector<HTMLElement>(".catcher")?.focus({ preventScroll: true });
    else if (status && first.view.status === "playing") {
      // The controls that had the focus have gone. It waits, so that one Enter too many does not skip the result.
      const timer = setTimeout(() => {
        if (document.activeElement === document.body) root.querySelector<HTMLElement>(".result a")?.focus();
      }, PAUSE_MS);
      return () => clearTimeout(timer);
    }
    return undefined;
  }, [status]);

  return state ? <Screen {...first} {...state} draft={state.draft.join("")} live /> : <Screen {...first} />;
}
