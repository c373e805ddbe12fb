import type { Faults, OtherFile, Skips, Thing } from "../../codes.ts";
import type { WordChoice } from "../../engine/lists.ts";
import type { GameName } from "../../games/rules.ts";
import { listTitle, type Wording, worded } from "../wording.ts";
import { form, format, plural } from "./grammar.ts";
import { games, listTitles } from "./names.ts";
import { play } from "./play.ts";
import { skips } from "./reading.ts";

const THINGS: Record<Thing, string> = {
  game: "Essa partida",
  review: "A análise desta partida",
  list: "Essa lista",
  challenge: "Esse desafio",
  room: "Essa sala",
  player: "Esse jogador",
  class: "Essa turma",
  pupil: "Esse estudante",
  assignment: "Essa tarefa",
  calendar: "Esse calendário",
  page: "Essa página",
  route: "Essa rota",
  item: "Esse item",
};

const KEPT: Record<Faults["too-many"]["things"], [things: string, one: string]> = {
  lists: ["listas", "uma"],
  rooms: ["salas", "uma"],
  challenges: ["desafios", "um"],
  classes: ["turmas", "uma"],
};

const LEVELS = { easy: "de nível fácil", medium: "de nível médio", hard: "de nível difícil" };

const COPY = "Copie e cole as palavras, ou salve-as como texto simples.";
const SAVE = "Salve ou exporte como .xlsx ou CSV.";

const OTHER_FILES: Record<OtherFile, [kind: string, advice: string]> = {
  pdf: ["um PDF", COPY],
  rtf: ["um documento RTF", COPY],
  picture: ["uma imagem", "Digite as palavras ou copie-as com o reconhecimento de texto do celular."],
  "old-office": [
    "um arquivo do Office antigo (.xls, .doc) ou protegido por senha",
    "Salve como .xlsx, CSV ou texto simples, sem senha.",
  ],
  affix: ["o arquivo de regras de um dicionário Hunspell (.aff)", "As palavras estão no arquivo .dic que o acompanha."],
  powerpoint: ["uma apresentação do PowerPoint", COPY],
  xlsb: ["uma planilha binária (.xlsb)", SAVE],
  ods: ["uma planilha OpenDocument (.ods)", SAVE],
  opendocument: ["um arquivo OpenDocument", COPY],
  apkg: ["um pacote do Anki", "No Anki, escolha Arquivo, Exportar, “Notas em texto puro”."],
  iwork: ["um documento do Numbers ou do Pages", "Exporte como .xlsx, CSV ou texto simples."],
  zip: ["um arquivo zip ou uma planilha corrompida", "Descompacte ou salve de novo como .xlsx ou CSV."],
  markup: ["uma página da web ou um documento XML diferente de KVTML", COPY],
  binary: [
    "um arquivo binário, ou UTF-16 sem marca de ordem de bytes",
    "Salve as palavras como texto UTF-8, CSV ou .xlsx, ou informe a codificação.",
  ],
};

const TROUBLES = { missing: "arquivo ou pasta inexistente", folder: "é uma pasta", forbidden: "permissão negada" };

const size = (bytes: number) =>
  bytes < 2 ** 20 ? `${format.number(bytes / 2 ** 10)} kB` : `${format.number(bytes / 2 ** 20)} MB`;

function limit({ measure, most }: Faults["list-too-large"]): string {
  const count = format.number(most);
  return {
    bytes: size(most),
    unpackedBytes: `${size(most)} depois de descompactada`,
    entries: `${count} entradas`,
    sheetRows: `${count} linhas por aba`,
    cells: `${count} células`,
    parts: `${count} partes por arquivo`,
    stored: `${size(most)} de palavras e pistas`,
    offline: `${count} palavras por arquivo offline`,
  }[measure];
}

function noWordFor({ game, level, length }: WordChoice & { game: GameName }): string {
  const wanted = ["palavra", level && LEVELS[level], length && `com ${plural(length, "letra")}`];
  return `nenhuma ${wanted.filter(Boolean).join(" ")} que sirva para o jogo ${games[game].board.title}`;
}

const damagedWorkbook = (cause: string) => `A planilha está corrompida (${cause}). Salve-a de novo ou use CSV.`;

