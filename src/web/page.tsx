import type { ComponentChildren, JSX } from "preact";
import { render } from "preact-render-to-string";
import type { GameName } from "../games/rules.ts";
import { Icon } from "../ui/controls.tsx";
import { Picture } from "../ui/game-card.tsx";
import { assetPath } from "./assets.ts";
import { PupilBar } from "./homework/pupil-bar.tsx";
import { type Ctx, publicUrl, sayOf } from "./request.ts";
import { SeatBar } from "./rooms/seat-bar.tsx";
import { preferencesOf, todayOf } from "./visitor.ts";

const HELP_ICON =
  "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9m0 3.1v.1";
const STATS_ICON = "M5 20v-7m7 7V4m7 16V9";
const SETTINGS_ICON = "M3 7h9m6 0h3M3 17h3m6 0h9M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6";

const PAGE_HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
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
}

const FONTS = ["regular.woff2", "bold.woff2"];

export function page(
  c: Ctx,
  title: string,
  main: JSX.Element,
  { dated, game, screen, script = "app", quiet, description }: PageOptions = {},
): Response {
  const say = sayOf(c);
  const navigation = [
    [say.site.help, screen ? `/help#${game}` : "/help", HELP_ICON],
    [say.site.stats, "/stats", STATS_ICON],
    [say.site.settings, "/settings", SETTINGS_ICON],
  ] as const;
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
        <link rel="stylesheet" href={assetPath("style.css")} />
        {!screen && <link rel="stylesheet" href={assetPath("pages.css")} />}
        {game && <link rel="stylesheet" href={assetPath(`${game}.css`)} />}
        {fillsScreen && <link rel="stylesheet" href={assetPath("whiteboard.css")} />}
        <script type="module" src={assetPath(`${script}.${say.tag}.js`)} {...{ blocking: "render" }} />
      </head>
      <body class={screen ? "in-game" : undefined} data-midnight={today?.midnight} data-today={today?.date}>
        <header class="top" hidden={fillsScreen}>
          <a class="brand" href="/">
            <img src={assetPath("icon.svg")} alt="" />
            <span>Wordnook</span>
          </a>
          {!quiet && (
            <nav aria-label={say.site.navigation}>
              {navigation.map(([label, href, icon]) => (
                <a href={href}>
                  <Icon path={icon} />
                  <span>{label}</span>
                </a>
              ))}
            </nav>
          )}
        </header>
        {pupil && <PupilBar say={say} {...pupil} seated={quiet ? undefined : seated} />}
        {seated && !pupil && !fillsScreen && <SeatBar say={say} {...seated} />}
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
  const main = (
    <main class={options?.wide ? "page" : "page narrow"}>
      <h1>
        {options?.picture && <Picture name={options.picture} />}
        {title}
      </h1>
      {content}
    </main>
  );
  return page(c, title, main, options);
}
