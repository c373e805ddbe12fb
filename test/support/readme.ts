import { readFileSync } from "node:fs";

/** The README's example, and what its comments say that it prints. */
export function readmeExample() {
  const [, code] = readFileSync("README.md", "utf8").match(/```js\n(.*?)```/s);
  return { code, output: [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`).join("") };
}
