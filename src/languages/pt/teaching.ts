import { form, format, plural } from "./grammar.ts";

export const teacherKey = {
  key: "Chave de docente",
  help: "Aqui, só docentes podem criar listas e salas. Quem administra este site tem a chave. Ela ficará salva neste dispositivo.",
  enter: "Continuar",
};

export const editor = {
  title: "Suas próprias palavras",
  paste: "Cole suas palavras",
  pasteHelp: "Uma por linha ou separadas por vírgulas. Para dar uma pista, escreva: lontra - um animal de rio",
  file: "ou escolha um arquivo",
  fileHelp: "Texto, CSV, Excel, Quizlet, Anki, KVTML, Hunspell ou JSON. Até 2 MB e 20.000 palavras.",
  options: "Opções de leitura",
  overrides: {
    separator: { label: "Separador", help: "Um caractere, ou então tab, comma, semicolon, space ou none." },
    column: { label: "Coluna das palavras", help: "O cabeçalho ou o número dela." },
    sheet: { label: "Aba da planilha", help: "O nome ou o número dela." },
    encoding: { label: "Codificação", help: "Por exemplo, windows-1251, se as letras saírem erradas." },
  },
  keepNames: "Manter os nomes próprios de um dicionário",
  read: "Conferir minhas palavras",
  readAgain: "Ler de novo",
  saved: "Suas listas",
  size: (words: number) => plural(words, "palavra"),

  check: "Confira suas palavras",
  changeThis: "Alterar",
  found: (words: number, language: string) => `${plural(words, "palavra")} em ${language}`,
  suited: (counts: { words: number; game: string }[]) =>
    `${format.list(counts.map(({ words, game }) => `${words} para ${game}`))}.`,
  firstShown: (count: number) => `Aparecem só as ${count} primeiras.`,
  table: "As palavras",
  headings: { word: "Palavra", clue: "Pista", games: "Jogos", line: "Linha", text: "Texto", why: "Motivo" },
  allGames: "Todos",
  skipped: (lines: number) => plural(lines, "linha ignorada", "linhas ignoradas"),
  skippedTable: "Linhas ignoradas",
  misread: "Não saiu como você esperava?",
  fileNotKept: "O arquivo não foi guardado, então escolha-o de novo.",
  anotherWay: "Ler de outro jeito",

  correct: "Corrija e salve",
  name: "Título",
  nameHelp: "Aparece para quem joga.",
  untitled: "Minhas palavras",
  words: "Palavras",
  wordsHelp: "Uma por linha. A pista vem depois de uma barra: lontra | um animal de rio",
  languageHelp: "Define o teclado e quais acentos contam.",
  exactAccents: "Acentos exatos: “é” e “e” são letras diferentes",
  showClues: "Mostrar as pistas desde o início",
  save: "Salvar lista",
  checkAgain: "Conferir de novo",
  notSaved: "A lista ainda não foi salva: algumas linhas foram ignoradas. Salve de novo para continuar sem elas.",
};

export const lists = {
  pickGame: (words: number) => `${plural(words, "palavra")}. Escolha um jogo.`,
  summary: (words: number, language: string) => `${plural(words, "palavra")} em ${language}.`,
  edit: "Editar a lista",
  forPlayers: "Para quem vai jogar",
  playLink: "Link para jogar",
  playLinkHelp: "Ele não mostra a lista.",
  print: "Imprimir uma folha de atividades",
  paper: "Papel",
  papers: { a4: "A4", letter: "Carta" },
  versions: "Versões diferentes",
  versionsHelp: "O gabarito vem em uma página separada.",
  downloadPdf: "Baixar o PDF",
  offlineFile: "Todos os jogos em um arquivo offline",
  offlineHelp: "Funciona a partir de um disco ou de qualquer site, sem precisar de internet.",
  csv: "A lista em CSV",
  forYou: "Só para você",
  editLink: "Link privado de edição",
  editLinkHelp: "Funciona em qualquer dispositivo. Guarde-o agora: ele não pode ser mostrado de novo, só substituído.",
  newEditLink: "Criar outro link de edição",
  sure: "Excluir esta lista. As partidas em andamento ainda poderão ser concluídas.",
  delete: "Excluir a lista",
};

