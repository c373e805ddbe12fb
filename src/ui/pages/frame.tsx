import type { ComponentChildren, JSX } from "preact";
import type { GameName } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { Icon } from "../controls.tsx";
import { Picture } from "../game-card.tsx";

const HELP_ICON =
  "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9m0 3.1v.1";
const STATS_ICON = "M5 20v-7m7 7V4m7 16V9";
const SETTINGS_ICON = "M3 7h9m6 0h3M3 17h3m6 0h9M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6";

export type Place = readonly [label: string, href: string, icon: string];

interface TopBarProps {
  say: Pick<Catalogue, "site">;
  /** The address of the site's icon. */
  icon: string;
  /** The one whose screen this is. */
  game?: GameName;
  /** Nothing is to compete with the page, so it has no menu. */
  quiet?: boolean;
  hidden?: boolean;
  /** One more place in the menu. */
  also?: Place;
}

export function TopBar({ say, icon, game, quiet, hidden, also }: TopBarProps): JSX.Element {
  const navigation: Place[] = [
    [say.site.help, game ? `/help#${game}` : "/help", HELP_ICON],
    [say.site.stats, "/stats", STATS_ICON],
    [say.site.settings, "/settings", SETTINGS_ICON],
    ...(also ? [also] : []),
  ];
  return (
    <header class="top" hidden={hidden}>
      <a class="brand" href="/">
        <img src={icon} alt="" />
        <span>Wordnook</span>
      </a>
      {!quiet && (
        <nav aria-label={say.site.navigation}>
          {navigation.map(([label, href, path]) => (
            <a href={href}>
              <Icon path={path} />
              <span>{label}</span>
            </a>
          ))}
        </nav>
      )}
    </header>
  );
}

interface PlainMainProps {
  title: string;
  wide?: boolean;
  picture?: string;
  children: ComponentChildren;
}

/** Text and forms under one heading. */
export function PlainMain({ title, wide, picture, children }: PlainMainProps): JSX.Element {
  return (
    <main class={wide ? "page" : "page narrow"}>
      <h1>
        {picture && <Picture name={picture} />}
        {title}
      </h1>
      {children}
    </main>
  );
}

/** Why a page cannot be shown. */
export function Trouble({ say, children }: { say: Pick<Catalogue, "site">; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <Picture name="ponder" />
      <p>{children}</p>
      <p>
        <a class="button primary" href="/">
          {say.site.backToGames}
        </a>
      </p>
    </>
  );
}
