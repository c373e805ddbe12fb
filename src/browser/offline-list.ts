import { orderedId } from "../dealing/ordered-ids.ts";
import type { Stock } from "../dealing/runs.ts";
import { type Puzzle, type State, takesOneWord, writtenWords } from "../engine/game.ts";
import type { Tally } from "../engine/run.ts";
import { type GameName, gameNamed } from "../games/rules.ts";
import type { Journal } from "./journal.ts";
import { recall } from "./storage.ts";

/** What an offline file holds. It has no dictionary, so its puzzles were dealt when it was made. */
export interface OfflineList {
  id: string;
  title: string;
  picture?: string;
  cluesIn?: string;
  lowerCase?: boolean;
  alphabetical?: boolean;
  puzzles: Partial<Record<GameName, Puzzle[]>>;
  /** Folded: the list's words, and the dictionary's other words of the same letters. */
  words: string[];
}

/** Each game has a puzzle of every word, and these fields of it are mostly the same in all. The file has them once. */
const SHARED = ["written", "clue", "emoji"];

type Fields = Record<string, unknown>;

/** The fields that all have alike. */
function commonTo([first = {}, ...others]: readonly object[]): Fields {
  const isCommon = ([field, value]: [string, unknown]): boolean =>
    others.every((other) => JSON.stringify((other as Fields)[field]) === JSON.stringify(value));
  return Object.fromEntries(Object.entries(first).filter(isCommon));
}

/** As JSON that can stand in a script element. What a game's puzzles have in common, it has once too. */
export function packList(list: OfflineList): string {
  const shared = new Map<string, Fields>();
  const byGame = Object.entries(list.puzzles).map(([game, puzzles]) => {
    const common = commonTo(puzzles);
    for (const field of ["word", ...SHARED]) delete common[field];
    const isOwn = ([field]: [string, unknown]): boolean => !(field in common);
    return [game, common, puzzles.map((puzzle) => Object.fromEntries(Object.entries(puzzle).filter(isOwn)))];
  });
  const rest = JSON.stringify([byGame, { ...list, puzzles: {} }], (_, value) => {
    if (typeof value?.word !== "string") return value;
    const first = shared.get(value.word) ?? Object.fromEntries(SHARED.map((field) => [field, value[field]]));
    shared.set(value.word, first);
    return Object.fromEntries(Object.entries(value).filter(([field, own]) => own !== first[field]));
  });
  return `[${JSON.stringify([...shared])},${rest}]`.replaceAll("<", "\\u003c");
}

export function unpackList(json: string): OfflineList {
  const shared = new Map<string, Fields>(JSON.parse(json)[0]);
  const [byGame, list] = JSON.parse(json, (_, value) =>
    value?.word ? { ...shared.get(value.word), ...value } : value,
  )[1];
  for (const [game, common, puzzles] of byGame)
    list.puzzles[game] = puzzles.map((own: Fields) => ({ ...common, ...own }));
  return list;
}

/** Each export groups a list's words into puzzles afresh, so progress in such a game is that file's own. */
export function nameIn({ puzzles }: OfflineList, game: GameName): string {
  const rules = gameNamed(game);
  return takesOneWord(rules) ? game : `${game} ${puzzles[game]?.slice(0, 3).map(rules.answers)}`;
}

/** A card is a whole puzzle, and goes by its first word. */
export function stockIn(list: OfflineList, game: GameName): Stock<Puzzle> {
  const [rules, cards = []] = [gameNamed(game), list.puzzles[game]];
  let spellings: Map<string, string> | undefined;
  const spellingsOf = (puzzle: Puzzle) =>
    writtenWords(rules, puzzle).map((written, at) => [rules.answers(puzzle)[at] ?? written, written] as const);
  return {
    kind: "own",
    language: cards[0]?.language ?? "",
    spellings: () => (spellings ??= new Map(cards.flatMap(spellingsOf))),
    deck: {
      piles: [{ cards, count: 1 }],
      wordOf: (puzzle) => rules.answers(puzzle)[0] ?? "",
      deal: ([puzzle]) => ({ puzzle: puzzle as Puzzle, moves: [] }),
    },
  };
}

/** Version 1 kept a run's words, the game in hand, and how many of the others were solved. */
export function takeUpFirstVersion(journal: Journal, { id }: OfflineList, game: GameName): void {
  const old = recall<{ played: string[]; before: Tally; state: State }>(`wordnook 1 ${id} ${game}`);
  old?.played.forEach((word, at) => {
    const inRun = { id: orderedId(Date.now()), game, settings: { list: game }, run: game, lap: 0 };
    if (at === old.played.length - 1) journal.keep({ ...inRun, state: old.state, tally: old.before });
    else journal.put({ ...inRun, word, status: at < old.before.solved ? "won" : "lost", score: null });
  });
}
