import { format } from "./grammar.ts";

export const keeping = {
  title: "¿Sin conexión?",
  offer: "Guarda los juegos en este dispositivo y funcionarán sin red.",
  keep: "Guardar para jugar sin conexión",
  working: "Descargando las palabras…",
  kept: "Guardado. Los juegos en este idioma ya funcionan sin red.",
  failed: "No se pudieron guardar los juegos. Comprueba la conexión y el espacio libre, y vuelve a intentarlo.",
};

export const standalone = {
  fetching: "Descargando las palabras…",
  wordsAway: "Sin conexión. Tu jugada se hará en cuanto lleguen las palabras.",
  noConnection: "Sin conexión",
  moveKept: "Tu jugada está guardada.",
  needsNetwork: "Esta página necesita la red. Se abrirá sola cuando vuelva la conexión.",
  offline: "Estás sin conexión. Las partidas que termines se sumarán a tus estadísticas cuando vuelva la red.",
  cannotStore: "Este navegador no deja guardar nada, así que tus partidas durarán solo lo que esta página.",
  ownWords: "Convierte las palabras de esta semana en un enlace y un código QR.",
  classroom: "Juega por equipos, en una pantalla grande.",
};

export const standalonePages = {
  needsScript: "Aquí Wordnook necesita JavaScript.",
  listsPublic: "Cualquiera que pueda abrir el sitio puede leer sus listas.",
  noDailies: "Los acertijos diarios de este sitio se juegan en el propio sitio, con conexión.",
  cleared: "Ya jugaste este acertijo. El resultado aún cuenta, pero las jugadas se eliminaron para liberar espacio.",

  makeLink: "Crear el enlace",
  linkReveals: "Las palabras van dentro del enlace, no en un servidor. Cualquiera que tenga el enlace puede leerlas.",
  linkTooLong: (length: number, most: number) =>
    `Esta lista es demasiado larga para un enlace: necesita ${format.number(length)} caracteres, y un enlace admite ${format.number(most)}. Acorta las pistas o divide la lista.`,
  linkDamaged: "Este enlace está dañado o incompleto. Pídelo otra vez.",
  oldBrowser: "Este navegador es demasiado antiguo para leer una lista. Sí puede abrir un enlace creado en otro.",

  toData: "Guardar, restaurar o eliminar tus datos",
  inBrowser:
    "Tu progreso se guarda solo en este navegador. Guárdalo en un archivo para no perderlo o para llevarlo a otro dispositivo.",
  save: "Guardar en un archivo",
  restore: "Restaurar desde un archivo",
  restoreHelp: "Sus partidas se suman a las que hay aquí.",
  restored: (games: number) => `Restaurado. Partidas añadidas: ${format.number(games)}.`,
  notProgress: "No es un archivo de progreso de Wordnook, o está dañado. No se cambió nada.",
  noRoom: "En este navegador no cabe todo. Conserva el archivo.",
  sure: "Eliminar del navegador mis partidas, estadísticas, listas y ajustes. No se puede deshacer.",
};
