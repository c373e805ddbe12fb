import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import xterm from "@xterm/headless";
import pty from "node-pty";
import { expect, onTestFinished } from "vitest";
import { newFolder } from "./folders.ts";

export const CLI = resolve("dist/wordnook.cjs");

function environment(env) {
  const { NO_COLOR, CI, ...inherited } = process.env;
  return { ...inherited, WORDNOOK_HOME: newFolder(), ...env };
}

export function run(args, { input = "", env = {} } = {}) {
  return spawnSync(process.execPath, [CLI, ...args], {
    input,
    env: environment(env),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
}

/** Resolves to the exit code. */
export async function runInBackground(args) {
  return (await once(spawn(process.execPath, [CLI, ...args], { env: environment(), stdio: "ignore" }), "exit"))[0];
}

/** `wordnook serve` as its own process. */
export async function serve(args = [], env = {}) {
  const child = spawn(process.execPath, [CLI, "serve", "--port", "0", ...args], { env: environment(env) });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].on("data", (chunk) => {
      output[name] += chunk;
    });
  await expect
    .poll(() => output.stdout || (child.exitCode !== null && output.stderr), { timeout: 20_000 })
    .toMatch(/http:\S+/);
  return { url: output.stdout.match(/http:\S+/)[0], child, exited, output };
}

/** Runs the command from a shell in a real 80×24 pseudo-terminal, and reads its screen through an emulator. */
export function inTerminal(args, env = {}, program = [CLI]) {
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const script =
    'trap : INT; before=$(stty -g); echo earlier; "$@"; code=$?; [ "$before" = "$(stty -g)" ] && echo "restored, exit $code"; sleep 60';
  const shell = pty.spawn("sh", ["-c", script, "sh", process.execPath, ...program, ...args], {
    name: "xterm-256color",
    cols: 80,
    rows: 24,
    env: environment(env),
  });
  onTestFinished(() => shell.kill("SIGKILL"));
  const terminal = {
    raw: "",
    type: (keys) => shell.write(keys),
    screen() {
      const { active } = emulator.buffer;
      return Array.from({ length: 24 }, (_, row) => active.getLine(active.baseY + row).translateToString(true)).join(
        "\n",
      );
    },
    shows: (text) => expect.poll(terminal.screen).toMatch(text),
  };
  shell.onData((data) => {
    terminal.raw += data;
    emulator.write(data);
  });
  return terminal;
}
