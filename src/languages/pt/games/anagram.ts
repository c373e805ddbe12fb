import { format, guesses, plural, usingHints } from "../grammar.ts";
import { rack } from "./rack.ts";

const feat = (tries: number) => (tries === 1 ? "de primeira" : `em ${guesses(tries)}`);

export const board = {
  title: "Anagrama",
  dailyTitle: "Anagrama diário",
  opening: "Forme uma palavra com todas as letras.",
  wrongTry: (word: string) => `Não é ${word}. Tente de novo.`,
  won: (answer: string, tries: number) => `Você acertou ${answer} ${feat(tries)}!`,
  solved: (tries: number, hints: number) => `Resolvido ${feat(tries)}${usingHints(hints)}`,
  ...rack,
};

export const about = {
  summary: "Coloque as letras em ordem.",
  rules: [
    "Forme uma palavra com todas as letras mostradas.",
    "Vale qualquer palavra que exista, mesmo que tenhamos pensado em outra. Tente quantas vezes quiser.",
  ],
  winsBy: "Vitórias por tentativas",
  needs: "O jogo Anagrama precisa de uma palavra cujas letras possam ficar em outra ordem.",
};

export const review = {
  others: (words: string[]) => `Estas letras formam mais ${plural(words.length, "palavra")}: ${format.list(words)}.`,
  sameLetters: (words: string[]) => `As mesmas letras formam ${format.list(words)}.`,
  noOthers: "O treinador não tem outra palavra para mostrar com estas letras.",
};

export const worksheet = {
  kind: "Anagramas",
  instruction: "Coloque as letras na ordem certa. Escreva cada resposta nos traços.",
};
