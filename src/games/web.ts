import type { WebParts } from "../web/game-parts.ts";
import { web as anagram } from "./anagram/web.ts";
import { web as hangman } from "./hangman/web.ts";
import { web as ladder } from "./ladder/web.ts";
import { web as quartet } from "./quartet/web.ts";
import type { GameName } from "./rules.ts";
import { web as spell } from "./spell/web.ts";
import { web as wordguess } from "./wordguess/web.ts";

export const WEB_PARTS: Record<GameName, WebParts> = { wordguess, hangman, anagram, quartet, ladder, spell };
