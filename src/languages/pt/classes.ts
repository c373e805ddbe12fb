import { plural } from "./grammar.ts";

// Classes, as their teachers and pupils see them.

export const classes = {
  title: "Turmas",
  make: "Criar uma turma",
  pitch: "Passe as tarefas do ano todo e veja quem tem dificuldade com quais palavras. Ninguém precisa de conta.",
  name: "Nome da turma",
  makeIt: "Criar a turma",
  navigation: "Turma",
  tabs: {
    progress: "Progresso",
    words: "Palavras difíceis",
    assignments: "Tarefas",
    pupils: "Estudantes",
    settings: "Gerenciar",
  },
  back: "Voltar",
  print: "Imprimir",
  save: "Salvar",
  saved: "Salvo.",
  openRoom: "Abrir uma sala para esta turma",
  roomFor: "Quem joga",
  anyone: "Qualquer pessoa, com um apelido",
  roomHelp: "Os estudantes de uma turma veem a sala na página de tarefas, e os resultados se juntam aos da turma.",
  keepWarning:
    "Guarde uma cópia do link privado. Se este navegador esquecer a turma, o link é o único jeito de voltar.",
  keepNow: "Guardar agora",
  link: "Link privado",
  linkTo: (name: string) => `Link privado: ${name}`,
  linkHelp:
    "Ele abre a turma em qualquer dispositivo, com todos os nomes e resultados. Passe-o a colegas, nunca a estudantes.",
  linkUnknown: "Este navegador não tem o link. Abra aqui a sua cópia ou substitua o link.",
  showLink: "Ver, imprimir ou substituir o link",
  keepHelp: "Imprima esta página ou envie o link para o seu e-mail.",
  haveKept: "Já guardei uma cópia",
  newLink: "Substituir o link",
  sureOfNewLink: "O link antigo deixará de funcionar para todos. O navegador que criou a turma ainda poderá abri-la.",
  expires: (date: string) => `Se ninguém alterar nada nem jogar até lá, esta turma será excluída em ${date}.`,
  sure: "Excluir esta turma, com os estudantes e todos os resultados. Não é possível desfazer.",
  delete: "Excluir a turma",
  goWithData: "As turmas que você criou também serão excluídas, com todos os resultados:",
};

export const roster = {
  names: "Primeiros nomes ou apelidos dos estudantes",
  namesHelp:
    "Um por linha. Para formar grupos, ponha uma linha como “Azul:” acima de cada um, ou cole duas colunas de uma planilha: nome e grupo.",
  name: "Nome",
  group: "Grupo",
  groupHelp: "Escolha um ou digite um novo. Deixe vazio para ficar sem grupo.",
  noGroup: "Sem grupo",
  ungrouped: "Quem está sem grupo só recebe as tarefas da turma toda.",
  noHomework: "Não há tarefas programadas para este grupo:",
  groupSize: (group: string, pupils: number) => `${group} (${plural(pupils, "estudante")})`,
  moveTo: "Passar os nomes marcados para",
  move: "Mudar de grupo",
  add: "Adicionar estudantes",
  addThem: "Adicionar",
  card: "Cartão de acesso",
  cards: "Cartões de acesso",
  cardsHelp: "Recorte-os. Quem tiver um cartão pode jogar com aquele nome.",
  printCards: "Imprimir os cartões de acesso",
  printCard: "Imprimir de novo",
  scanOrType: (address: string) => `Escaneie o quadrado, ou acesse ${address} e digite`,
  newCard: "Substituir o cartão",
  newCardHelp: "Cartão perdido? Um novo cancela o antigo e mantém todo o progresso.",
  sure: (name: string) => `Excluir ${name}, com todos os resultados que obteve. Não é possível desfazer.`,
  delete: "Excluir da turma",
};

export const devices = {
  title: "Dispositivos da turma",
  help: "Neles, cada estudante toca no próprio nome e não precisa de cartão. Eles mostram os nomes, mas nenhum resultado.",
  getCode: "Adicionar dispositivos",
  scanOrType: (address: string) => `Em cada dispositivo, escaneie isto, ou acesse ${address} e digite`,
  lasts: (minutes: number) => `O código vale por ${plural(minutes, "minuto")}. Não mostre à turma.`,
  useThis: "Usar este mesmo dispositivo",
  willShow: (name: string) =>
    `Este dispositivo vai mostrar os nomes da turma “${name}”, e quem o usar poderá tocar em qualquer um.`,
  sure: "Este navegador não abrirá minhas turmas e listas até eu colar o link privado. Eu o guardei e vou apagar o histórico.",
  mark: "Usar como dispositivo da turma",
  forget: "Esquecer todos os dispositivos",
  forgotten: "Nenhum dispositivo mostra mais os nomes.",
  takeBack: "Para docentes: recuperar este dispositivo",
  takeBackHelp: "Cole o link privado da turma. O dispositivo deixará de mostrar nomes.",
};

