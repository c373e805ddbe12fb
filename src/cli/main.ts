import { CommanderError } from "commander";
import { Problem } from "../codes.ts";
import { causeOf } from "../command-error.ts";
import { tidy } from "../engine/lists.ts";
import { USUAL_CATALOGUE } from "../languages/catalogue.ts";
import { problemText } from "../languages/wording.ts";
import { localCatalogue } from "../terminal/sitting.ts";
import { createProgram } from "./program.ts";

const WRONG_CALL = 2;

function exitCodeFor(error: unknown, say = USUAL_CATALOGUE): number {
  // Commander has already said what was wrong.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
  const message = error instanceof Problem ? problemText(say, error) : causeOf(error);
  process.stderr.write(`wordnook: ${tidy(message)}\n`);
  // By its code alone, as the server's bundle has classes of its own.
  return (error as { code?: string }).code === "invalid-request" ? WRONG_CALL : 1;
}

// A reader that stops early, such as `head`, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? 0 : exitCodeFor(error)),
);

createProgram()
  .parseAsync()
  .then(
    () => 0,
    async (error) => exitCodeFor(error, await localCatalogue()),
  )
  // A prompt that was left open would keep the process alive.
  .then((code) => process.stdout.write("", () => process.exit(code)));
