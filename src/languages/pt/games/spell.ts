import { usingHints } from "../grammar.ts";

export const board = {
  title: "Ditado",
  opening: "Escreva a palavra.",
  field: "Sua resposta",
  check: "Conferir",
  again: "Ouvir de novo",
  slower: "Mais devagar",
  cover: "Cobrir a palavra",
  lookAgain: "Olhar de novo",
  noVoice: "Este dispositivo não tem voz neste idioma, então olhe a palavra.",
  noScript: "Sem JavaScript não dá para ouvir a palavra, então olhe para ela.",
  apostrophe: "apóstrofo",
  hyphen: "hífen",
  edits: { right: "certa", wrong: "troque esta", extra: "sobrando", missing: "falta uma" },
  nearly: "Quase! Veja as marcas e tente mais uma vez.",
  tryAgain: "Boa tentativa. Veja as marcas e tente mais uma vez.",
  startsWith: (start: string) => `Começa com “${start}”.`,
  knewIt: (word: string) => `Você sabe escrever “${word}”!`,
  won: (word: string) => `Isso, é “${word}”.`,
  lost: (word: string) => `O certo é “${word}”.`,
  comesBack: "Ela vai voltar para você treinar.",
  solved: (attempts: number, hints: number) =>
    `${attempts === 1 ? "Escrita de primeira" : "Escrita na segunda tentativa"}${usingHints(hints)}`,
};

export const about = {
  summary: "Ouça a palavra e escreva.",
  rules: [
    "Ouça a palavra, leia a pista ou olhe para ela até começar a digitar. Depois escreva, com acentos, apóstrofos e hifens.",
    "Você tem duas tentativas. Se errar, as marcas mostram onde olhar.",
    "A palavra volta até você acertar de primeira, sem dica.",
  ],
  winsBy: "Vitórias por tentativas e dicas",
  needs: "O ditado precisa de uma palavra com pelo menos uma letra.",
};

export const ways = {
  label: "Tipo de ditado",
  hear: "Ouvir a palavra",
  clue: "Ler a pista",
  look: "Olhar e cobrir",
};

export const worksheet = {
  kind: "Olhe, cubra, escreva, confira",
  instruction: "Leia a palavra em voz alta. Cubra, escreva, confira e marque o quadradinho.",
  look: "Olhe e cubra",
  write: "Escreva e confira",
};

export const terminal = {
  look: "Olhe a palavra. Ela é coberta quando você começa a digitar.",
  noVoice: "Um terminal não tem voz, então olhe a palavra. Ela é coberta quando você começa a digitar.",
  covered: "(coberta)",
  fromClue: "Que palavra é?",
};