export const assignments = {
  one: "Tarefa",
  setOne: "Passar uma lista como tarefa",
  setFor: (name: string) => `Passar como tarefa para ${name}`,
  wordsHelp: (words: number) =>
    `Suas listas são usadas inteiras. As do Wordnook fornecem até ${plural(words, "palavra")}.`,
  who: "Para",
  everyone: "A turma toda",
  onlyThese: "Ou só para alguns estudantes",
  inRoom: "Uma sala",
  from: "Início",
  due: "Entrega",
  done: "Concluíram",
  setIt: "Passar a tarefa",
  wasSet: (count: number) => `${plural(count, "tarefa criada", "tarefas criadas")}.`,
  now: "Em andamento",
  coming: "Próximas",
  past: "Anteriores",
  someLeftOut: "Algumas ficam de fora",
  kept: (game: string, words: number) => `${game}, com ${plural(words, "palavra")}. Editar a lista não muda a tarefa.`,
  sure: "Excluir esta tarefa, com todos os resultados dela.",
  deleteComing: "Excluir todas as próximas",
  sureOfComing: (count: number) => `Excluir ${plural(count, "tarefa")} que ninguém pode ver ainda.`,
};

export const term = {
  title: "Programar um trimestre",
  howTo:
    "Salve as listas do trimestre a partir de um só arquivo, como uma planilha com as colunas Semana, Azul e Verde.",
  again:
    "Se você programar estas semanas de novo, as que ninguém começou mudam de data e recebem as palavras que você corrigiu.",
  importLists: "Importar as listas de um trimestre",
  setFor: (name: string) => `Programá-las para ${name}`,
  choice: (first: string, weeks: number) => `${first} (${plural(weeks, "semana")})`,
  who: "Quem recebe quais listas",
  theseLists: "Estas listas",
  nothing: "Nenhuma",
  dates: "Quando começa cada semana",
  datesHelp: "Uma semana sem data vem logo após a anterior. Só informe a data depois de um recesso.",
  days: "Dias até a entrega",
  daysHelp: "A partir de segunda, 4 é sexta e 6 é domingo.",
  setIt: (weeks: number) => `Programar ${plural(weeks, "semana")}`,
};

export const progress = {
  nothingYet: "Nenhuma tarefa começou ainda",
  checkPupils: (pupils: number) => `Conferir os nomes e os grupos (${plural(pupils, "estudante")})`,
  grid: "Palavras acertadas de primeira, em porcentagem",
  byWeek: "Semana a semana",
  overall: "Total",
  atLeast: (percent: string) => `${percent} ou mais`,
  below: (percent: string) => `menos de ${percent}`,
  notBegun: "não começou",
  knew: (known: number, asked: number) => `sabia ${known} de ${asked}`,
  knewSoFar: (known: number, asked: number, size: number) =>
    `sabia ${known} de ${asked}, com ${size - asked} por fazer`,
  outcomes: { known: "sabia", helped: "acertou com ajuda", missed: "errou", unfinished: "não terminou" },
  hardest: "As palavras mais difíceis até agora",
  hardestOfWeek: (date: string) => `As palavras mais difíceis da semana de ${date}`,
  noMisses: "Ninguém errou nenhuma palavra.",
  notKnown: "Não sabiam",
  wrote: "O que foi escrito",
  makeList: "Fazer uma lista com elas",
  worksheet: (paper: string) => `Folha de atividades (${paper})`,
  practiceTitle: (date: string) => `Palavras para praticar, ${date}`,
};

/** One pupil's. */
export const record = {
  overall: (known: number, asked: number, percent: string) =>
    `Acertou de primeira ${known} de ${plural(asked, "palavra")} (${percent}).`,
  untried: (words: number) => `Ainda sem tentativa: ${plural(words, "palavra")}.`,
  toLearn: "Palavras que falta aprender",
  noneToLearn: "Por enquanto, nenhuma.",
  earlier: "E de antes:",
  learnt: "Errou no começo e acertou depois:",
  week: "Semana de",
  misses: "O que não sabia, e o que escreveu",
  forParents: "Uma página para a família",
  reportTitle: (name: string) => `Como ${name} está indo`,
  advice: "Pratiquem algumas por dia: olhar a palavra, cobrir, escrever e conferir.",
  lately: "As últimas tarefas",
};

/** For pupils. */
export const homework = {
  title: "Minhas tarefas",
  code: "Digite o código do seu cartão",
  codeHelp: "Ou escaneie o quadrado do cartão com a câmera.",
  signIn: "Entrar",
  tapName: "Toque no seu nome",
  useCode: "Usar um código",
  hello: (name: string) => `Olá, ${name}!`,
  nextPupil: "Próxima pessoa",
  signOut: "Sair",
  refresher: "Palavras para revisar",
  due: (day: string) => `Para ${day}`,
  dueToday: "Para hoje",
  wasDue: (day: string) => `Era para ${day}`,
  progress: (asked: number, size: number) => `Você fez ${asked} de ${plural(size, "palavra")}`,
  roomIsOpen: (game: string) => `Sua turma está jogando ${game} agora.`,
  roomAt: (address: string) => `Acesse ${address} e toque em Entrar.`,
  allDone: "Tudo feito. Muito bem!",
  nothingDue: "Nada para fazer agora.",
  older: (count: number) => `Tarefas antigas (${count})`,
  back: "Voltar às minhas tarefas",
};
