import { constants, getPriority, setPriority } from "node:os";
import workerpool from "workerpool";
import type { ReviewJob } from "../coach/review.ts";
import type { State } from "../engine/game.ts";
import { type Review, review } from "../games/reviews.ts";
import { type GameName, viewOf } from "../games/rules.ts";
import * as editor from "./editor.ts";
import * as files from "./files.ts";
import * as lists from "./lists.ts";

function reviewGame(game: GameName, state: State, job: Omit<ReviewJob, "views">): Review | undefined {
  const views = Array.from({ length: state.moves.length + 1 }, (_, turn) =>
    viewOf(game, { ...state, moves: state.moves.slice(0, turn) }),
  );
  return review({ ...job, views });
}

/** What goes in and out is copied on the server's event loop, so a list travels as one string. */
const JOBS = { ...lists, ...editor, ...files, reviewGame };

export type Jobs = typeof JOBS;

setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
// Ctrl+C reaches the workers too, and the server still has requests to finish.
process.on("SIGINT", () => {});
workerpool.worker(JOBS);
