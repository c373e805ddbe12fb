import { readFileSync, writeFileSync } from "node:fs";
import wabt from "wabt";

export async function buildWasm(): Promise<void> {
  const module = (await wabt()).parseWat("repeats.wat", readFileSync("src/games/wordguess/solver/repeats.wat", "utf8"));
  module.validate();
  writeFileSync("dist/repeats.wasm", module.toBinary({}).buffer);
}