export const rooms = {
  title: "Salas para a turma",
  open: "Abrir uma sala",
  words: "Palavras",
  makeList: "Criar sua própria lista",
  rounds: "Rodadas",
  roundsHelp:
    "Todo mundo joga com as mesmas palavras, cada pessoa em uma ordem diferente. Uma lista curta rende menos rodadas.",
  unsuitedIn: (title: string) => `Palavras de “${title}” que não servem para algum jogo`,
  leavesOut: (game: string, words: number, first: string[]) =>
    `O jogo ${game} deixa de fora ${plural(words, "palavra")}: ${first.join(", ")}${words > first.length ? "…" : "."}`,
  openIt: "Abrir a sala",
  earlier: "Suas salas",
  states: { open: "aberta", locked: "trancada", ended: "encerrada" },
  size: (players: number) => plural(players, "participante"),
  room: (code: string) => `Sala ${code}`,
  howToJoin: "Como entrar",
  goTo: (address: string) => `Acesse ${address} e digite`,
  onlyThisComputer:
    "Este endereço só funciona neste computador. Para que outros dispositivos entrem, inicie o Wordnook com --host 0.0.0.0.",
  playerRemoved: "A pessoa foi removida da sala.",
  undo: "Desfazer",

  join: "Entrar em uma sala",
  summary: (game: string, title: string, rounds: number) => `${game}: ${title}, ${plural(rounds, "rodada")}.`,
  code: "Código da sala",
  nickname: "Seu apelido",
  nicknameHelp: "Todo mundo na sala vai ver. Basta o primeiro nome.",
  joinIt: "Entrar",
  carryOn: "Já jogou neste dispositivo?",
  carryOnAs: (name: string) => `Continuar como ${name}`,
  tryAgain: "Tentar de novo",
  anotherCode: "Digitar outro código",
  nextPlayer: "Não é você? Próxima pessoa",
  backToRoom: "Voltar à sua sala",
  wellDone: (name: string) => `Muito bem, ${name}!`,
  thanks: (name: string) => `Valeu por jogar, ${name}!`,
  score: (solved: number, rounds: number, points: number) =>
    `Você resolveu ${solved} de ${plural(rounds, "enigma")} e fez ${plural(points, "ponto")}.`,
  hasEnded: "A sala foi encerrada.",
  playMore: "Jogar mais",
};

export const scoreboard = {
  states: { open: "Sala aberta.", locked: "Trancada.", ended: "Encerrada." },
  present: (players: number, finished: number) =>
    `${plural(players, "participante")}; ${plural(finished, "terminou", "terminaram")}.`,
  nameless: "Sem nome",
  reconnecting: "Reconectando…",
  points: (points: number) => form(points, "ponto", "pontos"),
  progressOf: (name: string) => `Palavras concluídas por ${name}`,
  ready: "A postos",
  progress: (done: number, rounds: number) => `${done} de ${rounds}`,
  finished: "Terminou",
  together: (solved: number, points: number) =>
    solved > 0
      ? `Ao todo, a turma resolveu ${plural(solved, "enigma")} e fez ${plural(points, "ponto")}!`
      : "Valeu por jogar, pessoal!",
  podium: "Pódio",
  hideScores: "Ocultar pontos",
  showScores: "Ver pontos",
  lock: "Trancar",
  unlock: "Destrancar",
  end: "Encerrar",
  endForAll: "Encerrar a sala para todo mundo",
  removePlayer: "Remover alguém",
  remove: (name: string) => `Remover ${name}`,
  removeForSure: (name: string) => `Sim, remover ${name}`,
  refresh: "Atualizar",
  results: "Ver os resultados",
  resultsSoFar: "Resultados (mostra as palavras)",
};

export const results = {
  title: (list: string) => `Resultados: ${list}`,
  back: "Voltar ao placar",
  csv: "Baixar em CSV",
  byWord: "Palavras, começando pelas que tiveram mais erros",
  words: "Palavras",
  pupils: "Estudantes",
  headings: {
    word: "Palavra",
    missed: "Erros",
    unfinished: "Desses, sem terminar",
    typed: "Digitado",
    solved: "Acertos",
    hints: "Dicas",
    result: "Resultado",
    guesses: "Tentativas",
    pupil: "Estudante",
    points: "Pontos",
  },
  legend: "✓: acertou, com os pontos. –: não começou. Quem aparece sem nome excluiu os próprios dados.",
  withTyped: (outcome: string, typed: string) => `${outcome}: ${typed}`,
  removed: "Fora da sala",
  letBack: (name: string) => `Deixar ${name} voltar`,
  outcomes: { solved: "acertou", missed: "errou", unfinished: "não terminou", unreached: "não começou" },
  kept: (days: number) => `A sala, os apelidos e as partidas são excluídos ${plural(days, "dia")} depois da abertura.`,
  sure: "Excluir tudo agora",
  delete: "Excluir a sala",
};

export const worksheet = {
  name: "Nome",
  date: "Data",
  version: (number: number) => `Versão ${number}`,
  answerKey: (kind: string) => `Gabarito · ${kind}`,
  page: (number: number, pages: number) => `Página ${number} de ${pages}`,
};

export const offline = {
  allGames: "Todos os jogos",
  needsScript: "Esta página precisa de JavaScript. Se ela estiver em uma pré-visualização, abra-a em um navegador.",
  noNetwork: "Esta página não precisa de internet e não envia nada a lugar nenhum.",
  wordsInside: "As palavras estão dentro do arquivo, então qualquer pessoa que o tenha pode lê-las.",
};
