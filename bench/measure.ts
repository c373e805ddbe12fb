import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageFile } from "../src/paths.ts";

export const CLI = packageFile("dist/wordnook.cjs");
export const SCRATCH = mkdtempSync(join(tmpdir(), "wordnook-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

// Extra certificates slow every start of Node alike, which would flatter the ratios.
export const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, LC_ALL: "C.UTF-8", WORDNOOK_HOME: SCRATCH };

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** Runs a whole process to its end. */
export function timeProcess(
  command: string,
  args: string[],
  input = "",
): { ms: number; stdout: string; stderr: string } {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    input,
    env: ENV,
    cwd: SCRATCH,
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed: ${error ?? stderr}`);
  return { ms: performance.now() - start, stdout, stderr };
}

/** Arguments for Node that make it end its standard error with its peak of memory. */
export const REPORT_PEAK = ["-r", join(SCRATCH, "peak.cjs")];
// On Linux `maxRSS` would start from this process's own size.
const PEAK_KB =
  process.platform === "linux"
    ? 'require("node:fs").readFileSync("/proc/self/status", "utf8").match(/VmHWM:\\s*(\\d+)/)[1]'
    : "process.resourceUsage().maxRSS";
writeFileSync(join(SCRATCH, "peak.cjs"), `process.on("exit", () => console.error(${PEAK_KB}));`);

export const peakMegabytes = (stderr: string): number => Number(stderr.trim().split("\n").at(-1)) / 1024;

export function timeWordnook(args: string[]): { ms: number; stdout: string; megabytes: number } {
  const { ms, stdout, stderr } = timeProcess(process.execPath, [...REPORT_PEAK, CLI, ...args]);
  return { ms, stdout, megabytes: peakMegabytes(stderr) };
}

/** The median of each measurement, taken in turn so that a busy moment weighs on all alike. */
export function inTurn(rounds: number, measurements: (() => number)[]): number[] {
  const results = Array.from({ length: rounds }, () => measurements.map((measure) => measure()));
  return measurements.map((_, index) => median(results.map((round) => round[index] ?? Number.NaN)));
}

export function report(name: string, figure: string, target?: string): void {
  console.log(`${name.padEnd(46)} ${figure}${target ? `  (target: ${target})` : ""}`);
}
