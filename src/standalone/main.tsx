import "../browser/stand-ins.ts";
import { Fragment, options, render } from "preact";
import { waitingIn } from "../browser/waiting.ts";
import { Problem } from "../codes.ts";
import { problemText } from "../languages/wording.ts";
import { sentences } from "../ui/board.ts";
import { TopBar } from "../ui/pages/frame.tsx";
import { addresses } from "./addresses.ts";
import { LINKED } from "./dealer.ts";
import { QUIET_MS } from "./judge.ts";
import { onTakeOver, welcomeUpdate } from "./keeping.tsx";
import { troublePage } from "./plain-page.tsx";
import { reloadEverLessOften } from "./reload.ts";
import { answer } from "./routes.ts";
import { EMBEDDED, loaded, RELEASE, SCOPE, Unreachable } from "./site.ts";
import { type Answer, type FirstText, firstText, type Page, progress, type Visit, wholeCatalogue } from "./visit.ts";

// Shows the page that the address names, and takes the links and forms that would otherwise go to a server.

const RETRY_MS = 4000;
const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href ?? "";

let page: Page | undefined;
/** For when the sentences of a newly chosen language cannot be fetched. */
let lastSaid: FirstText | undefined;
/** Counts the visits, so that a slow one cannot cover a later one. */
let visits = 0;
/** The page could not be shown, or only stands in until a server answers. */
let awaitsNetwork = false;
/** Another version has taken over, so the next page is its own. */
let isReplaced = false;

async function troubleWith({ say, parts, query }: Visit, error: unknown): Promise<Page> {
  const catalogue = error instanceof Problem && (await wholeCatalogue().catch(() => undefined));
  // What a stand-in cannot find may be on its server.
  const isMissing = error instanceof Problem && error.code === "not-found";
  // Only the list's own link holds its words.
  if (catalogue && isMissing && query.list?.startsWith(LINKED))
    return troublePage(say, catalogue.standalonePages.linkDamaged);
  if (catalogue && !(isMissing && RELEASE.standsIn))
    return troublePage(say, problemText(catalogue, error), isMissing ? say.site.notFound : undefined);
  if (!(error instanceof Unreachable || error instanceof Problem)) return troublePage(say, (error as Error).message);
  awaitsNetwork = true;
  const message = sentences(waitingIn(parts.at(-1) ?? "") && say.standalone.moveKept, say.standalone.needsNetwork);
  return troublePage(say, message, say.standalone.noConnection);
}

function draw(say: FirstText, { title, main, game, fills }: Page): void {
  const { documentElement: root, body } = document;
  document.title = `${title} · Wordnook`;
  root.lang = say.tag;
  root.className = progress.preferences.theme ?? "";
  body.classList.toggle("in-game", !!game && !EMBEDDED);
  render(
    <Fragment key={visits}>
      {!EMBEDDED && !fills && <TopBar say={say} icon={ICON} game={game} />}
      {main}
    </Fragment>,
    body,
  );
}

/** Nothing else tells a screen reader that the page has changed. */
function announce(stays: boolean): void {
  const first =
    document.querySelector<HTMLElement>(stays ? "[aria-pressed=true]" : "[autofocus], .result .primary") ??
    document.querySelector("h1");
  if (!first || document.activeElement !== document.body) return;
  if (first.matches("h1")) first.tabIndex = -1;
  first.focus({ preventScroll: true });
}

/** With `stays`, it is the same page again, and is not scrolled. */
async function show(address = addresses.current(), form?: FormData, stays = false): Promise<void> {
  if (isReplaced && !form) return location.reload();
  const number = ++visits;
  const { pathname, searchParams, hash } = new URL(address.replace(/^\/+/, "/"), location.origin);
  awaitsNetwork = false;
  const say = (await firstText().catch(() => undefined)) ?? lastSaid;
  if (!say) {
    awaitsNetwork = true;
    return;
  }
  lastSaid = say;
  const visit: Visit = {
    say,
    parts: pathname.split("/").filter(Boolean),
    query: Object.fromEntries(searchParams),
    form,
    rename: (renamed) => number === visits && addresses.replace(renamed),
    again: () => void show(undefined, undefined, true),
  };
  const waiting = (
    <main class="page">
      <p role="status">{say.standalone.fetching}</p>
    </main>
  );
  const slow = setTimeout(
    () => number === visits && !form && draw(say, { title: say.standalone.fetching, main: waiting }),
    QUIET_MS,
  );
  const found: Answer = await answer(visit).catch((error) => troubleWith(visit, error));
  clearTimeout(slow);
  if (number !== visits) return;
  if (typeof found === "string") {
    const isSame = found === addresses.current();
    addresses.replace(found);
    return show(found, undefined, isSame);
  }
  page = found;
  draw(say, found);
  found.onShown?.();
  if (!stays) {
    scrollTo(0, 0);
    document.getElementById(hash.slice(1))?.scrollIntoView();
  }
  if (number > 1) announce(stays);
  if (pathname === "/" && !EMBEDDED) void welcomeUpdate(SCOPE).catch(() => {});
}

function onClick(event: MouseEvent): void {
  const target = event.target as Element;
  const href = target.closest("a")?.getAttribute("href");
  // Safari before 15.4 does not say which button submitted a form. Enter in a field clicks the first.
  const button = target.closest<HTMLButtonElement>("button[type=submit]");
  if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey) return;
  if (href?.startsWith("#/")) {
    event.preventDefault();
    addresses.go(href.slice(1));
  } else if (button?.form && !button.closest(".screen")) {
    event.preventDefault();
    if (button.form.reportValidity()) submit(button, button.form);
  }
}

function submit(button: HTMLButtonElement, form: HTMLFormElement): void {
  const fields = new FormData(form);
  if (button.name) fields.set(button.name, button.value);
  const action = button.getAttribute("formaction") ?? form.getAttribute("action") ?? "/";
  if (form.method === "post") void show(action, fields);
  else addresses.go(`${action}?${new URLSearchParams(fields as never)}`);
}

/** A stand-in hands its games over as soon as it can, and gives way to the server's pages unless a game is open. */
async function tryNetwork(): Promise<void> {
  if (RELEASE.standsIn) {
    const { exchange } = await loaded(import("./pages.tsx"));
    if ((await exchange()) === undefined) return;
    if (page?.game) page.follow?.();
    else reloadEverLessOften();
  } else if (awaitsNetwork) {
    // A script that once failed to load is not asked for again by the same page.
    const reply = await fetch(location.href, { method: "HEAD", cache: "no-store" });
    if (reply.ok) reloadEverLessOften();
  }
}

// Shared components link to a server's addresses.
options.vnode = ({ type, props }) => {
  const link = props as { href?: string };
  if (type === "a" && link.href?.startsWith("/")) link.href = addresses.hrefOf(link.href);
};

onTakeOver(() => {
  isReplaced = true;
  if (addresses.current() === "/") location.reload();
});
document.addEventListener("click", onClick);
addEventListener("hashchange", () => show());
for (const type of ["storage", "focus", "visibilitychange"]) addEventListener(type, () => page?.follow?.());
setInterval(() => !document.hidden && tryNetwork().catch(() => {}), RETRY_MS);
// A tapped key takes no focus, so would leave the keyboard with the page around the frame.
if (EMBEDDED) addEventListener("pointerdown", () => focus());
document.body.replaceChildren();
void show();
