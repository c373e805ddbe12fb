import { readFileSync } from "node:fs";
// @ts-expect-error It has no types.
import subsetFont from "subset-font";

export const FONT_PACKAGE = "@fontsource/lexend";

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));

/** What the languages of western Europe are written with. Any other letter comes from the device's own fonts. */
const LATIN = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}\u00a0¡¿«»·ºªŒœŸ‘’“”„–—…`;

/** One weight of the typeface, cut down to what pages use. */
export function latinFont(weight: number): Promise<Buffer> {
  const whole = readFileSync(`node_modules/${FONT_PACKAGE}/files/lexend-latin-${weight}-normal.woff2`);
  return subsetFont(whole, LATIN, {
    targetFormat: "woff2",
    keepFeatures: ["kern"],
    noLayoutClosure: true,
    noHinting: true,
  });
}
