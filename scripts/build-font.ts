import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
// @ts-expect-error It has no types.
import subsetFont from "subset-font";

export const FONT_PACKAGES = ["@expo-google-fonts/lexend", "@expo-google-fonts/noto-emoji"];

const [LEXEND, EMOJI] = FONT_PACKAGES.map((name) => `node_modules/${name}`);
const FILES = {
  regular: `${LEXEND}/400Regular/Lexend_400Regular.ttf`,
  bold: `${LEXEND}/700Bold/Lexend_700Bold.ttf`,
  emoji: `${EMOJI}/400Regular/NotoEmoji_400Regular.ttf`,
};

/** Worksheets have the fonts whole. */
export function copyPrintFonts(): void {
  mkdirSync("dist/fonts");
  for (const [name, file] of Object.entries(FILES)) copyFileSync(file, `dist/fonts/${name}.ttf`);
}

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));

/** What the languages of western Europe are written with. Any other letter comes from the device's own fonts. */
const LATIN = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}\u00a0¡¿«»·ºªŒœŸ‘’“”„–—…`;

/** One weight of the typeface, cut down to what pages use. */
export function latinFont(weight: "regular" | "bold"): Promise<Buffer> {
  return subsetFont(readFileSync(FILES[weight]), LATIN, {
    targetFormat: "woff2",
    keepFeatures: ["kern"],
    noLayoutClosure: true,
    noHinting: true,
  });
}
