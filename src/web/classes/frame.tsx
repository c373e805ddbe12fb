import type { ComponentChildren } from "preact";
import type { Catalogue } from "../../languages/catalogue.ts";
import { listTitle } from "../../languages/wording.ts";
import type { Assignment } from "../../service/assignments.ts";
import type { SchoolClass } from "../../service/classes.ts";
import { Alert, Done } from "../../ui/forms/fields.tsx";
import { Island } from "../../ui/island.tsx";
import { classPath } from "../../ui/links.ts";
import { page } from "../page.tsx";
import { type Ctx, sayOf } from "../request.ts";

// What a class's pages share.

const TABS = { progress: "", words: "/words", assignments: "/assignments", pupils: "/pupils", settings: "/settings" };

type Tab = keyof typeof TABS;

interface ClassPageOptions {
  tab: Tab;
  /** For a page below its tab's own. */
  title?: string;
  fault?: string;
  done?: string;
}

export function classPage(
  c: Ctx,
  { id, name, linkKept }: SchoolClass,
  { tab, title, fault, done }: ClassPageOptions,
  content: ComponentChildren,
): Response {
  const { classes: text } = sayOf(c);
  const news = c.req.query("saved") === undefined ? done : text.saved;
  const main = (
    <main class={`page class-${tab}`}>
      <div class="headline">
        <h1 dir="auto">{name}</h1>
        <nav class="chips" aria-label={text.navigation}>
          {(Object.keys(TABS) as Tab[]).map((each) => (
            <a href={classPath(id, TABS[each])} aria-current={each === tab || undefined}>
              {text.tabs[each]}
            </a>
          ))}
        </nav>
      </div>
      {!linkKept && (
        <p class="alert">
          {text.keepWarning} <a href={classPath(id, "/link")}>{text.keepNow}</a>
        </p>
      )}
      <Alert>{fault}</Alert>
      {news && <Done>{news}</Done>}
      {title && <h2 dir="auto">{title}</h2>}
      {content}
    </main>
  );
  return page(c, `${title ?? text.tabs[tab]} · ${name}`, main);
}

/** A page to print, which shows nothing of the class but its content. `children` are for the screen alone. */
export function sheetPage(
  c: Ctx,
  { title, back }: { title: string; back: string },
  sheet: ComponentChildren,
  children?: ComponentChildren,
): Response {
  const { classes: text } = sayOf(c);
  const main = (
    <main class="page sheet">
      <div class="stack on-screen">
        <div class="links">
          <a href={back}>{text.back}</a>
          <Island name="print" data={{}}>
            <button type="button" class="button primary" hidden>
              {text.print}
            </button>
          </Island>
        </div>
        {children}
      </div>
      {sheet}
    </main>
  );
  return page(c, title, main);
}

export function assignmentTitle(say: Catalogue, { kind, list }: Assignment): string {
  return kind === "refresher" ? say.homework.refresher : listTitle(say, list);
}

export function byName<Named extends { name: string }>(say: Catalogue, all: readonly Named[]): Named[] {
  const { compare } = new Intl.Collator(say.tag, { numeric: true });
  return all.toSorted((a, b) => compare(a.name, b.name));
}

/** The pupils whose boxes were ticked on a form. */
export function tickedPupils(form: Record<string, string>): string[] {
  return Object.keys(form).flatMap((name) => name.match(/^pupil-(.+)/)?.[1] ?? []);
}
