import { findBreach, type Mark } from "../engine/marks.ts";
import type { Mode } from "../engine/types.ts";
import { type MarksTable, marksText } from "./marks-table.ts";

const BITS_SET = Uint8Array.from({ length: 4096 }, (_, bits) => bits.toString(2).replaceAll("0", "").length);

/** The guesses that a mode allows at some point of a game. They are listed only if somebody asks. */
export class Allowed {
  private listed?: Int32Array;
  private readonly children = new Map<number, Allowed>();

  private constructor(
    private readonly table: MarksTable,
    private readonly mode: Mode,
    /** Points of a game that allow the same guesses share one of these, and so share their searches. */
    private readonly known: Map<string, Allowed>,
    private readonly demands: string[],
    private readonly list: () => Int32Array,
    readonly id = known.size,
  ) {}

  static atStart(table: MarksTable, mode: Mode): Allowed {
    const known = new Map<string, Allowed>();
    const start = new Allowed(table, mode, known, [], () => Int32Array.from(table.guesses.keys()));
    known.set("", start);
    return start;
  }

  get guesses(): Int32Array {
    this.listed ??= this.list();
    return this.listed;
  }

  after(guess: number, code: number): Allowed {
    const { table, mode, known, children } = this;
    if (mode === "normal") return this;
    const step = guess * (table.won + 1) + code;
    let child = children.get(step);
    if (child) return child;

    const keys = [...(table.guesses[guess] as string)];
    const marks = [...marksText(code, table.length)] as Mark[];
    const added = mode === "hard" ? hardDemands(keys, marks) : [`${step}`];
    const demands = [...new Set([...this.demands, ...added])].sort();
    const list = (): Int32Array =>
      mode === "hard"
        ? added.reduce((guesses, demand) => this.meeting(guesses, demand), this.guesses)
        : this.guesses.filter((other) => !findBreach([...(table.guesses[other] as string)], { keys, marks }, true));
    child = known.get(demands.join()) ?? new Allowed(table, mode, known, demands, list);
    known.set(demands.join(), child);
    children.set(step, child);
    return child;
  }

  private meeting(guesses: Int32Array, demand: string): Int32Array {
    if (this.demands.includes(demand)) return guesses;
    const places = this.table.places.get(demand.charAt(0)) as Uint16Array;
    const number = Number(demand.slice(2));
    const byPlace = demand[1] === "@";
    const kept = new Int32Array(guesses.length);
    let count = 0;
    for (let at = 0; at < guesses.length; at++) {
      const guess = guesses[at] as number;
      const mask = places[guess] as number;
      if (byPlace ? mask & (1 << number) : (BITS_SET[mask] as number) >= number) kept[count++] = guess;
    }
    return kept.slice(0, count);
  }
}

/** What a row asks of later guesses in hard mode: `e@4` for a letter in its place, `e*2` for a second copy. */
function hardDemands(keys: readonly string[], marks: readonly Mark[]): string[] {
  const found: string[] = [];
  return keys.flatMap((key, place) => {
    if (marks[place] === "w") return [];
    found.push(key);
    const copy = `${key}*${found.filter((other) => other === key).length}`;
    return marks[place] === "c" ? [`${key}@${place}`, copy] : [copy];
  });
}
