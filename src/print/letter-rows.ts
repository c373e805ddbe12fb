import { isLetter } from "../engine/letters.ts";
import type { Pattern } from "./gaps.ts";
import { type Block, fitted, line, type Pdf, SOFT_INK, write } from "./pen.ts";

/** Room for a child's handwriting: 9 mm a letter. */
const PITCH = 25.5;
/** Letters shrink this far to keep a word on one row. */
const MIN_PITCH = 17;
const SPACE = 0.6;
export const ROW_HEIGHT = 26;
const ROW_GAP = 7;

/** Scrambled letters sit on tiles; those of an answer stand on the line where the pupil writes the rest. */
type Look = "tiles" | "lines";

function unitsOf(places: Pattern): number {
  return places.reduce((sum, place) => sum + (place === " " ? SPACE : 1), 0);
}

export function rowWidth(places: Pattern): number {
  return unitsOf(places) * PITCH;
}

/** The words, each with the space or hyphen that ends it. */
function wordsOf(places: Pattern): Pattern[] {
  const words: Pattern[] = [[]];
  for (const place of places) {
    words.at(-1)?.push(place);
    if (place === " " || place === "-") words.push([]);
  }
  return words;
}

/** Breaks between words, and within one only if it is longer than a row. */
function wrap(words: Pattern[], room: number): Pattern[] {
  const rows: Pattern[] = [];
  for (const word of words) {
    const last = rows.at(-1);
    if (last && unitsOf(last) + unitsOf(word) <= room) last.push(...word);
    else {
      const perRow = Math.ceil(word.length / Math.ceil(unitsOf(word) / room));
      for (let start = 0; start < word.length; start += perRow) rows.push(word.slice(start, start + perRow));
    }
  }
  return rows;
}

function drawPlace(pdf: Pdf, place: string | null, look: Look, left: number, top: number, pitch: number): void {
  const width = pitch - 3.5;
  if (place === null) {
    line(pdf, left + 1.8, left + width - 1.8, top + ROW_HEIGHT - 2, 1.1);
    return;
  }
  const tiles = look === "tiles";
  if (tiles && isLetter(place)) pdf.roundedRect(left, top, width, ROW_HEIGHT, 4.5).lineWidth(0.9).stroke(SOFT_INK);
  const style = fitted(pdf, place, { size: (tiles ? 16 : 20) * Math.sqrt(pitch / PITCH) }, width - 2);
  write(pdf, place, left + width / 2, top + (tiles ? 18 : 22), style, "middle");
}

export function letterRows(pdf: Pdf, places: Pattern, look: Look, left: number, width: number): Block {
  const words = wordsOf(places);
  // Half a point is spare, so that rounding cannot break the word that set the pitch.
  const pitch = Math.max(MIN_PITCH, Math.min(PITCH, (width - 0.5) / Math.max(...words.map(unitsOf))));
  const rows = wrap(words, width / pitch);
  return {
    height: rows.length * (ROW_HEIGHT + ROW_GAP) - ROW_GAP,
    draw(top) {
      rows.forEach((row, index) => {
        let x = left;
        for (const place of row) {
          if (place !== " ") drawPlace(pdf, place, look, x, top + index * (ROW_HEIGHT + ROW_GAP), pitch);
          x += unitsOf([place]) * pitch;
        }
      });
    },
  };
}
