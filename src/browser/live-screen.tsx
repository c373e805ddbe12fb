import { Component, type JSX } from "preact";
import { Screen, type ScreenEnding, type ScreenProps } from "../ui/screen.tsx";
import type { Input, InputQueue, QueueState } from "./input-queue.ts";
import { focusField, listenToTyping, type Typing, withoutDeadKeys } from "./typing.ts";

const DOUBLE_TAP_MS = 500;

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
    if (value === "hint") rest(pressed);
  }

  /** A second tap must not spend a second hint: neither straight away, nor before the first has come. */
  function rest(button: HTMLElement): void {
    button.setAttribute("aria-disabled", "true");
    setTimeout(() => (queue.idle ? button.removeAttribute("aria-disabled") : rest(button)), DOUBLE_TAP_MS);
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
      field.closest("details")?.removeAttribute("open");
      focusField(root);
    }
  }

  /** A clicked key must not take the focus, or Enter would press it again. */
  function keepFocus(event: Event): void {
    if ((event.target as Element).closest("button")) event.preventDefault();
  }

  /** “Show the word” must not lie in wait for a stray tap. */
  function withdraw(event: Event): void {
    const escapes = (event as KeyboardEvent).key === "Escape";
    for (const asked of root.querySelectorAll<HTMLDetailsElement>(escapes ? "[open]:not(.share)" : ".tools [open]")) {
      if (escapes || !asked.contains(event.target as Node)) asked.open = false;
    }
  }

  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, withdraw, { signal });
  root.addEventListener("toggle", ({ target }) => (target as Element).matches(".solve") && focusField(root), {
    signal,
    capture: true,
  });
  root.addEventListener("click", onClick, { signal });
  root.addEventListener("submit", onSubmit, { signal });
  root.addEventListener("mousedown", keepFocus, { signal });
}

/** A last move's result stays alone this long: to be enjoyed, and so that one tap or Enter too many skips nothing. */
const PAUSE_MS = 1400;

interface LiveScreenProps extends ScreenProps {
  root: HTMLElement;
  queue: InputQueue;
  onChange?(state: QueueState): void;
  endingOf(state: QueueState, onDelay: () => void): Promise<ScreenEnding>;
}

interface LiveState {
  queued?: QueueState;
  /** Letters that a keyboard is still composing. */
  composed?: string;
  ending?: ScreenEnding;
  late?: boolean;
}

/**
 * The screen, driven by a queue. Its first render is the server's, so that it can hydrate. It is a class, like the
 * other parts of a game's page, as hooks would add a kilobyte to its script. Another queue needs another `key`.
 */
export class LiveScreen extends Component<LiveScreenProps, LiveState> {
  private readonly listening = new AbortController();

  override componentDidMount(): void {
    const { root, queue } = this.props;
    const { signal } = this.listening;
    const typing = listenToTyping(root, queue, (composed) => this.setState({ composed }), signal);
    listenToPresses(root, queue, typing, signal);
    // Voices arrive late, except in Safari before 16, which has no such event.
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => this.forceUpdate(), { signal });
    queue.onChange = (queued) => {
      this.setState({ queued });
      typing.keepInStep();
      this.props.onChange?.(queued);
    };
    queue.onChange(queue.state);
  }

  override componentDidUpdate(_: LiveScreenProps, before: LiveState): void {
    const { root, queue, endingOf } = this.props;
    const { queued, ending } = this.state;
    // The controls that had the focus have gone.
    if (ending !== before.ending && document.activeElement === document.body)
      root.querySelector<HTMLElement>(".result .primary")?.focus({ preventScroll: true });
    const status = queued?.view.status;
    if (status === before.queued?.view.status) return;
    if (status === "playing") focusField(root);
    else {
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const found = endingOf(queue.state, () => this.setState({ late: true }));
      void Promise.all([found, pause]).then(([ending]) => this.setState({ ending }));
    }
  }

  override componentWillUnmount(): void {
    this.listening.abort();
  }

  render(first: LiveScreenProps, { queued, composed = "", ...rest }: LiveState): JSX.Element {
    if (!queued) return <Screen {...first} />;
    return <Screen {...first} {...queued} {...rest} draft={queued.draft.join("") + composed} live />;
  }
}
