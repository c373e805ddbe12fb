import { isIPv6 } from "node:net";
import { Problem } from "../codes.ts";
import { MINUTE_MS } from "../service/daily.ts";
import type { Player } from "../service/service.ts";
import { type Ctx, clientAddress } from "./request.ts";
import { isCallersFault } from "./statuses.ts";

/** Past this many, new keys go uncounted for the rest of the period, so memory stays bounded. */
const MAX_KEYS = 200_000;

/** Counts by the period, in this process's memory. */
class Allowance {
  private spent = new Map<string, { count: number; items?: Set<string> }>();
  private ends = 0;

  constructor(
    private readonly most: number,
    private readonly periodMs = MINUTE_MS,
  ) {}

  /** Refuses a key that has used up its allowance. An item counts only the first time. Returns the way to undo this. */
  spend(c: Ctx, key: string, item?: string): () => void {
    const now = c.env.service.now();
    if (now >= this.ends) [this.spent, this.ends] = [new Map(), now + this.periodMs];
    const spent = this.spent.get(key) ?? { count: 0 };
    if (item !== undefined && spent.items?.has(item)) return () => {};
    if (spent.count >= this.most) {
      const seconds = Math.ceil((this.ends - now) / 1000);
      c.header("retry-after", String(seconds));
      throw new Problem({ code: "rate-limited", seconds });
    }
    if (this.spent.size < MAX_KEYS) this.spent.set(key, spent);
    spent.count++;
    if (item !== undefined) spent.items = (spent.items ?? new Set()).add(item);
    return () => {
      spent.count--;
      if (item !== undefined) spent.items?.delete(item);
    };
  }
}

/** One IPv6 network has addresses without end, so it counts as one. */
function networkOf(c: Ctx): string {
  const address = clientAddress(c);
  if (address.includes(".") || !isIPv6(address)) return address.replace(/^::ffff:/, "");
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail].slice(0, 4).join(":");
}

/**
 * A school is one address. A pupil who is refused by their own allowance uses none of the school's, and strangers, who
 * have no cookie to be told apart by, use none of its players'.
 */
class Limit {
  constructor(
    private readonly ofPlayer: Allowance,
    private readonly ofAddress: Allowance,
    private readonly ofStrangers = ofAddress,
  ) {}

  /** `player` is empty for a stranger. Returns the way to undo this. */
  spend(c: Ctx, player = "", item?: string): () => void {
    if (!player) return this.ofStrangers.spend(c, networkOf(c), item);
    const undoOwn = this.ofPlayer.spend(c, player, item);
    try {
      const undoShared = this.ofAddress.spend(c, networkOf(c), item);
      return () => {
        undoOwn();
        undoShared();
      };
    } catch (error) {
      undoOwn();
      throw error;
    }
  }
}

/** Reading or saving a list, and making a file. */
type Work = "uploads" | "downloads";
/** Codes of rooms and transfers, and the teacher key. */
type Guess = "codes" | "keys";

export type RateLimits = Partial<Record<"requests" | Work, Limit>> & Record<Guess, Limit> & { newPlayers?: Allowance };

/** Wrong guesses are limited even when the rest is off. */
export function createLimits(perAddress: number | "off"): RateLimits {
  // Over five minutes, so that a lesson's slips fit in and a guesser's pace stays low.
  const guesses = (): Limit =>
    new Limit(new Allowance(10), new Allowance(400, 5 * MINUTE_MS), new Allowance(200, 5 * MINUTE_MS));
  if (perAddress === "off") return { codes: guesses(), keys: guesses() };
  const share = (part: number): Allowance =>
    new Allowance(Math.max(Math.min(perAddress, 60), Math.ceil(perAddress / part)));
  const work = (): Limit => new Limit(new Allowance(60), share(200), share(200));
  return {
    codes: guesses(),
    keys: guesses(),
    requests: new Limit(new Allowance(1200), new Allowance(perAddress)),
    newPlayers: share(20),
    uploads: work(),
    downloads: work(),
  };
}

/** Whose share of the workers a request's jobs come from. */
export function jobOwner(c: Ctx, player: Player): string {
  return player.id || networkOf(c);
}

export function spendOnNewPlayer(c: Ctx): void {
  c.env.site.limits.newPlayers?.spend(c, networkOf(c));
}

export function spendOn(c: Ctx, work: Work, player: Player): void {
  c.env.site.limits[work]?.spend(c, player.id);
}

/**
 * Tries a secret that someone typed. After too many different wrong ones even a right one is refused, or guessing would
 * go on. It is counted before it is tried, so that guesses which are sent all at once cannot pass together.
 */
export async function tryGuess<T>(
  c: Ctx,
  kind: Guess,
  player: Player,
  guess: string,
  attempt: () => Promise<T>,
): Promise<T> {
  const undo = c.env.site.limits[kind].spend(c, player.id, guess.slice(0, 64));
  try {
    const result = await attempt();
    undo();
    return result;
  } catch (error) {
    if (!isCallersFault(error)) undo();
    throw error;
  }
}
