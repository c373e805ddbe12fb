import { type JSX, render } from "preact";
import { GAME_NAMES, type GameName } from "../engine/games.ts";
import { HELP, WORDS_INSIDE } from "../messages/help.ts";
import { tallyText } from "../messages/play.ts";
import { GameCard } from "../ui/game-card.tsx";
import { LiveScreen } from "./live-screen.tsx";
import { type OfflineList, OfflineRun } from "./offline-run.ts";
import { Table } from "./table.ts";

const NEXT = "#next";
const root = document.querySelector("main") as HTMLElement;
const list: OfflineList = JSON.parse(document.getElementById("list")?.textContent ?? "");
const runs = new Map(
  GAME_NAMES.filter((game) => list.puzzles[game]?.length).map((game) => [game, new OfflineRun(list, game)]),
);

function Menu(): JSX.Element {
  return (
    <div class="page">
      <h1>{list.title}</h1>
      <div class="cards">
        {[...runs].map(([game, { view }]) => (
          <GameCard game={game} href={`#${game}`}>
            {view?.tally ? tallyText(view.tally) : HELP[game].summary}
          </GameCard>
        ))}
      </div>
      <p class="soft">This page needs no network, and sends nothing anywhere. {WORDS_INSIDE}</p>
    </div>
  );
}

function currentRun(): OfflineRun | undefined {
  return runs.get(location.hash.slice(1) as GameName);
}

function show(): void {
  const run = currentRun();
  if (run && run.view?.status !== "playing") run.dealNext();
  const view = run?.view;
  const onward = [
    { label: "Next word", href: NEXT },
    { label: "Other games", href: "#" },
  ];
  const shared = { root, onward, path: "", draft: "", source: list.title, picture: list.picture };
  render(
    run && view ? <LiveScreen key={view.id} view={view} table={new Table(view, run.dealer)} {...shared} /> : <Menu />,
    root,
  );
}

root.addEventListener("click", (event) => {
  if (!(event.target as Element).closest(`[href="${NEXT}"]`)) return;
  event.preventDefault();
  show();
});
addEventListener("hashchange", show);
root.replaceChildren();
show();
