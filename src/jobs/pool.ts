import { availableParallelism } from "node:os";
import type { Pool } from "workerpool";
import { type Coded, type Faults, Problem } from "../codes.ts";
import { packageFile } from "../paths.ts";
import type { Jobs } from "./worker.ts";

/** What one job may take. Reading is given least time, as only a hostile or broken file needs more. */
const CAPS = { readingMs: 5000, otherMs: 30_000, megabytes: 512 };
/** With two, one player's job always leaves a worker for the others. */
const WORKERS = { least: 2, most: 4 };
/** Past the first, only those who have nothing waiting are let in. */
const WAITING = { busy: 64, most: 256 };
/** An idle worker would hold on to its memory. */
const IDLE_MS = 10_000;

const ignore = (): void => {};

/** Says which cap stopped a job, or passes on its own problem. */
function refusalFor(error: Error & { fault?: Coded<Faults> }): Error {
  if (error.fault) return new Problem(error.fault);
  if (error.name === "TimeoutError") return new Problem({ code: "too-costly/time" });
  // A worker that passes its cap is ended by V8.
  return error.name === "TerminateError" ? new Problem({ code: "too-costly/memory" }) : error;
}

/** Runs all the work that grows with a user's input, in other processes, so that moves are answered meanwhile. */
export class JobPool {
  /** Jobs that have been taken and are not done. */
  waiting = 0;
  private readonly caps: typeof CAPS;
  private readonly lastOf = new Map<string, Promise<void>>();
  private workers?: Promise<Pool>;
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
    await (await workers)?.terminate(true).catch(ignore);
  }

  private async execute(name: keyof Jobs, args: unknown[]): Promise<unknown> {
    this.workers ??= this.start();
    const ms = name.startsWith("read") ? this.caps.readingMs : this.caps.otherMs;
    try {
      return await (await this.workers).exec(name, args).timeout(ms);
    } catch (error) {
      throw refusalFor(error as Error);
    }
  }

  private async start(): Promise<Pool> {
    const { default: workerpool } = await import("workerpool");
    return workerpool.pool(packageFile("dist/worker.cjs"), {
      // A thread that runs out of memory in one large step takes its whole process with it.
      workerType: "process",
      maxWorkers: Math.min(WORKERS.most, Math.max(WORKERS.least, availableParallelism() - 1)),
      // A job that is past its time cannot hear a request to stop.
      workerTerminateTimeout: 100,
      forkOpts: {
        serialization: "advanced",
        execArgv: [`--max-old-space-size=${this.caps.megabytes}`],
        stdio: ["ignore", "ignore", "ignore", "ipc"],
      },
    });
  }
}
