import type { Tally } from "../../engine/run.ts";
import { format, plural } from "./grammar.ts";

const someWords = (words: string[], more: number) => words.join(", ") + (more > 0 ? ` e mais ${more}` : "");
const points = (first: number, second: number) => `Jogador 1 tem ${first}, jogador 2 tem ${second}.`;

export const terminal = {
  keys: {
    letter: "Digite uma letra",
    solve: "Tab: resolver",
    word: "Digite e dê Enter",
    shuffle: "Tab: misturar",
    hint: "? ou :hint",
    giveUp: ":give-up",
    quit: ":quit",
    review: ":review",
    leave: "Esc ou :quit para sair",
    back: "Enter: voltar",
    done: "Enter: sair",
    nextWord: "Enter: próxima palavra",
    nextPuzzle: "Enter: próximo enigma",
    nextDaily: (dailyTitle: string) => `Enter: ${dailyTitle}`,
    summary: "Enter: ver seu resultado",
    retry: "Enter: repetir estas",
    again: "Enter: recomeçar",
    tabAgain: "Tab: recomeçar",
    swap: "Enter: trocar os papéis",
  },
  solvePrompt: "A palavra inteira (Esc para voltar):",
  commands: "Digite ? para pedir uma dica, :give-up para ver a resposta ou :quit para sair.",
  afterwards: "No fim, :review mostra o que o treinador achou.",
  unknownCommand: (text: string) => `O comando ${text} não existe.`,
  notHere: (text: string) => `${text} não faz nada aqui.`,
  finishYesterday: (command: string) => `O enigma de ontem ficou pela metade. Para continuar: ${command}`,
  streak: (days: number, best: number) => `Sequência: ${plural(days, "dia")}. Recorde: ${plural(best, "dia")}.`,
  summary: {
    ended: (solved: number, played: number) => `Acabou! Você resolveu ${solved} de ${played}.`,
    solved: (words: string[], more: number) => `Resolvidas: ${someWords(words, more)}`,
    missed: (words: string[], more: number) => `Para praticar: ${someWords(words, more)}`,
  },
  goodbye: (solved: number, played: number) =>
    solved > 0 ? `Você resolveu ${solved} de ${played}. Até a próxima!` : "Até a próxima!",
};

export const twoPlayers = {
  chooseWord: (chooser: number, guesser: number) =>
    `Jogador ${chooser}: digite uma palavra sem o jogador ${guesser} olhar. Ela não vai aparecer.`,
  chooseClue: (guesser: number) => `Se quiser, escreva uma pista. Ela será a primeira dica do jogador ${guesser}.`,
  wordPrompt: "Palavra:",
  cluePrompt: "Pista:",
  guessing: (guesser: number, first: number, second: number) =>
    `É a vez do jogador ${guesser}. ${points(first, second)}`,
  point: (guesser: number) => `Ponto para o jogador ${guesser}!`,
  noPoint: "Sem ponto desta vez.",
  score: (first: number, second: number) => `Placar: ${points(first, second)}`,
};

export const piped = {
  tally: ({ solved, failed, total }: Tally) =>
    `${plural(solved, "acerto")} e ${plural(failed, "erro")}, de ${plural(total, "palavra")}`,
  chooseWord: "Jogador um: digite uma palavra sem o jogador dois olhar. Ela não vai aparecer.",
  score: ({ solved, failed }: { solved: number; failed: number }) =>
    `Placar: ${plural(solved, "acerto")} e ${plural(failed, "erro")}, em ${plural(solved + failed, "partida")}.`,
};

export const figures = {
  daily: "Diário",
  bestStreak: "Recorde",
  wins: (score: number, count: number) => `${score}: ${plural(count, "vitória")}`,
};

export const menu = {
  keys: [
    { key: "↑/↓", does: "para navegar" },
    { key: "Enter:", does: "confirmar" },
  ],
  question: "O que você quer fazer?",
  today: (dailyTitle: string) => `Hoje: ${dailyTitle}`,
  withStreak: (result: string, days: number) => `${result} (sequência: ${days})`,
  play: "Jogar",
  level: (level: string) => `Nível: ${level}`,
  words: (title: string) => `Arquivo de palavras ou tema: ${title}`,
  quit: "Sair",
  language: (language: string) => `Idioma das palavras: ${language}`,
  whichGame: "Qual jogo?",
  whichWay: "Como você quer jogar?",
  run: "Uma palavra atrás da outra",
  twoPlayers: "Duas pessoas neste teclado",
  whichLevel: "Qual nível?",
  usualLevel: "Padrão",
  usualLevelHint: "médio, ou todo o arquivo ou tema",
  whichWords: "Quais palavras?",
  ownFile: "Um arquivo meu",
  builtIn: "Palavras do Wordnook",
  whichFile: "Onde está o arquivo?",
};

export const files = {
  title: (title: string) => `Título: ${title}`,
  language: (name: string, tag: string) => `Idioma: ${name} (${tag})`,
  entries: (count: number) => `Entradas (${count}):`,
  notFor: (games: string[]) => `(não serve para ${format.either(games)})`,
  games: "Jogos:",
  suited: (game: string, count: number, entries: number) => `${game}: ${count} de ${entries}`,
  skipped: (count: number) => `Ignoradas (${count}):`,
  skippedLine: (line: number, text: string, why: string) => `Linha ${line}: “${text}” ${why}`,
  notes: "Observações:",
  toChange: (flag: string) => `Para mudar isso, use ${flag}.`,
  someSkipped: (lines: number, command: string) =>
    `${plural(lines, "linha ignorada", "linhas ignoradas")}. Para ver o motivo: ${command}`,
  wrote: (path: string) => `Arquivo salvo: ${path}.`,
};
