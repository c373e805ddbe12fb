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

const SCENE: Shape[] = [
  ["M0 150V70A70 70 0 0 1 70 0h60a70 70 0 0 1 70 70v80a10 10 0 0 1-10 10H10a10 10 0 0 1-10-10", "spark sky"],
  ["M0 146q100-16 200 0v4a10 10 0 0 1-10 10H10a10 10 0 0 1-10-10", "spark ground"],
];

/** The figure's head, with a mouth. */
function head(x: number, y: number, mouth: string): Shape[] {
  return [
    [circle(x, y, 17), "thin warm"],
    [circle(x - 10, y + 4, 3) + circle(x + 10, y + 4, 3), "spark cheek"],
    [`M${x - 6} ${y - 3}v2m12-2v2M${x - 5} ${y + 6}${mouth}`, "thin"],
  ];
}

const scarf = (x: number, y: number): Shape => [`M${x - 9} ${y}q9 4 18 0m-3 2q9 5 16 1`, "scarf"];

/** Ten parts, in the order that they are drawn. */
const GALLOWS: Shape[][] = [
  [["M56 142V22", "wood"]],
  [["M50 22h84", "wood"]],
  [["M56 48l26-26", "wood"]],
  [["M124 27v12", "thin"]],
  head(124, 56, "q5 2 10 0"),
  [["M124 74v32"], scarf(124, 75)],
  [["M124 84q-12 2-18 13"]],
  [["M124 84q12 2 18 13"]],
  [["M124 106q-10 8-11 22h-5"]],
  [["M124 106q10 8 11 22h5"]],
];

const SNOWMAN: Shape[][] = [
  [
    ["M34 145v-14", "wood"],
    ["M34 78l-13 26h7l-13 27h38l-13-27h7z", "thin cool"],
  ],
  [[circle(160, 40, 11), "spark warm"]],
  [[star(30, 46, 7) + star(58, 52, 5) + star(66, 20, 5), "spark cool"]],
  [[star(178, 76, 6) + star(166, 118, 7), "spark cool"]],
  [[circle(106, 120, 26), "thin snow"]],
  [[circle(106, 80, 20), "thin snow"]],
  [[circle(106, 48, 15), "thin snow"]],
  [["M87 76 66 62m7 5-2-11m54 20 21-14m-7 5 2-11", "thin twig"]],
  [["M92 36h28v-4h-5V16H97v16h-5z", "thin cool"]],
  [
    ["M101 44v1m10-1v1m-11 10q6 4 12 0m-6 19v1m0 10v1", "thin"],
    ["M105 48l15 2-15 3z", "spark carrot"],
  ],
];

const DRAWINGS = { gallows: GALLOWS, snowman: SNOWMAN };

const CHEER: Shape[] = [
  [star(40, 62, 13) + star(168, 102, 9) + star(132, 20, 7), "spark carrot"],
  [star(162, 54, 12) + star(34, 110, 8) + star(66, 24, 7), "spark cool"],
  ["M100 66v36m0-24q-22-2-30-22m30 22q22-2 30-22m-30 46-20 12 4 16m16-28 22 8 12 14"],
  scarf(100, 67),
  ...head(100, 48, "q5 7 10 0"),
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
    <svg class="drawing" viewBox="0 0 200 160" role="img" aria-label={label}>
      {shapes(SCENE)}
      {won ? (
        <g class="cheer">{shapes(CHEER)}</g>
      ) : (
        parts.slice(0, drawn).map((part) => <g class="part">{shapes(part)}</g>)
      )}
    </svg>
  );
}
