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

/** Ten parts, in the order that they are drawn. The gallows holds a cage, which closes round the figure. */
const GALLOWS: Shape[][] = [
  [["M52 142V24h8v118z", "thin wood"]],
  [["M46 17h90v8H46z", "thin wood"]],
  [["M60 46l21-21h9L60 55z", "thin wood"]],
  [["M124 25v17", "thin"]],
  [["M92 66q2-24 32-24t32 24z", "thin cool"]],
  [["M94 66v74"]],
  [["M154 66v74"]],
  [["M106 66v74"]],
  [["M142 66v74"]],
  [
    ["M90 137h68v7H90z", "thin cool"],
    ["M149 103v-5a5 5 0 0 1 10 0v5", "thin"],
    ["M145 103h18v14h-18z", "thin warm"],
  ],
];

const SNOWMAN: Shape[][] = [
  [
    ["M30 145v-14h8v14z", "thin wood"],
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

/** The scene behind it, the figure and a win's own picture are in the styles. */
export function Drawing({ view, say, picture }: BoardProps<"hangman">): JSX.Element {
  const won = view.status === "won";
  const name = picture === "snowman" ? picture : "gallows";
  const parts = DRAWINGS[name];
  const drawn = won ? 0 : partsDrawn(view);
  const label = won ? say.escaping : say.drawings[name](drawn, parts.length);
  return (
    <svg class={`drawing ${won ? "escape" : name}`} viewBox="0 0 200 160" role="img" aria-label={label}>
      {parts.slice(0, drawn).map((part) => (
        <g class="part">
          {part.map(([path, paint]) => (
            <path d={path} class={paint} />
          ))}
        </g>
      ))}
    </svg>
  );
}
