import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { run, serve } from "../support/cli.ts";
import { newServer } from "../support/server.ts";

test.each(["", "Nowhere/Land", "CET-1CEST,M3.5.0,M10.5.0/3"])("with TZ=%j, the pages and a daily work", async (TZ) => {
  expect((await fetch((await serve([], { TZ })).url)).status).toBe(200);
  expect(run(["play", "hangman", "--daily"], { input: "e\n", env: { TZ } })).toMatchObject({ status: 0, stderr: "" });
});

test("a Node that cannot require a module is named, instead of crashing", () => {
  const { status, stderr } = run(["--version"], { env: { NODE_OPTIONS: "--no-experimental-require-module" } });
  expect([status, stderr]).toEqual([1, expect.stringContaining("needs Node ^20.19 || >=22.12")]);
});

test.each([
  [{ host: "a".repeat(5000) }, 400],
  [{ "x-forwarded-host": "a".repeat(5000) }, 400],
  [{ "x-forwarded-host": `${"a".repeat(5000)}@words.example` }, 200],
])("a very long host name is no fault of the server's (%#)", async (headers, status) => {
  const { url, call, player } = await newServer({ trustProxy: "127.0.0.1" });
  const { code } = (await call("POST", "/rooms", { game: "hangman", list: "food" })).body;
  const request = get(`${url}/rooms/${code}`, { headers: { ...headers, cookie: `wordnook=${player.token}` } });
  expect((await once(request, "response"))[0].resume().statusCode).toBe(status);
});

test.each(["wordguess", "hangman", "anagram"])("%s echoes no escape sequence of a guess", (game) => {
  const input = "stone\n\x1b]0;title\x07\n\x1b[2Jx\n\x9b1;1;\u202enotes\n:\x1b[2J\n";
  const { stdout } = run(["play", game, "--two-player"], { input });
  expect(stdout.match(/Use letters only/g)).toHaveLength(3);
  expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
});
