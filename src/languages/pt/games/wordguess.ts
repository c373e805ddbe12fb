import { guesses, guessesLeft, times, usingHints } from "../grammar.ts";

const won = (answer: string, count: number, inMode: string) => `Você acertou ${answer} em ${guesses(count)}${inMode}!`;
const solved = (count: number, hints: number, inMode: string) =>
  `Resolvido em ${guesses(count)}${inMode}${usingHints(hints)}`;

export const board = {
  title: "Adivinha",
  dailyTitle: "Palavra diária",
  opening: (length: number) => `Adivinhe a palavra de ${length} letras.`,
  inMode: { hard: "Você está no modo difícil.", strict: "Você está no modo rigoroso." },
  guessesLeft,
  onlyCopies: (letter: string, count: number) => `A letra ${letter} só aparece ${times(count)}.`,
  won: {
    normal: (answer: string, count: number) => won(answer, count, ""),
    hard: (answer: string, count: number) => won(answer, count, " no modo difícil"),
    strict: (answer: string, count: number) => won(answer, count, " no modo rigoroso"),
  },
  solved: {
    normal: (count: number, hints: number) => solved(count, hints, ""),
    hard: (count: number, hints: number) => solved(count, hints, " no modo difícil"),
    strict: (count: number, hints: number) => solved(count, hints, " no modo rigoroso"),
  },

  grid: "Tentativas",
  emptyRow: "Vazia",
  guessField: (length: number) => `Sua tentativa de ${length} letras`,
};

export const about = {
  summary: "Descubra a palavra em seis tentativas.",
  rules: [
    "Tente uma palavra que exista e tenha o tamanho certo. Você tem seis tentativas.",
    "Depois, cada letra recebe uma marca: lugar certo, lugar errado ou fora da palavra.",
    "Uma letra repetida só é marcada tantas vezes quantas aparece na palavra.",
  ],
  winsBy: "Vitórias por tentativas",
  needs: "O jogo Adivinha precisa de uma palavra de 3 a 12 letras.",
};

export const settings = {
  letters: "Letras",
  lettersHelp: "Vale para os níveis. A Palavra diária tem cinco, e os temas têm palavras de todos os tamanhos.",
  mode: "Modo",
  modes: { normal: "Normal", hard: "Difícil", strict: "Rigoroso" },
  modeHelp:
    "Difícil: mantenha as letras que estão no lugar certo e reutilize as outras que você achou. Rigoroso: cada tentativa deve respeitar todas as marcas anteriores.",
};

export const terminal = {
  modes: { normal: "modo normal", hard: "modo difícil", strict: "modo rigoroso" },
  keepsMode: "Esta partida já estava iniciada e mantém o modo que tinha.",
  known: (places: string) => `Você já sabe: ${places}`,
};

export const review = {
  best: "Ideal",
  skill: "Técnica",
  luck: "Sorte",
  definitions: [
    "A técnica é 100 para uma tentativa ideal e 0 para uma que desperdiça a jogada inteira.",
    "A sorte é 50 quando as marcas ajudaram como de costume, e maior quando ajudaram mais.",
  ],
  verdicts: {
    perfect: {
      usual: "Uma tentativa perfeita",
      lucky: "Uma tentativa perfeita, e com sorte",
      unlucky: "Uma tentativa perfeita, mas faltou sorte",
    },
    excellent: {
      usual: "Uma tentativa excelente",
      lucky: "Uma tentativa excelente, e com sorte",
      unlucky: "Uma tentativa excelente, mas faltou sorte",
    },
    good: {
      usual: "Uma boa tentativa",
      lucky: "Uma boa tentativa, e com sorte",
      unlucky: "Uma boa tentativa, mas faltou sorte",
    },
    fair: {
      usual: "Uma tentativa razoável",
      lucky: "Uma tentativa razoável, e com sorte",
      unlucky: "Uma tentativa razoável, mas faltou sorte",
    },
    poor: {
      usual: "Havia uma opção melhor",
      lucky: "Havia uma opção melhor, mas você teve sorte",
      unlucky: "Havia uma opção melhor, e ainda faltou sorte",
    },
  },
  better: (word: string | undefined, exact: boolean) =>
    `Uma tentativa ideal ${exact ? "" : "provavelmente "}seria ${word ?? "uma palavra que o treinador guarda em segredo"}.`,
  won: "venceu",
  hidden: "(oculta)",
};
