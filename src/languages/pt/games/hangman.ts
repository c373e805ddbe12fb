import { livesLeft, plural, times, usingHints } from "../grammar.ts";

export const board = {
  title: "Forca",
  dailyTitle: "Forca diária",
  opening: "Tente uma letra.",
  hit: (letter: string, count: number) => `Sim, a letra ${letter} aparece ${times(count)}.`,
  miss: (letter: string, lives: number) => `Não tem ${letter}. ${livesLeft(lives)}.`,
  wrongWord: (word: string, lives: number) => `Não é ${word}. ${livesLeft(lives)}.`,
  won: (answer: string, lives: number) => `Você acertou ${answer} com ${plural(lives, "vida")} de sobra!`,
  wonCleanly: (answer: string) => `Você acertou ${answer} sem nenhum erro!`,
  solved: (lives: number, hints: number) => `Resolvido com ${plural(lives, "vida")} de sobra${usingHints(hints)}`,
  solvedCleanly: (hints: number) => `Resolvido sem erros${usingHints(hints)}`,
  headStart: (letters: number) => `Vantagem: ${plural(letters, "letra")}.`,
  extraLives: (lives: number) => `Partida com ${lives} vidas.`,

  word: (places: string) => `A palavra: ${places}`,
  spokenWord: (places: string) => `A palavra: ${places}.`,
  livesLeft,
  misses: (misses: string) => `Erros: ${misses}`,
  solve: "Resolver",
  backToLetters: "Voltar às letras",
  wordField: "A palavra inteira",
  inWord: "está na palavra",
  letterField: "Digite uma letra para tentar",
  guessField: "Uma letra ou a palavra inteira",
  escaping: "Um boneco escapa, pulando de alegria",
  drawings: {
    gallows: (drawn: number, parts: number) => `Uma gaiola em uma forca, com ${drawn} de ${parts} partes desenhadas`,
    snowman: (drawn: number, parts: number) => `Um boneco de neve, com ${drawn} de ${parts} partes desenhadas`,
  },
};

export const about = {
  summary: "Adivinhe a palavra, letra por letra.",
  rules: [
    "Tente uma letra. Se ela estiver na palavra, todas as suas posições são reveladas.",
    "Cada letra errada custa uma vida.",
    "Escolha “Resolver” para tentar a palavra inteira. Se errar, você perde uma vida, e uma das letras dela é descartada.",
    "Complete a palavra antes que suas vidas acabem.",
  ],
  winsBy: "Vitórias por vidas perdidas",
  needs: "O jogo da Forca precisa de uma palavra com pelo menos uma letra.",
  pictures: {
    snowman: {
      onList: "No jogo da Forca, desenhar um boneco de neve em vez da forca",
      inRoom: "No jogo da Forca, desenhar um boneco de neve",
    },
  },
};

export const settings = {
  drawing: "Desenho",
  gallows: "Forca",
  snowman: "Boneco de neve",
  lives: "Vidas",
  usualLives: (usual: number, easy: number) => `${usual}, ou ${easy} no nível fácil`,
  headStart: "Vantagem",
  headStartHelp: "Revela até um terço das letras.",
  off: "Não",
  on: "Sim",
};

export const terminal = {
  opening: "Tente uma letra ou a palavra inteira.",
  lives: (left: number, lives: number) => `Vidas: ${left} de ${lives}`,
};

export const review = {
  chance: "Chance",
  bestLetter: "Melhor letra",
  definition:
    "A chance indica quantas das palavras que se encaixavam tinham a sua letra. A melhor letra é a que mais leva à vitória.",
  best: "Uma tentativa ideal",
  bestButUnlucky: "Uma tentativa ideal, mas faltou sorte",
  hit: "Um acerto",
  miss: "Um erro",
  better: (letter: string, chance: number, exact: boolean) =>
    `A melhor letra ${exact ? "" : "provavelmente "}era ${letter}, com ${chance}% de chance.`,
};

export const worksheet = {
  kind: "Letras que faltam",
  instruction: "Escreva uma letra em cada traço para completar as palavras.",
};
