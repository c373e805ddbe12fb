import type { Refusals, Wording } from "../wording.ts";
import { form, format, plural, times, usingHints } from "./grammar.ts";

// A clue is “pista” and a hint “dica”; a puzzle is “enigma” and a challenge “desafio”.

export const play = {
  hint: "Dica",
  giveUp: "Desistir",
  showWord: "Ver a palavra",
  guess: "Tentar",
  enter: "Enter",
  delete: "Apagar",
  keyboard: "Teclado",
  marks: { c: "lugar certo", m: "lugar errado", w: "fora da palavra" },
  surplus: "uma a mais",
  clue: (clue: string) => `Pista: ${clue}`,
  numbered: (number: number) => `nº ${number}`,
  wordOf: (place: number, total: number) => `Palavra ${place} de ${total}`,
  puzzleOf: (place: number, total: number) => `Enigma ${place} de ${total}`,

  blank: "em branco",
  space: "espaço",
  known: (places: string) => `Você já sabe: ${places}.`,
  draft: (letters: string) => `Sua tentativa: ${letters}.`,
  emptyDraft: "Sua tentativa: vazia.",

  hereIsClue: "Aqui está a pista.",
  hintedLetter: (place: number, letter: string) => `Dica: a ${place}ª letra é ${letter}.`,
  wellDone: "Muito bem!",
  notThisTime: "Não foi desta vez.",
  wordWas: (answer: string) => `A palavra era ${answer}.`,
  anotherAnswer: (typed: string, answer: string) => `${typed} também vale! Tínhamos pensado em ${answer}.`,
  hintsUsed: (hints: number) => `Você usou ${plural(hints, "dica")}.`,

  notStarted: "Não iniciado",
  underWay: "Em andamento",
  gaveUp: (hints: number) => `Desistiu${usingHints(hints)}`,
  notSolved: (hints: number) => `Não resolvido${usingHints(hints)}`,

  share: "Compartilhar",
  copied: "Copiado",
  textToCopy: "Texto para copiar",
  newPuzzlesReady: "Chegaram novos enigmas",
  newPuzzlesIn: (hours: number, minutes: number) => `Novos enigmas em ${hours > 0 ? `${hours} h ` : ""}${minutes} min`,

  connectionLost: "Sem conexão. Sua jogada será enviada assim que possível.",
  waiting: "Sem conexão. Sua partida está salva.",
  movedElsewhere: "A página estava desatualizada. A partida está assim.",
  cookiesNeeded: "O Wordnook precisa de um cookie para lembrar sua partida. Permita e recarregue.",
  readClue: "Ler a pista em voz alta",
};

export const ending = {
  streak: (days: number) => form(days, "dia de sequência", "dias seguidos"),
  newStreak: "Vença amanhã para começar uma sequência",
  today: "Hoje",
  thisGame: "Esta",
  next: (dailyTitle: string) => `A seguir: ${dailyTitle}`,
  got: (solved: number, played: number) => `Pronto! Você acertou ${solved} de ${played}.`,
  gotAll: (solved: number) => (solved > 1 ? `Você acertou ${solved} de ${solved}. Muito bem!` : "Pronto. Mandou bem!"),
  soFar: (solved: number, played: number) => `Até agora, você acertou ${solved} de ${played}.`,
  keepGoing: "Não foi fácil. Tente de novo!",
  toPractise: "Para praticar",
  solved: "Resolvidas",
  andMore: (words: number) => `e mais ${format.number(words)}`,
  retry: "Repetir estas",
  playAgain: "Jogar de novo",
  summary: "Como estou indo?",
};

export const refusals: Wording<Refusals> = {
  "game-over": "Esta partida já acabou.",
  "not-letters": "Use só letras.",
  "no-hint": ({ onLastLife }) =>
    onLastLife ? "A dica custa uma vida, e esta é a sua última." : "Acabaram as dicas: a última letra é com você.",
  "no-playable-word": "Essa palavra não serve para este jogo.",
  "already-tried": ({ text }) => `Você já tentou ${text}.`,
  "not-a-word": ({ text }) => `${text} não está no nosso dicionário.`,
  "wrong-length": ({ length }) => `A palavra tem ${length} letras.`,
  "wrong-letters": "Use exatamente as letras mostradas.",
  "another-word": "É uma palavra, mas não esta. Tente outra.",
  "hard-mode": (breach) => {
    const { letter } = breach;
    switch (breach.rule) {
      case "keep":
        return `A ${breach.place + 1}ª letra deve ser ${letter}.`;
      case "move":
        return `A ${breach.place + 1}ª letra não pode ser ${letter}.`;
      case "at-least":
        return `É preciso usar a letra ${letter}${breach.count > 1 ? ` ${times(breach.count)}` : ""}.`;
      case "at-most":
        return breach.count ? `A letra ${letter} só aparece ${times(breach.count)}.` : `A palavra não tem ${letter}.`;
    }
  },
};

const narrowing = (guess: string, before: number, after: number) =>
  `${guess} reduziu as palavras possíveis de ${format.number(before)} para ${format.number(after)}.`;

export const coach = {
  title: (game: string) => `Análise da sua partida de ${game}`,
  back: "Voltar à partida",
  none: "Esta partida não tem análise.",
  noGuesses: "Não houve tentativas para analisar.",
  sources: {
    "built-in": "O treinador conta as palavras do Wordnook e só sabe o que você sabia a cada jogada.",
    list: "O treinador conta as palavras desta lista e só sabe o que você sabia a cada jogada.",
    dictionary: "O treinador conta todas as palavras do dicionário e só sabe o que você sabia a cada jogada.",
    unknown: "O treinador não tem palavras neste idioma para comparar com as suas tentativas.",
  },
  estimates: "Os números com ~ são estimativas. Os demais são exatos.",
  guess: "Tentativa",
  wordsBefore: "Havia",
  wordsLeft: "Restam",
  verdicts: {
    sharp: (guess: string, before: number, after: number) => `Partida brilhante: ${narrowing(guess, before, after)}`,
    sound: (guess: string, before: number, after: number) => `Boa partida: ${narrowing(guess, before, after)}`,
    bold: (guess: string, before: number, after: number) => `Partida ousada: ${narrowing(guess, before, after)}`,
  },
  stillFitting: (words: number) =>
    form(words, "A palavra que ainda se encaixava", `As ${format.number(words)} palavras que ainda se encaixavam`),
  onlyOne: "Só uma palavra se encaixava.",
  foundOnlyOne: "Só uma palavra se encaixava, e você a encontrou.",
  pickedOut: (words: number) => `Você achou a certa entre ${format.number(words)} palavras.`,
  narrowed: (before: number, after: number) =>
    `Antes, ${format.number(before)} palavras se encaixavam; depois, ${format.number(after)}.`,
};
