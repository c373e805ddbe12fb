import { type Announcement, type Db, type News, PATIENCE_MS, type Store, type Work } from "./store.ts";

const LOCKED_PAUSE_MS = 5;

interface Job {
  work: Work<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  givesUpAt: number;
}

export function isLocked(error: unknown): boolean {
  return (error as { code?: string }).code?.startsWith("SQLITE_BUSY") === true;
}

/**
 * Commits the writes of two turns of the event loop together, as waiting for the disk costs more than any of them.
 * While another process holds the lock they wait here, since SQLite's own waiting would stop the event loop.
 */
export function groupCommit(db: Db, news: News): Store["write"] {
  const waiting: Job[] = [];

  const commitWaiting = (): Promise<void> => commit(waiting.splice(0));

  function tryLater(job: Job, error: unknown): void {
    if (performance.now() > job.givesUpAt) job.reject(error);
    else if (waiting.push(job) === 1) setTimeout(commitWaiting, LOCKED_PAUSE_MS);
  }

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
      if (isLocked(error)) {
        for (const job of jobs) tryLater(job, error);
        return;
      }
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
      const givesUpAt = performance.now() + PATIENCE_MS;
      if (waiting.push({ work, resolve: resolve as Job["resolve"], reject, givesUpAt }) > 1) return;
      // The second turn lets in the requests that came while these were being judged.
      setImmediate(() => setImmediate(commitWaiting));
    });
}
