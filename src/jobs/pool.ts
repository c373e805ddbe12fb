import { availableParallelism } from "node:os";
import type { Pool, WorkerPoolOptions } from "workerpool";
import { Problem } from "../codes.ts";
import { packageFile } from "../paths.ts";
import { rest } from "./pace.ts";
import type { Jobs } from "./worker.ts";

/** What one job may take. Those named `read…` get least time, as only a hostile or broken file needs more. */
const CAPS = { readingMs: 5000, otherMs: 30_000, megabytes: 512 };
/** With two, one player's job always leaves a worker for the others. */
const WORKERS = { least: 2, most: 4 };
/** Past the first, only those who have nothing waiting are let in. */
const WAITING = { busy: 64, most: 256 };
/** An idle worker would hold on to its memory. */
const IDLE_MS = 10_000;

const ignore = (): void => {};

function optionsFor(megabytes: number): WorkerPoolOptions {
  return {
    // A thread that runs out of memory in one large step takes its whole process with it.
    workerType: "process",
    maxWorkers: Math.min(WORKERS.most, Math.max(WORKERS.least, availableParallelism() - 1)),
    // A job that is past its time cannot hear a request to stop.
    workerTerminateTimeout: 100,
    // V8's report on a worker that it ends would break the lines of the server's log.
    emitStdStreams: true,
    forkOpts: { serialization: "advanced", execArgv: [`--max-old-space-size=${megabytes}`] },
  };
}

/** Runs all the work that grows with a user's input, in other processes, so that moves are answered meanwhile. */
export class JobPool {
  /** Jobs that have been taken and are not done. */
  waiting = 0;
  private readonly caps: typeof CAPS;
  private readonly lastOf = new Map<string, Promise<void>>();
  private workers?: Pool;
  private idle?: NodeJS.Timeout;

  constructor(caps: Partial<typeof CAPS> = {}) {
    this.caps = { ...CAPS, ...caps };
  }

  /** An owner's jobs run one after another, and so take turns with everyone else's. */
  async run<Name extends keyof Jobs>(
    owner: string,
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const earlier = this.lastOf.get(owner);
    if (this.waiting >= (earlier ? WAITING.busy : WAITING.most)) throw new Problem({ code: "busy" });
    this.waiting++;
    clearTimeout(this.idle);
    const result = Promise.resolve(earlier).then(() => this.execute(name, args));
    const over = result.then(ignore, ignore);
    this.lastOf.set(owner, over);
    try {
      return (await result) as Awaited<ReturnType<Jobs[Name]>>;
    } finally {
      if (this.lastOf.get(owner) === over) this.lastOf.delete(owner);
      if (--this.waiting === 0) this.idle = setTimeout(() => this.close(), IDLE_MS).unref();
    }
  }

  /** Ends the workers. A later job starts new ones. */
  async close(): Promise<void> {
    const { workers } = this;
    this.workers = undefined;
    await workers?.terminate(true).catch(ignore);
  }

  private async execute(name: keyof Jobs, args: unknown[]): Promise<unknown> {
    const { default: library } = await import("workerpool");
    this.workers ??= library.pool(packageFile("dist/worker.cjs"), optionsFor(this.caps.megabytes));
    const ms = name.startsWith("read") ? this.caps.readingMs : this.caps.otherMs;
    try {
      const result = await this.workers.exec(name, args).timeout(ms);
      // Taking in a large result is one long step, and using it will be another.
      await rest();
      return result;
    } catch (error) {
      const { fault, name: kind } = error as Error & Partial<Problem>;
      if (fault) throw new Problem(fault);
      if (kind === "TimeoutError") throw new Problem({ code: "too-costly/time" });
      // V8 ends a worker that passes its cap.
      throw error instanceof library.TerminateError ? new Problem({ code: "too-costly/memory" }) : error;
    }
  }
}
