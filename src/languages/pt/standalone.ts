import { format } from "./grammar.ts";

export const keeping = {
  title: "Sem sinal?",
  offer: "Salve os jogos neste dispositivo para jogar sem internet.",
  keep: "Salvar para jogar offline",
  working: "Baixando as palavras…",
  kept: "Pronto. Os jogos neste idioma já funcionam sem internet.",
  failed: "Não foi possível salvar os jogos. Confira a conexão e o espaço livre e tente de novo.",
};

export const standalone = {
  fetching: "Baixando as palavras…",
  wordsAway: "Sem conexão. Sua jogada será feita assim que as palavras chegarem.",
  noConnection: "Sem conexão",
  moveKept: "Sua jogada está salva.",
  needsNetwork: "Esta página precisa de internet. Ela abre sozinha quando a conexão voltar.",
  offline: "Você está offline. As partidas que terminar entram nas suas estatísticas quando a conexão voltar.",
  cannotStore:
    "Este navegador não deixa salvar nada, então suas partidas duram só enquanto esta página estiver aberta.",
  ownWords: "Transforme as palavras da semana em um link e um QR code.",
  classroom: "Jogue em equipes, em uma tela grande.",
};

export const standalonePages = {
  needsScript: "Aqui o Wordnook precisa de JavaScript.",
  listsPublic: "Qualquer pessoa que abrir o site pode ler as listas dele.",
  noDailies: "Os enigmas diários deste site são jogados no próprio site, com internet.",
  cleared:
    "Você já jogou este enigma. O resultado continua valendo, mas as jogadas foram apagadas para liberar espaço.",

  makeLink: "Criar o link",
  linkReveals: "As palavras ficam dentro do link, e não em um servidor. Qualquer pessoa com o link pode lê-las.",
  linkTooLong: (length: number, most: number) =>
    `Esta lista é longa demais para um link: precisa de ${format.number(length)} caracteres, e um link pode ter ${format.number(most)}. Encurte as pistas ou divida a lista.`,
  linkDamaged: "Este link está danificado ou incompleto. Peça de novo.",
  oldBrowser: "Este navegador é antigo demais para ler uma lista. Ele ainda abre um link criado em outro.",

  toData: "Salvar, restaurar ou excluir seus dados",
  inBrowser:
    "Seu progresso fica só neste navegador. Salve-o em um arquivo para não perdê-lo ou para levá-lo a outro dispositivo.",
  save: "Salvar em um arquivo",
  restore: "Restaurar de um arquivo",
  restoreHelp: "As partidas dele se juntam às que estão aqui.",
  restored: (games: number) => `Restaurado. Partidas adicionadas: ${format.number(games)}.`,
  notProgress: "Isso não é um arquivo de progresso do Wordnook, ou está danificado. Nada foi alterado.",
  noRoom: "Este navegador não tem espaço para tudo. Guarde o arquivo.",
  sure: "Excluir deste navegador minhas partidas, estatísticas, listas e ajustes. Não é possível desfazer.",
};
