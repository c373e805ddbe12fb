import { hydrate, render } from "preact";
import type { WhiteboardGame } from "../games/whiteboard.ts";
import type { BoardText } from "../ui/board.ts";
import { WHITEBOARD_PATH } from "../ui/links.ts";
import type { WhiteboardData, WhiteboardText } from "../ui/whiteboard.tsx";
import { serverJudge } from "./game-page.tsx";
import { LiveMatch, offerFullScreen } from "./live-match.tsx";
import { startIslands } from "./page.tsx";

/** The build calls this with one language's sentences. */
export function startWhiteboard(say: WhiteboardText, boards: Record<WhiteboardGame, BoardText>): void {
  let live: HTMLElement | undefined;
  function start(): void {
    const whiteboard = (data: WhiteboardData, root: HTMLElement): void => {
      live = root;
      const boardSay = boards[data.match.game];
      const onPath = (path: string): void => history.replaceState(null, "", path);
      hydrate(<LiveMatch {...data} {...{ say, boardSay, root, onPath }} judge={serverJudge(boardSay)} />, root);
    };
    startIslands({ whiteboard }, document);
    document.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  let leaving = false;
  /** Loading another page would end full screen, so its content is put into this one. */
  async function go(address: string, init: RequestInit, instead: () => void): Promise<void> {
    if (leaving) return;
    leaving = true;
    try {
      const reply = await fetch(address, init);
      const main = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main.whiteboard");
      if (!main) return instead();
      if (live) render(null, live);
      document.querySelector("main")?.replaceWith(main);
      history.replaceState(null, "", reply.url);
      start();
    } catch {
      // With no connection the page stays, and so do its scores.
    } finally {
      leaving = false;
    }
  }

  document.addEventListener("click", (event) => {
    const target = event.target as Element;
    const link = target.closest<HTMLAnchorElement>(`a[href^="${WHITEBOARD_PATH}/"]`);
    if (!link) return;
    event.preventDefault();
    void go(link.href, {}, () => location.assign(link.href));
  });
  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (event.defaultPrevented) return;
    event.preventDefault();
    void go(form.action, { method: "POST", body: new FormData(form) }, () => form.submit());
  });
  offerFullScreen();
  start();
}
