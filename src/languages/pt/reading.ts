import type { Notes, Skips, Suspect } from "../../codes.ts";
import type { Wording } from "../wording.ts";
import { form, format } from "./grammar.ts";

export const skips: Wording<Skips> = {
  "no-word": "não tem nenhuma palavra",
  "no-letters": "não tem letras",
  "too-long": ({ most }) => `tem mais de ${most} caracteres`,
  damaged: "tem um caractere corrompido",
  markdown: "é Markdown",
  "not-text": "não é texto",
  "no-field": ({ name }) => `não tem um campo chamado “${name}”`,
  "empty-column": ({ column }) => `não tem nada na coluna ${column}`,
  duplicate: "está repetida",
  offensive: "pode ofender",
  name: "é um nome próprio",
  possessive: "é um possessivo",
  header: "é o cabeçalho",
  heading: "é um título",
  comment: "é um comentário",
  sentence: "parece uma frase",
  "in-sentence": "faz parte de uma frase",
  blank: "é uma lacuna para preencher",
  "mail-header": "é um cabeçalho de e-mail",
  greeting: "é uma saudação",
  signature: "faz parte da assinatura",
  address: "é um endereço",
};

const SUSPECTS: Record<Suspect, string> = {
  mixed: "ser UTF-8 misturado com outra codificação",
  "cyrillic-or-greek": "ser cirílico (windows-1251, koi8-r) ou grego (windows-1253)",
  turkish: "ser turco (windows-1254), se não for islandês",
  "central-european": "ser da Europa Central (windows-1250, iso-8859-2)",
  "dos-or-mac": "ter vindo do DOS (cp850) ou de um Mac antigo (macintosh)",
};

const CARD_ENDS = { ";": "O ponto e vírgula foi lido", "|": "A barra vertical foi lida", ",": "A vírgula foi lida" };

export const notes: Wording<Notes> = {
  "not-utf-8": ({ suspect }) =>
    `O texto não está em UTF-8, por isso foi lido como Windows-1252 (Europa Ocidental).${suspect ? ` Ele tem caracteres estranhos e pode ${SUSPECTS[suspect]}.` : ""}`,
  garbled: "Algumas letras parecem corrompidas, como em “Ã©”. Exporte a lista de novo no programa em que foi escrita.",
  columns: ({ word, clue }) =>
    `As palavras foram tiradas da coluna ${word}${clue ? ` e as pistas, da coluna ${clue}` : ""}.`,
  "every-cell": "Cada célula foi lida como uma palavra, pois nenhuma coluna parece conter pistas.",
  "one-sheet": ({ name, others }) => `Só a aba “${name}” foi lida. As outras: ${others}.`,
  "first-language": "As palavras foram tiradas do primeiro idioma.",
  "json-pairs": "As chaves do objeto JSON foram lidas como palavras e os valores, como pistas.",
  "json-lists": ({ names }) => `As palavras foram tiradas destas listas do JSON: ${names}.`,
  cards: ({ end }) => `${CARD_ENDS[end]} como o fim de cada cartão.`,
  stacked: "A cada duas linhas, a segunda foi lida como a pista da palavra acima.",
  sentences: "As linhas que parecem frases ficaram de fora. Sem separador, cada linha é uma entrada.",
  "label-line": "Linhas como “Rótulo: um, dois, três” foram lidas como um título e suas palavras.",
  "two-items": "Dois itens na mesma linha foram lidos como duas palavras, e não como palavra e pista.",
  "spaced-words": "Uma linha com apenas espaços entre as palavras foi lida como palavras separadas.",
  "long-clues": ({ most }) => `As pistas com mais de ${most} caracteres foram encurtadas.`,
  dictionary: ({ count, keptNames }) =>
    `Parece um dicionário: ${format.number(count)} ${form(count, "entrada foi ignorada", "entradas foram ignoradas")} (${keptNames ? "" : "nomes próprios, possessivos e "}palavras ofensivas).`,
  language: ({ language }) => `As palavras parecem estar em ${format.language(language)}.`,
  "bad-language": ({ tag }) => `O idioma do arquivo, “${tag}”, não é um código de idioma.`,
  "unknown-language": "Não foi possível identificar o idioma pelas palavras.",
};
