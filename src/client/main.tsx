import { hydrate } from "preact";
import { Countdown } from "../ui/countdown.tsx";
import { Share } from "../ui/share.tsx";
import { startGamePage } from "./game-page.tsx";
import { startIslands } from "./islands.ts";
import { reportTimeZone } from "./time-zone.ts";

reportTimeZone();
startIslands({
  game: startGamePage,
  countdown: (props: { msLeft: number }, root) => hydrate(<Countdown {...props} />, root),
  share: (props: { text: string }, root) => hydrate(<Share {...props} />, root),
});
