import type { Announcement, Db, News, Store, Work } from "./store.ts";

interface Job {
  work: Work<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Commits the writes of two turns of the event loop together, as waiting for the disk costs more than any of them. */
export function groupCommit(db: Db, news: News): Store["write"] {
  const waiting: Job[] = [];

  async function commit(jobs: Job[]): Promise<void> {
    const results: unknown[] = [];
    const announced: Announcement[] = [];
    const announce = (...announcement: Announcement): number => announced.push(announcement);
    let running: Job | undefined;
    try {
      await db.transaction().execute(async (transaction) => {
        for (running of jobs) results.push(await running.work(transaction, announce));
        running = undefined;
      });
    } catch (error) {
      // Failures are rare, so the others are simply run again: cheaper than a savepoint for each.
      for (const job of running ? [running] : jobs) job.reject(error);
      if (running && jobs.length > 1) await commit(jobs.filter((job) => job !== running));
      return;
    }
    for (const [index, job] of jobs.entries()) job.resolve(results[index]);
    for (const announcement of announced) news.tell(announcement);
  }

  return <T>(work: Work<T>) =>
    new Promise<T>((resolve, reject) => {
      if (waiting.push({ work, resolve: resolve as Job["resolve"], reject }) > 1) return;
      // The second turn lets in the requests that came while these were being judged.
      setImmediate(() => setImmediate(() => commit(waiting.splice(0))));
    });
}
