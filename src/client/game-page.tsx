import { hydrate } from "preact";
import type { ScreenProps } from "../ui/screen.tsx";
import { LiveScreen } from "./live-screen.tsx";
import { fetchView, serverDealer } from "./server-dealer.ts";
import { Table, type TableState } from "./table.ts";

/** Brings a server-rendered game to life, and keeps it in step with the same game elsewhere. */
export function startGamePage(props: ScreenProps, root: HTMLElement): void {
  const { view, path, notice, order = 0 } = props;
  const table = new Table(view, serverDealer, { notice, order });
  const otherTabs = new BroadcastChannel(view.id);
  otherTabs.onmessage = ({ data }) => table.learn(data);

  // Another device may have moved while this page was out of sight.
  async function catchUp(): Promise<void> {
    const latest = !document.hidden && (await fetchView(view.id));
    if (latest) table.learn(latest);
  }
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("focus", catchUp);

  // The draft rides in the history entry, so a reload keeps it.
  const kept = history.state;
  const field = root.querySelector<HTMLInputElement>(".catcher");
  if (field && kept?.id === view.id && kept.turn === view.turn) field.value = kept.draft;
  let saving: number | undefined;

  let turn = view.turn;
  function onChange({ view: now, draft }: TableState): void {
    if (now.turn > turn) otherTabs.postMessage(now);
    turn = now.turn;
    // Reloading the address of a run would deal the next word, and lose sight of this one's result.
    const address = now.turn > 0 && now.tally ? path : undefined;
    clearTimeout(saving);
    // Not at every key, as browsers limit how often history may be written.
    saving = window.setTimeout(
      () => history.replaceState({ id: now.id, turn, draft: draft.join("") }, "", address),
      100,
    );
  }
  hydrate(<LiveScreen {...props} root={root} table={table} onChange={onChange} />, root);
}
