import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Screen, type ScreenProps } from "../ui/screen.tsx";
import { listenToPresses } from "./pressing.ts";
import type { Table, TableState } from "./table.ts";
import { listenToTyping } from "./typing.ts";

const PAUSE_MS = 1000;

interface LiveScreenProps extends ScreenProps {
  root: HTMLElement;
  table: Table;
  onChange?(state: TableState): void;
}

/** The screen, driven by a table. Its first render is the server's, so that it can hydrate. */
export function LiveScreen({ root, table, onChange, ...first }: LiveScreenProps): JSX.Element {
  const [state, setState] = useState<TableState>();

  useLayoutEffect(() => {
    const listening = new AbortController();
    const keepInStep = listenToTyping(root, table, listening.signal);
    listenToPresses(root, table, listening.signal);
    table.onChange = (changed) => {
      setState(changed);
      keepInStep();
      onChange?.(changed);
    };
    table.onChange(table.state);
    return () => listening.abort();
  }, [table]);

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
