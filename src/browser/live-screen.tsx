import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Screen, type ScreenProps } from "../ui/screen.tsx";
import type { InputQueue, QueueState } from "./input-queue.ts";
import { listenToPresses, listenToTyping } from "./listeners.ts";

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
