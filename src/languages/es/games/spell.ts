import { usingHints } from "../grammar.ts";

export const board = {
  title: "Dictado",
  opening: "Escribe la palabra.",
  field: "Tu respuesta",
  check: "Comprobar",
  again: "Oír otra vez",
  slower: "Más lento",
  cover: "Tapar la palabra",
  lookAgain: "Mirar otra vez",
  noVoice: "Este dispositivo no tiene voz en este idioma, así que mira la palabra.",
  noScript: "Sin JavaScript no se puede oír la palabra, así que mírala.",
  apostrophe: "apóstrofo",
  hyphen: "guion",
  edits: { right: "bien", wrong: "cámbiala", extra: "sobra", missing: "falta una" },
  nearly: "¡Casi! Mira las marcas y prueba otra vez.",
  tryAgain: "Buen intento. Mira las marcas y prueba otra vez.",
  startsWith: (start: string) => `Empieza por «${start}».`,
  knewIt: (word: string) => `¡Sabes escribir «${word}»!`,
  won: (word: string) => `Sí, es «${word}».`,
  lost: (word: string) => `Se escribe «${word}».`,
  comesBack: "Volverá a salir para que la practiques.",
  solved: (attempts: number, hints: number) =>
    `${attempts === 1 ? "Escrita a la primera" : "Escrita a la segunda"}${usingHints(hints)}`,
};

export const about = {
  summary: "Escucha la palabra y escríbela.",
  rules: [
    "Escucha la palabra, lee su pista o mírala hasta que empieces a escribir. Luego escríbela, con sus tildes, apóstrofos y guiones.",
    "Tienes dos intentos. Si fallas, las marcas te dicen dónde mirar.",
    "Cada palabra vuelve hasta que la escribas a la primera y sin ayuda.",
  ],
  winsBy: "Victorias por intentos y ayudas",
  needs: "El dictado necesita una palabra con al menos una letra.",
};

export const ways = {
  label: "Tipo de dictado",
  hear: "Oír la palabra",
  clue: "Leer la pista",
  look: "Mirar y tapar",
};

export const worksheet = {
  kind: "Mira, tapa, escribe, comprueba",
  instruction: "Lee la palabra en voz alta. Tápala, escríbela, compruébala y marca la casilla.",
  look: "Mira y tapa",
  write: "Escribe y comprueba",
};

export const terminal = {
  look: "Mira la palabra. Se tapa cuando empiezas a escribir.",
  noVoice: "Una terminal no tiene voz, así que mira la palabra. Se tapa cuando empiezas a escribir.",
  covered: "(tapada)",
  fromClue: "¿Qué palabra es?",
};
