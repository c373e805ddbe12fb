import type { ComponentChildren, JSX } from "preact";
import { render } from "preact-render-to-string";
import type { GameName } from "../games/rules.ts";
import { MANIFEST_FILE } from "../standalone/release.ts";
import { TEACHERS_PATH } from "../ui/links.ts";
import { PlainMain, TopBar } from "../ui/pages/frame.tsx";
import { assetPath } from "./assets.ts";
import { PupilBar } from "./homework/pupil-bar.tsx";
import { type Ctx, publicUrl, sayOf } from "./request.ts";
import { SeatBar } from "./rooms/seat-bar.tsx";
import { preferencesOf, todayOf } from "./visitor.ts";

const PAGE_HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  "referrer-policy": "same-origin",
};

interface PageOptions {
  /** What it shows depends on which date it is for the visitor. */
  dated?: boolean;
  /** The game whose board it shows. It gets that game's style. */
  game?: GameName;
  /** It is that game's own screen, and needs none of the other pages' styles. */
  screen?: boolean;
  /** The script that starts its islands. A game's own is for the page on which it is played. */
  script?: "app" | "scoreboard" | "whiteboard" | GameName;
  /** Nothing is to compete with it, so it has no menu. */
  quiet?: boolean;
  /** What a link to it says below its title, where it is pasted. */
  description?: string;
  /** For below the menu, unless a pupil's bar is there. */
  bar?: JSX.Element;
}

const TEACHERS_ICON = "M2 9l10-5 10 5-10 5zm4 3v5c3 3 9 3 12 0v-5m4-3v6";

const FONTS = ["regular.woff2", "bold.woff2"];

export function page(
  c: Ctx,
  title: string,
  main: JSX.Element,
  { dated, game, screen, script = "app", quiet, description, bar }: PageOptions = {},
): Response {
  const say = sayOf(c);
  const fillsScreen = script === "whiteboard";
  const [seated, pupil] = [c.get("seated"), c.get("pupil")];
  const today = dated ? todayOf(c) : undefined;
  const html = render(
    <html lang={say.tag} class={preferencesOf(c).theme}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Wordnook`}</title>
        <meta name="description" property="og:description" content={description ?? say.home.pitch} />
        <meta property="og:title" content={title} />
        <meta property="og:site_name" content="Wordnook" />
        <meta property="og:image" content={publicUrl(c, assetPath("preview.png"))} />
        <meta name="twitter:card" content="summary_large_image" />
        {FONTS.map((font) => (
          <link rel="preload" as="font" href={assetPath(font)} crossorigin="anonymous" />
        ))}
        <link rel="icon" href={assetPath("icon.svg")} />
        <link rel="apple-touch-icon" href={assetPath("icon-192.png")} />
        <link rel="manifest" href={`/${MANIFEST_FILE}`} />
        <link rel="stylesheet" href={assetPath("style.css")} />
        {!screen && <link rel="stylesheet" href={assetPath("pages.css")} />}
        {game && <link rel="stylesheet" href={assetPath(`${game}.css`)} />}
        {fillsScreen && <link rel="stylesheet" href={assetPath("whiteboard.css")} />}
        <script type="module" src={assetPath(`${script}.${say.tag}.js`)} {...{ blocking: "render" }} />
      </head>
      <body
        class={screen ? "in-game" : undefined}
        data-courier={assetPath("courier.js")}
        data-midnight={today?.midnight}
        data-today={today?.date}
      >
        <TopBar
          say={say}
          icon={assetPath("icon.svg")}
          game={screen ? game : undefined}
          quiet={quiet}
          hidden={fillsScreen}
          also={screen || pupil ? undefined : [say.teachers.title, TEACHERS_PATH, TEACHERS_ICON]}
        />
        {pupil && <PupilBar say={say} {...pupil} seated={quiet ? undefined : seated} />}
        {seated && !pupil && !fillsScreen && <SeatBar say={say} {...seated} />}
        {!pupil && !seated && bar}
        {main}
      </body>
    </html>,
  );
  return c.html(`<!doctype html>${html}`, undefined, PAGE_HEADERS);
}

/** A page of text and forms under one heading. */
export function plainPage(
  c: Ctx,
  title: string,
  content: ComponentChildren,
  options?: PageOptions & { wide?: boolean; picture?: string },
): Response {
  return page(
    c,
    title,
    <PlainMain title={title} {...options}>
      {content}
    </PlainMain>,
    options,
  );
}
