import { hasReview } from "../../engine/reviews.ts";
import { dateText } from "../../messages/dates.ts";
import { LEVEL_NAMES } from "../../messages/help.ts";
import { gameTitle } from "../../messages/play.ts";
import { findList } from "../../service/lists.ts";
import { requireRoom } from "../../service/rooms.ts";
import type { GameView } from "../../service/views.ts";
import { challengePath, dailyPath, gamePath, joinPath, listPath, runPath } from "../../ui/links.ts";
import { Screen, type ScreenProps } from "../../ui/screen.tsx";
import { absoluteUrl } from "../addresses.ts";
import type { Ctx } from "../context.ts";
import { preferencesOf, withoutPreferred } from "../preferences.ts";
import { todayOf } from "../today.ts";
import { Island, page } from "./layout.tsx";

type Surroundings = Pick<ScreenProps, "source" | "onward" | "shareUrl" | "msLeft" | "picture">;

const STATS = { label: "Statistics", href: "/stats" };

async function surroundings(c: Ctx, { id, game, settings }: GameView): Promise<Surroundings> {
  const { room, daily, challenge, list, level } = settings;
  const freePlay = { label: "Another word", href: runPath(game) };
  const review = hasReview(game) ? [{ label: "Review", href: `${gamePath(id)}/review` }] : [];
  if (room) {
    const { title, picture } = await requireRoom(c.env.service, room);
    return {
      source: title,
      onward: [{ label: "Continue", href: joinPath(room) }, ...review],
      ...(picture && { picture }),
    };
  }
  if (daily) {
    return {
      source: dateText(daily),
      onward: [{ label: "Today’s puzzles", href: "/" }, ...review, freePlay, STATS],
      shareUrl: absoluteUrl(c, dailyPath(game, daily)),
      msLeft: todayOf(c).msLeft,
    };
  }
  if (challenge) {
    return {
      source: "A friend’s challenge",
      onward: [{ label: "Challenge them back", href: "/challenges" }, ...review, freePlay],
      shareUrl: absoluteUrl(c, challengePath(challenge)),
    };
  }
  const words = await findList(c.env.service, list);
  return {
    source: list ? (words?.title ?? "A deleted list") : LEVEL_NAMES[level ?? "medium"],
    ...(words?.picture && { picture: words.picture }),
    onward: [
      { label: "Next word", href: runPath(game, withoutPreferred(c, settings)) },
      ...review,
      ...(words?.kind === "own" ? [{ label: "Other games", href: listPath(words.id) }] : []),
      STATS,
    ],
    shareUrl: absoluteUrl(c, runPath(game)),
  };
}

export async function gamePage(c: Ctx, view: GameView, extra: Partial<ScreenProps> = {}): Promise<Response> {
  const props = {
    view,
    path: gamePath(view.id),
    draft: "",
    picture: preferencesOf(c).picture,
    ...(await surroundings(c, view)),
    ...extra,
  };
  const main = (
    <main class="play">
      <Island name="game" of={Screen} props={props} />
    </main>
  );
  return page(c, gameTitle(view.game, view.settings.daily), main, {
    topic: view.game,
    dated: view.settings.daily !== undefined,
  });
}