export const problems: Wording<Omit<Faults, "refused">> = {
  "stale-turn": ({ turn }) => `A partida está na jogada ${turn}. Confira de novo antes de jogar.`,
  "stale-list":
    "Esta lista mudou depois que você a abriu. Sua versão está abaixo e não foi salva. Salve-a como nova lista ou substitua as palavras mais recentes.",
  "too-many-moves": ({ most }) => `Uma partida pode ter no máximo ${most} jogadas. Desista para ver a palavra.`,
  "future-date": ({ date }) => `O dia ${date} ainda não começou em lugar nenhum.`,
  "game-not-over": "A análise fica disponível quando a partida acaba.",
  "coach-busy": "O treinador está ocupado. Tente de novo daqui a pouco.",
  "not-found": ({ thing }) => `${THINGS[thing]} não existe.`,
  "too-many": ({ things, most }) =>
    `Você pode ter no máximo ${most} ${KEPT[things][0]}. Exclua ${KEPT[things][1]} primeiro.`,
  "storage-full/lists": ({ most }) =>
    `Suas listas podem ocupar no máximo ${size(most)} ao todo. Exclua ou encurte uma primeiro.`,
  "storage-full/games": ({ most }) =>
    `Suas partidas atingiram o limite de ${size(most)} por pessoa. Baixe seus dados e exclua-os para continuar jogando.`,
  "wrong-code": "Esse código está errado, já foi usado ou expirou. Gere um novo no outro dispositivo.",

  "no-playable-word/none-missed": "Não há mais palavras que você errou para repetir.",
  "no-playable-word/no-clues": "Para jogar assim, é preciso ter pistas, e estas palavras não têm nenhuma.",
  "no-playable-word/no-letters": "A palavra não tem letras.",
  "no-playable-word/too-long": ({ most }) => `A palavra tem mais de ${most} caracteres.`,
  "no-playable-word/in-grid": ({ most }) => `Um caça-palavras precisa de uma palavra de 2 a ${most} letras.`,
  "no-playable-word/unsuited": ({ game }) => games[game].about.needs,
  "no-playable-word/in-levels": ({ lengths: [least, most], ...choice }) =>
    `A lista do Wordnook não tem ${noWordFor(choice)}. As palavras dela têm de ${least} a ${most} letras.`,
  "no-playable-word/in-list": ({ list, ...choice }) =>
    `A lista “${listTitle({ listTitles }, list)}” não tem ${noWordFor(choice)}.`,

  "room-locked": "Esta sala está trancada. Peça a quem a criou para destrancá-la.",
  "removed-from-room": "Quem criou esta sala removeu você dela.",
  "room-ended": "Esta sala foi encerrada.",
  "room-full": ({ most }) => `Esta sala está cheia: cabem ${most} participantes.`,
  "name-taken": "Alguém nesta sala já usa esse apelido. Tente outro.",
  "invalid-name/length": ({ most }) =>
    `O apelido precisa ter pelo menos uma letra ou um número, e no máximo ${most} caracteres.`,
  "invalid-name/offensive": "Escolha outro apelido, por favor.",

  "too-many/in-class": ({ things, most }) =>
    ({
      pupils: `Uma turma pode ter no máximo ${most} estudantes.`,
      groups: `Uma turma pode ter no máximo ${most} grupos. O que vem depois de um nome, na mesma linha, é lido como o grupo.`,
      assignments: `Uma turma pode guardar no máximo ${most} tarefas. Exclua uma antiga primeiro.`,
    })[things],
  "wrong-code/card": "Esse código não funciona. Confira cada letra ou fale com sua professora ou seu professor.",
  "wrong-code/link": "Esse não é o link privado de uma turma deste dispositivo.",
  "invalid-name/in-class": ({ name, most }) =>
    `“${name}” não serve: um nome precisa de uma letra ou um número, e de no máximo ${most} caracteres.`,
  "name-taken/in-class": ({ name }) =>
    `Haveria dois estudantes com o nome “${name}”. Acrescente uma inicial, para que cada um ache o seu.`,
  "invalid-request/no-pupils": "Ninguém foi indicado. Digite ou escolha pelo menos um nome.",
  "invalid-request/week-order": ({ week }) =>
    `“${week}” precisa começar depois da semana anterior. Mude ou apague a data.`,
  "invalid-request/no-lists": "Escolha as listas de pelo menos um grupo.",
  "unreadable-list/groups":
    "A segunda coluna não parece ser de grupos: quase todo estudante teria o seu. Cole só os primeiros nomes, ou ponha uma linha como “Azul:” acima de cada grupo.",
  "invalid-request/due": ({ from, due }) =>
    `A entrega não pode ser em ${format.date(due)}, antes do início em ${format.date(from)}.`,
  "invalid-request/assignment-game": ({ game }) => `Esta tarefa é do jogo ${games[game].board.title}.`,
  "list-too-large/assignment": ({ title, most }) =>
    `Uma tarefa aceita no máximo ${most} palavras, e “${title}” tem mais.`,
  "assignment-done": "Esta tarefa já foi concluída.",
  "not-for-pupils":
    "Há uma sessão de estudante aberta, e isto não é para estudantes. Os resultados ficam com quem dá a aula.",
  "class-device":
    "Este dispositivo é de uma turma. Estudante: toque primeiro no seu nome. Docente: recupere o dispositivo abaixo dos nomes.",

  "invalid-request/field": ({ field }) => `“${field}” está faltando ou não pode ter esse valor.`,
  "invalid-request/type": ({ field, expected, orElse }) =>
    `“${field}” deve ser ${expected === "number" ? "um número inteiro" : "um texto"}${orElse ? ` ou ${orElse}` : ""}.`,
  "invalid-request/too-big": ({ field, most }) => `“${field}” deve ser no máximo ${most}.`,
  "invalid-request/too-small": ({ field, least }) => `“${field}” deve ser no mínimo ${least}.`,
  "invalid-request/too-long": ({ field, most }) => `“${field}” pode ter no máximo ${most} caracteres.`,
  "invalid-request/choice": ({ field, choices }) => `“${field}” deve ser ${format.either(choices)}.`,
  "invalid-request/time-zone": ({ field }) => `“${field}” deve ser um fuso horário da IANA, como America/Sao_Paulo.`,
  "invalid-request/body": "A solicitação não tem os campos que este endereço espera.",
  "invalid-request/clash": ({ first, second }) =>
    `“${first}” escolhe a palavra, então não pode ser usado com “${second}”.`,
  "invalid-request/option-in-room": ({ option }) =>
    `Todo mundo na sala joga com as mesmas regras, então não é possível definir “${option}”.`,
  "invalid-request/foreign-option": ({ game, option }) =>
    `O jogo ${games[game].board.title} não tem a opção “${option}”.`,
  "invalid-request/no-daily": ({ game }) => `O jogo ${games[game].board.title} não tem enigma diário.`,
  "invalid-request/date": ({ text }) => `“${text}” não é uma data. Escreva no formato AAAA-MM-DD.`,
  "invalid-request/level": ({ list, level }) => `A lista “${list}” não tem palavras ${LEVELS[level]}.`,
  "invalid-request/challenge-game": ({ game }) => `Este desafio é do jogo ${games[game].board.title}.`,
  "invalid-request/room-game": ({ game }) => `Esta sala é do jogo ${games[game].board.title}.`,
  "invalid-request/long-clue": ({ most }) => `A pista tem mais de ${most} caracteres.`,
  "invalid-request/language": ({ tag }) => `“${tag}” não é um código de idioma. Use um como pt-BR, en ou es.`,
  "invalid-request/damaged-form": "O formulário chegou corrompido. Envie de novo.",
  "invalid-request/retry": "As palavras que você errou só podem ser repetidas no mesmo jogo e com a mesma lista.",
  "invalid-request/unconfirmed": "Nada foi excluído: marque a caixa primeiro.",
  "invalid-request/unknown-language": "Não dá para saber o idioma pela grafia. Escolha um, por favor.",
  "invalid-request/rows-left-out":
    "A lista ainda não foi salva: uma linha que você digitou ou marcou foi ignorada. Corrija-a, ou salve de novo para continuar sem ela.",
  "invalid-request/column": ({ name, headings, most }) =>
    `A coluna “${name}” não existe. Escolha ${headings ? `${headings} ou ` : ""}um número ${most ? `de 1 a ${most}` : "a partir de 1"}.`,
  "invalid-request/encoding": ({ name }) => `A codificação “${name}” não existe. Use uma como utf-8 ou windows-1251.`,
  "invalid-request/separator": ({ name }) =>
    `“${name}” não é um separador. Use um caractere, ou então tab, comma, semicolon, space ou none.`,
  "invalid-request/sheet": ({ name, sheets }) => `A aba “${name}” não existe. Escolha uma destas: ${sheets}.`,
  "invalid-request/versions": ({ most }) => `A quantidade de versões deve ser um número inteiro de 1 a ${most}.`,

  "list-too-large": (over) => `A lista passa do limite de ${limit(over)}. Divida-a em listas menores.`,
  "unreadable-list/empty": ({ first }) =>
    `A lista não tem palavras.${first ? ` A linha ${first.line}, “${first.text}”, ${worded<Skips>(skips, first)}.` : ""}`,
  "unreadable-list/other-file": ({ kind }) =>
    `Isto é ${OTHER_FILES[kind][0]}, e não um arquivo de texto ou uma planilha que possamos ler. ${OTHER_FILES[kind][1]}`,
  "unreadable-list/path": ({ path, trouble, cause }) =>
    `Não foi possível ler ${path}: ${trouble ? TROUBLES[trouble] : cause}.`,
  "unreadable-list/json": ({ cause }) => `Parece JSON, mas não é válido: ${cause}.`,
  "unreadable-list/kvtml": ({ cause, line }) => `Não foi possível ler este arquivo KVTML: ${cause} na linha ${line}.`,
  "unreadable-list/kvtml-depth": ({ line }) =>
    `Não foi possível ler este arquivo KVTML: há tags aninhadas demais na linha ${line}.`,
  "unreadable-list/workbook": ({ cause }) => damagedWorkbook(cause),
  "unreadable-list/document": ({ cause }) =>
    `O documento do Word está corrompido (${cause}). Salve-o de novo ou cole as palavras.`,
  "unreadable-list/cell-address": damagedWorkbook("uma célula não tem endereço válido"),

  "worksheet-too-large/words": ({ most, count }) =>
    `Uma folha de atividades aceita no máximo ${most} palavras, e esta lista tem ${format.number(count)}.`,
  "worksheet-too-large/versions": ({ most }) =>
    `Uma lista deste tamanho pode ser impressa em no máximo ${form(most, "uma versão", `${most} versões`)}.`,
  "unprintable-text": ({ part, text, character, codePoint, backwards }) => {
    const where = { word: "a palavra", clue: "a pista de", title: "o título" }[part];
    const named = `“${character}” (${codePoint})`;
    const cause = backwards
      ? `${named} se escreve da direita para a esquerda, o que as folhas de atividades não permitem`
      : `a fonte da folha de atividades não tem ${named}`;
    return `Não é possível imprimir ${where} “${text}”: ${cause}.`;
  },

  "invalid-json": "O corpo da solicitação não é um JSON válido.",
  "unsupported-media-type": "Envie o corpo com “Content-Type: application/json”.",
  "body-too-large": ({ bytes }) => `A solicitação passa do limite de ${size(bytes)}.`,
  unauthorized: "Envie um token de jogador como “Authorization: Bearer TOKEN”. POST /api/v1/players cria um.",
  "cookies-needed": play.cookiesNeeded,
  "cross-site": "Esta solicitação veio de outro site, por isso não foi atendida.",
  "rate-limited": ({ seconds }) => `Muitas tentativas. Aguarde ${plural(seconds, "segundo")}.`,
  "too-many-streams": "Há muitos placares ao vivo abertos. Feche um primeiro.",
  "teacher-key-needed":
    "Para criar listas, salas e turmas aqui, é preciso ter a chave de docente, e ela não foi informada ou está errada.",
  "too-costly/time":
    "A operação demorou demais e foi interrompida. Tente uma lista menor ou salve o arquivo de novo como texto simples ou CSV.",
  "too-costly/memory":
    "A operação exigiu memória demais e foi interrompida. Tente uma lista menor ou salve o arquivo de novo como texto simples ou CSV.",
  busy: "O servidor está sobrecarregado. Tente de novo daqui a pouco.",
  unavailable: "O banco de dados está indisponível no momento. Tente de novo daqui a pouco.",
  "internal-error": "Algo deu errado no servidor.",
};
