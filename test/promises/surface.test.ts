import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { COMMAND_CODES } from "../../src/command-error.ts";
import * as library from "../../src/index.ts";
import { api, createApp } from "../../src/web/app.ts";
import { STATUS_BY_CODE } from "../../src/web/statuses.ts";

const PROMISED = "test/promises/surface.txt";

function commandLines(command, path) {
  const choices = ({ argChoices = [] }, line) => [line, ...argChoices.map((choice) => `${line} may be ${choice}`)];
  return [
    path,
    ...command.registeredArguments.flatMap((argument, index) =>
      choices(argument, `${path} argument ${index + 1} (${argument.required ? "required" : "optional"})`),
    ),
    ...command.options.flatMap((option) => {
      const { flags, envVar, defaultValue, mandatory } = option;
      const facts = [
        flags.replace(/<.*>/, "<value>").replace(/\[.*\]/, "[value]"),
        envVar,
        defaultValue !== undefined && `default ${defaultValue}`,
        mandatory && "required",
      ];
      return choices(option, `${path} ${facts.filter(Boolean).join(", ")}`);
    }),
    ...command.commands.flatMap((child) => commandLines(child, `${path} ${child.name()}`)),
  ];
}

/** A line for each fact of the API's description. The order of a list is no fact, and nor is prose. */
function factLines(value, path) {
  if (typeof value !== "object" || value === null) return [`${path} ${value}`];
  if (Array.isArray(value)) return value.flatMap((item) => factLines(item, item.name ? `${path}.${item.name}` : path));
  const facts = Object.entries(value).filter(
    ([key, inner]) => !(["description", "summary"].includes(key) && typeof inner === "string"),
  );
  const short = (key) =>
    ["properties", "content", "schema", "application/json"].includes(key) ? path : `${path}.${key}`;
  return facts.flatMap(([key, inner]) => factLines(inner, short(key)));
}

async function surface() {
  const { paths, components } = await (await api.request("/openapi.json")).json();
  const types = [...readFileSync("src/index.ts", "utf8").matchAll(/^export (?:interface|type) (\w+|\{.*\})/gm)].flatMap(
    ([, names]) => names.match(/\w+/g),
  );
  const lines = [
    ...commandLines(createProgram(), "wordnook"),
    ...createApp({})
      .routes.filter(({ method }) => method !== "ALL")
      .map(({ method, path }) => `route ${method} ${path}`),
    ...Object.entries(paths).flatMap(([path, methods]) => factLines(methods, `api ${path}`)),
    ...factLines(components.schemas, "api"),
    ...[...Object.keys(STATUS_BY_CODE), ...COMMAND_CODES].map((code) => `problem ${code}`),
    ...Object.entries(library).flatMap(([name, rules]) =>
      Object.keys(rules).map((method) => `export ${name}.${method}`),
    ),
    ...types.map((name) => `export type ${name}`),
  ];
  return [...new Set(lines)].sort();
}

test("every promised command, flag, route, field, code and export is there, and nothing is added unawares", async () => {
  const present = await surface();
  const promised = readFileSync(PROMISED, "utf8").split("\n").filter(Boolean);
  expect(
    promised.filter((line) => !present.includes(line)),
    "gone or changed",
  ).toEqual([]);
  if (process.env.PROMISE_MORE) writeFileSync(PROMISED, `${present.join("\n")}\n`);
  else
    expect(
      present.filter((line) => !promised.includes(line)),
      "new: set PROMISE_MORE=1 to promise these too",
    ).toEqual([]);
});
