import type { Notes, Skips } from "../../codes.ts";
import type { Wording } from "../wording.ts";
import { form, format } from "./grammar.ts";

export const skips: Wording<Skips> = {
  "no-word": "não tem nenhuma palavra",
  "no-letters": "não tem letras",
  "too-long": ({ most }) => `tem mais de ${most} caracteres`,
  damaged: "tem um caractere corrompido",
  "empty-column": ({ column }) => `não tem nada na coluna ${column}`,
  duplicate: "está repetida",
  offensive: "pode ofender",
  name: "é um nome próprio",
  possessive: "é um possessivo",
  header: "é o cabeçalho",
  heading: "é um título",
  comment: "é um comentário",
  sentence: "fala da lista",
  blank: "é uma lacuna para preencher",
  letter: "faz parte do e-mail",
  address: "é um endereço",
};

export const notes: Wording<Notes> = {
  "not-utf-8":
    "O texto não está em UTF-8, por isso foi lido como Windows-1252 (Europa Ocidental). Se houver letras estranhas, ele tem outra codificação.",
  columns: ({ word, clue }) =>
    `As palavras foram tiradas da coluna ${word}${clue ? ` e as pistas, da coluna ${clue}` : ""}.`,
  "every-cell": "Cada célula foi lida como uma palavra, pois nenhuma coluna parece conter pistas.",
  "one-sheet": ({ name, others }) => `Só a aba “${name}” foi lida. As outras: ${others}.`,
  "json-pairs": "As chaves do objeto JSON foram lidas como palavras e os valores, como pistas.",
  stacked: "A cada duas linhas, a segunda foi lida como a pista da palavra acima.",
  doubtful: ({ count, first }) =>
    `Mantido, embora diferente das outras entradas: ${first.map((text) => `“${text}”`).join(", ")}${count > first.length ? "…" : "."}`,
  "several-lists": ({ count }) => `Os títulos dividem as palavras em ${count} listas. Elas foram lidas como uma só.`,
  divided: "Algumas linhas foram divididas em várias palavras.",
  "long-clues": ({ most }) => `As pistas com mais de ${most} caracteres foram encurtadas.`,
  dictionary: ({ count, keptNames }) =>
    `Parece um dicionário: ${format.number(count)} ${form(count, "entrada foi ignorada", "entradas foram ignoradas")} (${keptNames ? "" : "nomes próprios, possessivos e "}palavras ofensivas).`,
  language: ({ language }) => `As palavras parecem estar em ${format.language(language)}.`,
  "other-language": ({ declared }) =>
    `O arquivo diz estar em ${format.language(declared)}, mas as palavras não parecem estar.`,
  "bad-language": ({ tag }) => `O idioma do arquivo, “${tag}”, não é um código de idioma.`,
  "unknown-language": "Não foi possível identificar o idioma pelas palavras.",
};
