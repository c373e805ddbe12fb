import type { WebParts } from "../web/game-parts.ts";
import { web as anagram } from "./anagram/web.ts";
import { web as hangman } from "./hangman/web.ts";
import type { GameName } from "./rules.ts";
import { web as wordguess } from "./wordguess/web.ts";

export const WEB_PARTS: Record<GameName, WebParts> = { wordguess, hangman, anagram };
