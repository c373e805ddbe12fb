import { plural } from "./grammar.ts";

export const site = {
  navigation: "Site",
  help: "Como jogar",
  stats: "Estatísticas",
  settings: "Ajustes",
  backToGames: "Voltar aos jogos",
  notFound: "Não encontrado",
  failed: "Não deu certo",
};

export const forms = {
  game: "Jogo",
  language: "Idioma",
  // In lower case, like the names of languages that it stands among.
  anotherLanguage: "outro idioma",
  shareOrCopy: "Compartilhar ou copiar",
  qrCode: "O mesmo link em QR code",
  delete: "Excluir",
  download: "Baixar",
};

export const cards = {
  play: "Jogar",
  continue: "Continuar",
  result: "Resultado",
};

export const home = {
  title: "Jogos de palavras",
  pitch: "Novos enigmas todo dia e jogos com as suas próprias palavras. Sem anúncios, sem cadastro, sem rastreamento.",
  today: "Enigmas de hoje",
  pastDates: "Outros dias",
  streak: (days: number) => `Sequência: ${days}`,
  finishYesterday: (dailyTitle: string) => `Termine a partida de ontem: ${dailyTitle}`,
  freePlay: "Jogo livre",
  pickGame: "Escolha um jogo",
  thenWords: "Depois, toque em um nível ou tema",
  moreChoices: "Mais opções",
  ownWords: "Transforme as palavras da semana em jogos, uma folha de atividades ou um arquivo offline.",
  makeList: "Criar uma lista",
  classroom: "Com a turma",
  challenge: "Escolha a palavra, envie o link e veja como o pessoal se saiu.",
  makeChallenge: "Criar um desafio",
  promise: "Sem anúncios, sem cadastro, sem rastreamento.",
};

export const help = {
  play: (game: string) => `Jogar ${game}`,
  everyGame: "Em todos os jogos",
  hints: "A primeira dica é uma pista. Cada uma das seguintes revela uma letra, mas nunca a última.",
  dailies:
    "Cada jogo, menos o ditado, tem um enigma por dia, igual para todo mundo. Vença em dias seguidos para formar uma sequência.",
  typing: "Você pode digitar no seu próprio teclado e usar Backspace e Enter.",
};

export const around = {
  challenge: "Um desafio para você",
  preview: (source: string, summary: string) => `${source}. ${summary}`,
  deletedList: "Uma lista excluída",
  nextPuzzle: "Próximo enigma",
  nextWord: "Próxima palavra",
  playMore: "Mais uma",
  otherGames: "Outros jogos",
  review: "Análise",
  challengeBack: "Desafiar de volta",
};

export const challenges = {
  title: "Desafie alguém",
  word: "Sua palavra",
  wordHelp: "Qualquer palavra, nome ou frase curta.",
  clue: "Uma pista, se quiser",
  clueHelp: "Ela será a primeira dica de quem jogar.",
  guessLanguage: "Detectar pela palavra",
  make: "Criar o link",
  earlier: "Seus desafios",
  made: "Seu desafio",
  yourWord: (game: string, word: string) => `Sua palavra para o jogo ${game} é ${word}. O link não revela nada.`,
  link: "Link para enviar",
  results: "Como se saíram",
  nobodyYet: "Ninguém jogou ainda. Volte mais tarde: esta página fica em “Seus desafios”.",
  attempt: (player: number, result: string) => `Participante ${player}: ${result}`,
  sure: "Excluir este desafio. O link vai parar de funcionar.",
  delete: "Excluir o desafio",
};

export const stats = {
  dailies: "Enigmas diários",
  practice: "Treino",
  nothingYet: "Nenhuma partida ainda.",
  played: "Partidas",
  winRate: "Vitórias",
  streak: "Sequência",
  bestStreak: "Recorde",
  calendar: (dailyTitle: string) => `Calendário: ${dailyTitle}`,
};

export const calendar = {
  statuses: { won: "resolvido", playing: "iniciado", lost: "não resolvido" },
  notPlayed: "não jogado",
  earlier: "Anterior",
  later: "Próximo",
  explanation:
    "Você pode jogar o enigma de qualquer dia passado. Só contam para a sequência os que forem iniciados até a própria data.",
};

export const settings = {
  saved: "Salvo. As partidas já iniciadas mantêm suas regras.",
  everyGame: "Todos os jogos",
  level: "Nível",
  // Not “Tema”, which is a topic.
  theme: "Aparência",
  asDevice: "Como no dispositivo",
  light: "Clara",
  dark: "Escura",
  timeZone: "Fuso horário",
  timeZoneHelp:
    "Os novos enigmas chegam à meia-noite deste fuso. Sem JavaScript, não conseguimos detectá-lo, então escolha o seu.",
  save: "Salvar ajustes",
  toData: "Mudar de dispositivo, baixar ou excluir seus dados",
};

export const languages = {
  words: "Idioma das palavras",
  wordsNow: (language: string) => `Idioma das palavras: ${language}`,
  clues: "Pistas dos temas",
  cluesIn: (language: string) => `Em ${language}`,
  pictures: "Só imagens",
};

export const languageSettings = {
  interface: "Idioma das páginas",
  asInterface: "O mesmo das páginas",
  wordsHelp: "Cada idioma tem seus próprios enigmas diários, sequências e estatísticas.",
  usualKeys: "O do meu idioma",
  alphabetical: "De A a Z",
  letters: "Letras",
  capitals: "Maiúsculas",
  lowerCase: "Minúsculas",
};

export const data = {
  title: "Seus dados",
  deleted: "Seus dados foram excluídos.",
  noAccount: "Não existe conta. Um cookie neste dispositivo é tudo o que liga você às suas partidas.",
  move: "Mudar de dispositivo",
  useCode: (minutes: number) =>
    `No dispositivo novo, abra “Ajustes”, depois “Seus dados”, e digite este código em até ${plural(minutes, "minuto")}. Ele só funciona uma vez.`,
  onOldDevice: "No dispositivo antigo, gere um código de uso único.",
  getCode: "Gerar um código",
  code: "No dispositivo novo, digite o código",
  codeHelp:
    "Os dois dispositivos passam a compartilhar tudo o que for jogado em qualquer um deles. Só digite um código que seja seu.",
  bring: "Trazer minhas partidas",
  download: "Baixar meus dados em JSON",
  sure: "Excluir minhas partidas, minhas estatísticas e tudo o que criei, em todos os dispositivos. As salas guardam meus resultados, sem o meu nome. Não é possível desfazer.",
  delete: "Excluir meus dados",
};
