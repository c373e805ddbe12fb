import type { Generated } from "kysely";
import type { Written } from "../engine/alphabets.ts";
import type { Status } from "../engine/game.ts";
import type { GameName } from "../games/rules.ts";

export const ROOM_STATES = ["open", "locked", "ended"] as const;

/** Times are milliseconds since 1970, flags are 0 or 1, and JSON is text: the same on every database. */
export interface Schema {
  /** One row. Its random id keeps this database's cookies apart from those of another on the same host. */
  installation: { id: string; checks: number };
  players: {
    id: string;
    created_at: number;
    /** About how much their games have taken, added up as they are played. */
    play_bytes: Generated<number>;
  };
  tokens: { hash: string; player_id: string };
  /** One-time codes that let another device in. */
  transfers: { player_id: string; hash: string; expires_at: number };
  games: {
    id: string;
    player_id: string;
    game: GameName;
    puzzle: string;
    settings: string;
    /** Names a puzzle that a player may play only once. */
    slot: string | null;
    /** Names the pool of words, in free play. */
    run: string | null;
    lap: number;
    /** Its place in the lap, in a game whose words come back. Otherwise 0, so that a lap has each word once. */
    place: Generated<number>;
    /** The puzzle's words, one a line. */
    word: string;
    /** The run's tally before this game. */
    tally: string | null;
    daily: string | null;
    on_time: number;
    room: string | null;
    assignment_id: string | null;
    /** Whose statistics it counts in. */
    language: string;
    /** With `score`, a summary of the moves that statistics can read without replaying them. */
    status: Status;
    score: number | null;
    created_at: number;
  };
  moves: { game_id: string; turn: number; move: string };
  lists: {
    id: string;
    player_id: string;
    /** Of the key in the private edit link. */
    key_hash: string;
    title: string;
    language: string;
    accents: Written["accents"] | null;
    show_clues: number;
    lower_case: number;
    alphabetical: number;
    picture: string | null;
    size: number;
    /** Rises with each edit, so that every server can tell when its cached copy is old. */
    revision: number;
    created_at: number;
    entries: string;
    /** Shared by lists that were saved together, as a term's are. */
    batch: string | null;
  };
  /** Worked out from a list when it is saved. It is a cache: where it is missing or old, it is worked out again. */
  list_facts: {
    list_id: string;
    /** Names the rules, and the list's revision, that it holds for. */
    rules: string;
    /** How the list suits each game. */
    suits: string;
    /** What dealing must know of each word. */
    words: string;
  };
  rooms: {
    code: string;
    /** The host. */
    player_id: string;
    game: GameName;
    /** Its words are accepted as guesses for as long as it exists. */
    list_id: string;
    title: string;
    picture: string | null;
    rounds: number;
    state: (typeof ROOM_STATES)[number];
    created_at: number;
    puzzles: string;
    /** Where its results go, if it was opened for a class. */
    assignment_id: string | null;
  };
  members: {
    room: string;
    /** A seat that is not in use on any device belongs, with its games, to a stand-in: a player with no token. */
    player_id: string;
    /** The device that can take the seat up again, where it has been handed to the next pupil. */
    kept_for: string | null;
    /** What the host knows a player by. It rises in the order of joining. */
    seat: string;
    /** Empty, once its pupil has deleted their data. */
    name: string;
    name_key: string | null;
    word_order: string;
    removed: number;
    /** These four sum up the member's games, and are written with each move. */
    moves: number;
    solved: number;
    failed: number;
    score: number;
  };
  challenges: {
    id: string;
    player_id: string;
    game: GameName;
    word: string;
    clue: string | null;
    language: string;
    created_at: number;
  };
  classes: {
    id: string;
    /** Who made it. */
    player_id: string;
    /** Of the key in the private link. */
    key_hash: string;
    /** A teacher has said that they have a copy of that link. */
    link_kept: number;
    name: string;
    time_zone: string;
    /** What the class's own devices hold. */
    device_key: string;
    /** For a short while, it gives a device that key. */
    device_code: string | null;
    device_code_until: number;
    /** When it was last changed or played in. */
    active_at: number;
    created_at: number;
  };
  pupils: {
    /** A pupil is a player. */
    id: string;
    class_id: string;
    name: string;
    /** Empty for none. */
    group_name: string;
    /** On their card. Not hashed, so that the card can be printed again. */
    code: string;
  };
  assignments: {
    id: string;
    class_id: string;
    /** The first three say whom it was set for. */
    kind: "class" | "group" | "pupils" | "room" | "refresher";
    group_name: string;
    /** Whose refresher it is. */
    pupil_id: string | null;
    game: GameName;
    options: string;
    list_id: string;
    title: string;
    language: string;
    /** Dates, in the class's time zone. */
    starts: string;
    due: string;
    size: number;
    puzzles: number;
    /** The words of its list that do not suit its game. */
    left_out: string;
    created_at: number;
    /** Its words, as they were when it was set. */
    list: string;
  };
  /** One pupil's share of an assignment. The figures sum up its games and words, and are written with the move that changes them. */
  homework: {
    assignment_id: string;
    pupil_id: string;
    solved: number;
    failed: number;
    /** Its puzzles, and one more each time that a word is to come back. */
    total: number;
    asked: number;
    known: number;
  };
  /** Written with each move, and kept when a room's games have gone. */
  word_results: {
    pupil_id: string;
    assignment_id: string;
    word: string;
    /** These three are of the first go. */
    outcome: "known" | "helped" | "missed" | "unfinished";
    hints: number;
    played_at: number;
    /** The wrong guesses of every go. */
    typed: string;
    /** How many are finished, and whether another is to come. */
    goes: number;
    comes_back: number;
  };
}
