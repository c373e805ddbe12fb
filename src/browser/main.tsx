import { hydrate } from "preact";
import { Countdown, Share } from "../ui/ending.tsx";
import { startGamePage } from "./game-page.tsx";
import { reportTimeZone, startIslands } from "./islands.tsx";

reportTimeZone();
startIslands({
  game: startGamePage,
  countdown: (props: { msLeft: number }, root) => hydrate(<Countdown {...props} />, root),
  share: (props: { text: string }, root) => hydrate(<Share {...props} />, root),
});
