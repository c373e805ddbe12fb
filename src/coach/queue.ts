import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { Problem } from "../codes.ts";
import type { Review } from "../games/reviews.ts";
import { packageFile } from "../paths.ts";
import type { ReviewJob } from "./review.ts";

const MAX_WAITING = 32;
/** Searches keep to their budget. This is for when even the estimates take too long. */
const GIVE_UP_MS = 20_000;
const IDLE_MS = 10_000;
const MAX_KEPT = 200;

/** Runs reviews one at a time in a thread of their own, so that moves are answered meanwhile. */
export class ReviewQueue {
  private worker?: Worker;
  private idle?: NodeJS.Timeout;
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private readonly kept = new LRUCache<string, Promise<Review | undefined>>({ max: MAX_KEPT });

  /** The job is made when its turn comes, and is told how many are waiting. A review is kept under `id` for a while. */
  review(id: string, makeJob: (waiting: number) => Promise<ReviewJob>): Promise<Review | undefined> {
    const known = this.kept.get(id);
    if (known) return known;
    if (this.waiting >= MAX_WAITING) return Promise.reject(new Problem({ code: "coach-busy" }));
    this.waiting++;
    const result = this.last.then(async () => this.run(await makeJob(this.waiting))).finally(() => this.waiting--);
    this.last = result.catch(() => this.kept.delete(id));
    this.kept.set(id, result);

    return result;
  }

  private async run(job: ReviewJob): Promise<Review | undefined> {
    clearTimeout(this.idle);

    this.worker ??= new Worker(packageFile("dist/coach.cjs"));
    this.worker.postMessage(job);
    try {
      const [review] = await once(this.worker, "message", { signal: AbortSignal.timeout(GIVE_UP_MS) });
      return review;
    } catch (error) {
      this.stop();
      throw (error as Error).name === "AbortError" ? new Problem({ code: "coach-busy" }) : error;
    } finally {
      this.worker?.unref();
      // An idle thread would hold on to its tables' memory.
      this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
    }
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}
