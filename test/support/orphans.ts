import { type SpawnOptions, spawn } from "node:child_process";

/**
 * Runs a shell script when this process ends, even by SIGKILL, as that closes the pipe which the shell is reading.
 * Returns the way to call it off.
 */
export function afterThisProcess(script, args, options: SpawnOptions = {}) {
  const shell = spawn("sh", ["-c", `read _; ${script}`, "sh", ...args.map(String)], {
    ...options,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  shell.unref();
  shell.stdin.unref();
  return () => void shell.kill();
}

/** So that a test run which is killed does not leave a child running. */
export function endWithThisProcess(child) {
  child.once("exit", afterThisProcess('kill -KILL "$1"', [child.pid]));
  return child;
}
