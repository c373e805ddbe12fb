import { hydrate } from "preact";
import type { Catalogue } from "../languages/catalogue.ts";
import { Countdown } from "../ui/countdown.tsx";
import { Share } from "../ui/share.tsx";
import { KEPT, recall } from "./storage.ts";

/** Tells the server which date is the player's. A page that was made for another zone's day is fetched again. */
function reportTimeZone(): void {
  const cookie = `zone=${encodeURIComponent(new Intl.DateTimeFormat().resolvedOptions().timeZone)}`;
  const stored = (): boolean => document.cookie.split("; ").includes(cookie);
  if (stored()) return;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP.
  document.cookie = `${cookie}; path=/; max-age=31536000; samesite=lax`;

  const { today, midnight } = document.body.dataset;
  const endsHere = new Date(`${today}T24:00`).getTime();
  if (today && endsHere !== Number(midnight) && stored()) location.reload();
}

const SEAT_CHECK_MS = 4000;

/** Takes a pupil to the room's own page when the host has ended it or removed them, or another has their device. */
function watchSeat(): void {
  const { room, seat } = document.querySelector<HTMLElement>("[data-seat]")?.dataset ?? {};
  // Asked for, as a stream for each pupil would take a connection each.
  async function check(): Promise<void> {
    const reply = document.hidden ? undefined : await fetch(`${room}/seat`);
    if (reply?.ok && (await reply.text()) !== seat) location.replace(room ?? "");
  }
  if (room) setInterval(() => check().catch(() => {}), SEAT_CHECK_MS);
}

/** On a device that is kept for offline play, another script exchanges games with the server. */
export function callCourier(): void {
  const { courier = "" } = document.body.dataset;
  if (recall(KEPT)) import(courier).then((module) => module.visit()).catch(() => {});
}

type IslandKinds = Record<string, (props: never, root: HTMLElement) => void>;

/** Starts each `Island` with the function of its name. */
export function startIslands(kinds: IslandKinds, within: ParentNode): void {
  for (const root of within.querySelectorAll<HTMLElement>("[data-island]")) {
    kinds[root.dataset.island ?? ""]?.(JSON.parse(root.dataset.props ?? "{}") as never, root);
  }
}

/** What every page's script does. */
export function startPage(kinds: IslandKinds): void {
  reportTimeZone();
  watchSeat();
  callCourier();
  startIslands(kinds, document);
}

/** Shows a button that would do nothing without a script. */
export function printIsland(_props: object, root: HTMLElement): void {
  root.firstElementChild?.removeAttribute("hidden");
  root.addEventListener("click", () => print());
}

/** Those of a page with no game under way and no scoreboard. */
export function smallIslands(say: Catalogue["play"]): IslandKinds {
  return {
    countdown: ({ msLeft }: { msLeft: number }, root) =>
      hydrate(<Countdown say={say} msLeft={msLeft - performance.now()} />, root),
    share: (props: { text: string }, root) => hydrate(<Share say={say} {...props} />, root),
  };
}
