import { livesLeft, plural, usingHints } from "../grammar.ts";
import { rack } from "./rack.ts";

export const board = {
  title: "Escada",
  dailyTitle: "Escada diária",
  opening: "Desembaralhe cinco palavras. Cada erro ou dica custa uma vida.",
  climbed: (word: string) => `Isso, ${word}!`,
  nextRung: (letters: number) => `Agora, ${letters} letras.`,
  wrongWord: (word: string, lives: number) => `Não é ${word}. ${livesLeft(lives)}.`,
  won: (lives: number) => `Você chegou ao topo com ${plural(lives, "vida")} de sobra!`,
  wonCleanly: "Você chegou ao topo sem tropeçar!",
  solved: (lives: number, hints: number) => `Resolvido com ${plural(lives, "vida")} de sobra${usingHints(hints)}`,
  solvedCleanly: "Resolvido sem tropeços",

  rungs: "A escada",
  rungOf: (rung: number, rungs: number) => `Degrau ${rung} de ${rungs}`,
  livesLeft,
  ...rack,
};

export const about = {
  summary: "Cinco anagramas, cada um com uma letra a mais.",
  rules: [
    "Resolva cinco anagramas, de quatro a oito letras. Vale qualquer palavra que exista e use todas as letras.",
    "Você tem cinco vidas para a subida toda. Cada erro custa uma, e cada dica também.",
  ],
  winsBy: "Vitórias por vidas perdidas",
  needs: "O jogo Escada precisa de uma palavra de cada tamanho, de quatro a oito letras.",
};

export const terminal = {
  climbed: "Superado",
  lives: (left: number, lives: number) => `Vidas: ${left} de ${lives}`,
};
