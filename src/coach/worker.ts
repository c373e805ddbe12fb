import { constants, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { review } from "../games/reviews.ts";
import type { ReviewJob } from "./review.ts";

// Only on Linux is priority a thread's own. Elsewhere this would slow the server too.
if (process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);

parentPort?.on("message", (job: ReviewJob) => parentPort?.postMessage(review(job)));
