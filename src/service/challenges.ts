import { Problem } from "../codes.ts";
import { chosenWord, dealChosen } from "../dealing/chosen.ts";
import type { Dealt } from "../dealing/records.ts";
import { UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import { isRefusal, takesOneWord } from "../engine/game.ts";
import { MAX_CLUE_LENGTH, tidy } from "../engine/lists.ts";
import { dealWord } from "../engine/one-word.ts";
import { type AnyGame, type GameName, gameNamed, type Settings, type View, viewOf } from "../games/rules.ts";
import { parseLanguage } from "../import/language.ts";
import { newPace } from "../jobs/pace.ts";
import { languageOfWords } from "../languages/recognise.ts";
import {
  type ChallengeRow,
  challengesBy,
  deleteChallenge,
  findChallenge,
  insertChallenge,
} from "../store/challenges.ts";
import { begunInSlot, findGames } from "../store/games.ts";
import { randomId } from "./ids.ts";
import { withinLimits } from "./limits.ts";
import type { Player, Service } from "./service.ts";

export interface ChallengeRequest {
  game: GameName;
  word: string;
  clue?: string;
  language?: string;
}

/**
 * Returns the challenge's id, which is random and so says nothing of its word. A word whose language cannot be told is
 * refused if its maker `canBeAsked`, and otherwise is of no known language.
 */
export async function createChallenge(
  service: Service,
  player: Player,
  request: ChallengeRequest,
  { canBeAsked = false } = {},
): Promise<string> {
  const { game } = request;
  const word = chosenWord(request.word);
  const clue = tidy(request.clue ?? "") || null;
  if (clue && clue.length > MAX_CLUE_LENGTH) {
    throw new Problem({ code: "invalid-request/long-clue", most: MAX_CLUE_LENGTH });
  }
  const told = request.language ? parseLanguage(request.language) : languageOfWords([word], player.language);
  if (!told && canBeAsked) throw new Problem({ code: "invalid-request/unknown-language" });
  const language = told ?? UNKNOWN_LANGUAGE;
  const rules = gameNamed(game);
  if (!takesOneWord(rules) || isRefusal(dealWord(rules, { word, language }, service.packs.lexicon(language)))) {
    throw new Problem({ code: "no-playable-word/unsuited", game });
  }

  const id = randomId();
  const row = { id, player_id: player.id, game, word, clue, language, created_at: service.now() };
  await service.store.write((db) => withinLimits(db, [player.id], () => insertChallenge(db, row)));
  return id;
}

async function requireChallenge(service: Service, id: string): Promise<ChallengeRow> {
  const challenge = await findChallenge(service.store.db, id);
  if (!challenge) throw new Problem({ code: "not-found", thing: "challenge" });
  return challenge;
}

export async function gameOfChallenge(service: Service, id: string): Promise<GameName> {
  return (await requireChallenge(service, id)).game;
}

function challengeSlot(id: string): string {
  return `challenge ${id}`;
}

/** @package */
export async function dealChallenge(service: Service, game: AnyGame, id: string, settings: Settings): Promise<Dealt> {
  const { word, clue, language, ...challenge } = await requireChallenge(service, id);
  if (challenge.game !== game.name) throw new Problem({ code: "invalid-request/challenge-game", game: challenge.game });
  const state = dealChosen(service, game, { word, clue: clue ?? undefined }, { ...settings, language });
  return { state, slot: challengeSlot(id) };
}

export interface OwnChallenge extends ChallengeRequest {
  id: string;
}

function asOwn({ id, game, word, clue, language }: ChallengeRow): OwnChallenge {
  return { id, game, word, clue: clue ?? undefined, language };
}

export async function ownChallenges(service: Service, player: Player): Promise<OwnChallenge[]> {
  return (await challengesBy(service.store.db, player.id)).map(asOwn);
}

/** To anyone but its maker, a challenge is only something to play. */
async function requireOwnChallenge(service: Service, player: Player, id: string): Promise<ChallengeRow> {
  const challenge = await requireChallenge(service, id);
  if (challenge.player_id !== player.id) throw new Problem({ code: "not-found", thing: "challenge" });
  return challenge;
}

const MAX_RESULTS = 50;

/** A challenge, and the games of the first others who have made a move in it. */
export async function challengeResults(
  service: Service,
  player: Player,
  id: string,
): Promise<{ challenge: OwnChallenge; games: View[] }> {
  const { db } = service.store;
  const challenge = asOwn(await requireOwnChallenge(service, player, id));
  const games: View[] = [];
  const pace = newPace();
  for (const begun of await begunInSlot(db, challengeSlot(id), player.id, MAX_RESULTS)) {
    for (const { game, state } of await findGames(db, { id: begun })) games.push(viewOf(game, state));
    await pace();
  }
  return { challenge, games };
}

/** Its link stops working. Games of it hold their own word, and so stay with their players. */
export async function removeChallenge(service: Service, player: Player, id: string): Promise<void> {
  await requireOwnChallenge(service, player, id);
  await service.store.write((db) => deleteChallenge(db, id));
}
