import { PACKS } from "../src/languages/installed.ts";
import { inTurn, report, timeProcess } from "./measure.ts";

/** In a new process, reads all that a daily, its guesses and free play can need of one pack. */
const firstUse = (language: string): string => `
  const { PACKS } = await import(${JSON.stringify(import.meta.resolve("../src/languages/installed.ts"))});
  const start = performance.now();
  const pack = PACKS.of("${language}");
  pack.lists();
  pack.calendar("ladder");
  for (const word of ["game", "games", "gamers", "gameday", "gamedays", "gameshows"])
    pack.findAnswer(word), pack.inDictionary(word), pack.isOffensive(word);
  console.log(performance.now() - start);`;

export function packs(): void {
  const flags = ["--import", import.meta.resolve("tsx"), "--input-type=module", "-e"];
  const times = inTurn(
    9,
    PACKS.languages.map(
      (language) => () => Number(timeProcess(process.execPath, [...flags, firstUse(language)]).stdout),
    ),
  );
  PACKS.languages.forEach((language, index) => {
    const [english = 0, ms = 0] = [times[0], times[index]];
    report(`First use of the pack ${language}`, `${ms.toFixed(0)} ms, ${(ms / english).toFixed(2)}× English`, "100 ms");
  });
}
