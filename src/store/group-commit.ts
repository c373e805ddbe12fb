import { type Announcement, type Db, type News, PATIENCE_MS, type Store, type Work } from "./store.ts";

const LOCKED_PAUSE_MS = 5;

interface Write {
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
  const waiting: Write[] = [];

  const commitWaiting = (): Promise<void> => commit(waiting.splice(0));

  function tryLater(write: Write, error: unknown): void {
    if (performance.now() > write.givesUpAt) write.reject(error);
    else if (waiting.push(write) === 1) setTimeout(commitWaiting, LOCKED_PAUSE_MS);
  }

  async function commit(writes: Write[]): Promise<void> {
    const results: unknown[] = [];
    const announced: Announcement[] = [];
    const announce = (...announcement: Announcement): number => announced.push(announcement);
    let running: Write | undefined;
    try {
      await db.transaction().execute(async (transaction) => {
        for (running of writes) results.push(await running.work(transaction, announce));
        running = undefined;
      });
    } catch (error) {
      if (isLocked(error)) {
        for (const write of writes) tryLater(write, error);
        return;
      }
      // Failures are rare, so the others are simply run again: cheaper than a savepoint for each.
      for (const write of running ? [running] : writes) write.reject(error);
      if (running && writes.length > 1) await commit(writes.filter((write) => write !== running));
      return;
    }
    for (const [index, write] of writes.entries()) write.resolve(results[index]);
    for (const announcement of announced) news.tell(announcement);
  }

  return <T>(work: Work<T>) =>
    new Promise<T>((resolve, reject) => {
      const givesUpAt = performance.now() + PATIENCE_MS;
      if (waiting.push({ work, resolve: resolve as Write["resolve"], reject, givesUpAt }) > 1) return;
      // The second turn lets in the requests that came while these were being judged.
      setImmediate(() => setImmediate(commitWaiting));
    });
}
