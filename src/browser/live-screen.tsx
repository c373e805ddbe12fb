import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Screen, type ScreenProps } from "../ui/screen.tsx";
import type { Input, InputQueue, QueueState } from "./input-queue.ts";
import { listenToTyping, type Typing, withoutDeadKeys } from "./typing.ts";

/** Sends the page's buttons and forms to the queue, instead of to the server. */
function listenToPresses(root: HTMLElement, queue: InputQueue, typing: Typing, signal: AbortSignal): void {
  function onClick(event: Event): void {
    const pressed = (event.target as Element).closest<HTMLButtonElement>(
      "[data-key], [data-do], .current, button[name]",
    );
    if (!pressed || pressed.getAttribute("aria-disabled") === "true") return;
    const { key, place, do: type } = pressed.dataset;
    const { name, value } = pressed;
    // A form's named buttons are taken here, as Safari before 15.4 does not say which one submitted it.
    if (name) event.preventDefault();
    else typing.settle();
    if (key) queue.add({ type: "letter", letter: key, place: place ? Number(place) : undefined });
    else if (name === "text") queue.add({ type: "guess", text: value });
    else if (type || name) queue.add({ type: type ?? value } as Input);
    else openOwnKeyboard();
  }

  /** A tap on the row being typed calls up the device's keyboard, for those who prefer it. */
  function openOwnKeyboard(): void {
    const field = root.querySelector<HTMLInputElement>(".catcher");
    field?.blur();
    field?.removeAttribute("inputmode");
    field?.focus({ preventScroll: true });
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    const field = (event.target as Element).querySelector<HTMLInputElement>("input[type=text]");
    if (field?.matches(".catcher")) {
      // An Enter that only confirms a composition submits nothing, so this one is meant.
      typing.settle();
      queue.add({ type: "enter" });
    } else if (field) {
      const text = withoutDeadKeys(field.value, queue.state.view);
      if (text.trim()) queue.add({ type: "guess", text });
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
  const [composed, setComposed] = useState("");

  useLayoutEffect(() => {
    const listening = new AbortController();
    const typing = listenToTyping(root, queue, setComposed, listening.signal);
    listenToPresses(root, queue, typing, listening.signal);
    queue.onChange = (changed) => {
      setState(changed);
      typing.keepInStep();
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

  return state ? <Screen {...first} {...state} draft={state.draft.join("") + composed} live /> : <Screen {...first} />;
}
