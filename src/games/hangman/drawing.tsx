import type { JSX } from "preact";
import type { BoardProps } from "../../ui/board.ts";
import { partsDrawn } from "./rules.ts";

type Shape = readonly [path: string, paint?: string];

function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function star(x: number, y: number, size: number): string {
  return `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}`;
}

const GROUND: Shape = ["M14 150q86-12 172 0", "ground"];

/** Ten parts, in the order that they are drawn. */
const GALLOWS: Shape[][] = [
  [["M52 144V14", "wood"]],
  [["M44 14h92", "wood"]],
  [["M52 44l30-30", "wood"]],
  [["M126 19v19", "thin"]],
  [
    [circle(126, 52, 14), "warm"],
    ["M121 50v1m10-1v1m-9 7h8", "face"],
  ],
  [["M126 66v38"]],
  [["M126 75l-19 18"]],
  [["M126 75l19 18"]],
  [["M126 104l-15 25"]],
  [["M126 104l15 25"]],
];

const SNOWMAN: Shape[][] = [
  [
    ["M34 145v-14", "wood"],
    ["M34 78l-13 26h7l-13 27h38l-13-27h7z", "thin cool"],
  ],
  [[circle(166, 26, 12), "spark warm"]],
  [[star(26, 30, 7) + star(58, 52, 5) + star(62, 16, 5), "spark cool"]],
  [[star(178, 76, 6) + star(166, 118, 7), "spark cool"]],
  [[circle(106, 120, 26), "thin snow"]],
  [[circle(106, 80, 20), "thin snow"]],
  [[circle(106, 48, 15), "thin snow"]],
  [["M87 76 66 62m7 5-2-11m54 20 21-14m-7 5 2-11", "thin twig"]],
  [["M92 36h28v-4h-5V16H97v16h-5z", "thin cool"]],
  [
    ["M101 44v1m10-1v1m-11 10q6 4 12 0m-6 19v1m0 10v1", "face"],
    ["M105 48l15 2-15 3z", "spark carrot"],
  ],
];

const DRAWINGS = { gallows: GALLOWS, snowman: SNOWMAN };

const CHEER: Shape[] = [
  [star(40, 52, 13) + star(168, 92, 9) + star(132, 14, 7), "spark warm"],
  [star(162, 42, 12) + star(34, 104, 8) + star(66, 18, 7), "spark cool"],
  ["M100 62v38m0-28L72 50m28 22 28-22m-28 50-20 14 4 16m16-30 22 10 12 14"],
  [circle(100, 46, 16), "warm"],
  ["M94 42v1m12-1v1m-13 7q7 7 14 0", "face"],
];

function shapes(list: readonly Shape[]): JSX.Element[] {
  return list.map(([path, paint]) => <path d={path} class={paint} />);
}

export function Drawing({ view, say, picture }: BoardProps<"hangman">): JSX.Element {
  const won = view.status === "won";
  const name = picture === "snowman" ? picture : "gallows";
  const parts = DRAWINGS[name];
  const drawn = partsDrawn(view);
  const label = won ? say.cheering : say.drawings[name](drawn, parts.length);
  return (
    <svg class="drawing" viewBox="0 0 200 156" role="img" aria-label={label}>
      {shapes([GROUND])}
      {won ? (
        <g class="cheer">{shapes(CHEER)}</g>
      ) : (
        parts.slice(0, drawn).map((part) => <g class="part">{shapes(part)}</g>)
      )}
    </svg>
  );
}
