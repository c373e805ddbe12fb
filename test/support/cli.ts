import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import xterm from "@xterm/headless";
import pty from "node-pty";
import { expect, onTestFinished } from "vitest";
import { newFile, newFolder } from "./folders.ts";
import { endWithThisProcess } from "./orphans.ts";

export const CLI = resolve("dist/wordnook.cjs");

function environment(env) {
  // Loading extra certificates would be a third of each start.
  const { NO_COLOR, CI, NODE_EXTRA_CA_CERTS, ...inherited } = process.env;
  return { ...inherited, LC_ALL: "C.UTF-8", WORDNOOK_HOME: newFolder(), ...env };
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
  const child = endWithThisProcess(
    spawn(process.execPath, [CLI, "serve", "--port", "0", ...args], { env: environment(env) }),
  );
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
  const script =
    'trap : INT; before=$(stty -g); echo earlier; "$@"; code=$?; [ "$before" = "$(stty -g)" ] && echo "restored, exit $code"; sleep 60';
  return shellInTerminal(["-c", script, "sh", process.execPath, ...program, ...args], env);
}

/** A game of a file's words, once its board is drawn. */
export async function playWords(game, words, env = {}) {
  const terminal = inTerminal(["play", game, "--words", newFile(words)], env);
  await terminal.shows(":hint");
  return terminal;
}

export function shellInTerminal(args, env = {}) {
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const shell = pty.spawn("sh", args, {
    name: env.TERM ?? "xterm-256color",
    cols: 80,
    rows: 24,
    env: environment(env),
  });
  onTestFinished(() => shell.kill("SIGKILL"));
  const terminal = {
    raw: "",
    type: (keys) => shell.write(keys),
    /** As a terminal does it, with marks around the text if the program has asked for them. */
    paste: (text) => shell.write(emulator.modes.bracketedPasteMode ? `\x1b[200~${text}\x1b[201~` : text),
    resize(columns, rows) {
      emulator.resize(columns, rows);
      shell.resize(columns, rows);
    },
    screen() {
      const { active } = emulator.buffer;
      const line = (_, row) => active.getLine(active.baseY + row).translateToString(true, 0, emulator.cols);
      return Array.from({ length: emulator.rows }, line).join("\n");
    },
    shows: (text) => expect.poll(terminal.screen).toMatch(text),
    /** Each step is some keys, and what they lead to. */
    async plays(...steps) {
      for (const [keys, shown] of steps) {
        terminal.type(keys);
        await terminal.shows(shown);
      }
    },
  };
  shell.onData((data) => {
    terminal.raw += data;
    emulator.write(data);
  });
  return terminal;
}
