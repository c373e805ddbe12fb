#!/usr/bin/env node
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

const folder = import.meta.dirname;

/** Without its cache the program is only slower, so no failure here is worth a word. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Runs a bundle from V8's saved bytecode. Node 22 can do this by itself; Node 20 cannot. */
function runCached(bundle: string): void {
  const cache = `${bundle}.cache`;
  const cachedData = attempt(() => readFileSync(cache));
  const source = `(function (require, __dirname) {${readFileSync(bundle, "utf8")}\n})`;
  const script = new Script(source, { filename: bundle, cachedData });
  // Saved on leaving, so that it holds the functions that were run. Another version of Node rejects it.
  if (!cachedData || script.cachedDataRejected) {
    process.on("exit", (code) =>
      attempt(() => {
        // A wrong call has run too little of a game.
        if (code !== 0) return;
        writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
        renameSync(`${cache}.${process.pid}`, cache);
      }),
    );
  }
  script.runInThisContext()(require, folder);
}

// A game should start at once, so it has a bundle without the other commands.
if (process.argv[2] === "play") runCached(`${folder}/play.cjs`);
else require(`${folder}/main.cjs`);
