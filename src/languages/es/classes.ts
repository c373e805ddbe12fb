import { plural } from "./grammar.ts";

// Classes, as their teachers and pupils see them.

export const classes = {
  title: "Clases",
  make: "Crear una clase",
  pitch: "Pon tareas para todo el curso y mira qué palabras le cuestan a cada estudiante. Nadie necesita una cuenta.",
  name: "Nombre de la clase",
  makeIt: "Crear la clase",
  navigation: "Clase",
  tabs: {
    progress: "Progreso",
    words: "Palabras difíciles",
    assignments: "Tareas",
    pupils: "Estudiantes",
    settings: "Gestionar",
  },
  back: "Volver",
  print: "Imprimir",
  save: "Guardar",
  saved: "Guardado.",
  openRoom: "Abrir una sala para esta clase",
  roomFor: "Quién juega",
  anyone: "Cualquiera, con un apodo",
  roomHelp:
    "Los estudiantes de una clase ven la sala en su página de tareas, y los resultados se suman a los de la clase.",
  keepWarning: "Guarda una copia del enlace privado. Si este navegador olvida la clase, es la única forma de volver.",
  keepNow: "Guardarlo ahora",
  link: "Enlace privado",
  linkTo: (name: string) => `Enlace privado de ${name}`,
  linkHelp:
    "Abre la clase en cualquier dispositivo, con todos los nombres y resultados. Compártelo con colegas, nunca con estudiantes.",
  linkUnknown: "Este navegador no tiene el enlace. Abre aquí tu copia o reemplaza el enlace.",
  showLink: "Ver, imprimir o reemplazar el enlace",
  keepHelp: "Imprime esta página o envíate el enlace.",
  haveKept: "Ya guardé una copia",
  newLink: "Reemplazar el enlace",
  sureOfNewLink:
    "El enlace anterior dejará de funcionar para todos. El navegador que creó la clase podrá seguir abriéndola.",
  expires: (date: string) => `Si antes nadie la modifica ni juega en ella, esta clase se eliminará el ${date}.`,
  sure: "Eliminar esta clase, con sus estudiantes y todos sus resultados. No se puede deshacer.",
  delete: "Eliminar la clase",
  goWithData: "También se eliminan las clases que creaste, con todos sus resultados:",
};

export const roster = {
  names: "Nombres o apodos de tus estudiantes",
  namesHelp:
    "Uno por línea. Para hacer grupos, pon una línea como «Rojo:» encima de cada uno, o pega dos columnas de una hoja de cálculo: nombre y grupo.",
  name: "Nombre",
  group: "Grupo",
  groupHelp: "Elige uno o escribe uno nuevo. Déjalo vacío para no asignar grupo.",
  noGroup: "Sin grupo",
  ungrouped: "Quien no tiene grupo solo recibe las tareas de toda la clase.",
  noHomework: "Este grupo no tiene tareas programadas:",
  groupSize: (group: string, pupils: number) => `${group} (${plural(pupils, "estudiante")})`,
  moveTo: "Pasar los nombres marcados a",
  move: "Cambiar de grupo",
  add: "Añadir estudiantes",
  addThem: "Añadir",
  card: "Tarjeta de acceso",
  cards: "Tarjetas de acceso",
  cardsHelp: "Recórtalas. Quien tenga una tarjeta puede jugar con ese nombre.",
  printCards: "Imprimir las tarjetas de acceso",
  printCard: "Imprimirla de nuevo",
  scanOrType: (address: string) => `Escanea el cuadrado, o ve a ${address} y escribe`,
  newCard: "Reemplazar la tarjeta",
  newCardHelp: "¿Se perdió? Una tarjeta nueva anula la anterior y conserva todo el progreso.",
  sure: (name: string) => `Eliminar a ${name}, con todos sus resultados. No se puede deshacer.`,
  delete: "Eliminar de la clase",
};

export const devices = {
  title: "Dispositivos de la clase",
  help: "En ellos, cada estudiante toca su nombre y no necesita tarjeta. Muestran los nombres, pero no los resultados.",
  getCode: "Añadir dispositivos",
  scanOrType: (address: string) => `En cada dispositivo, escanea esto, o ve a ${address} y escribe`,
  lasts: (minutes: number) => `El código vale durante ${plural(minutes, "minuto")}. No lo muestres a la clase.`,
  useThis: "Usar este mismo dispositivo",
  willShow: (name: string) =>
    `Este dispositivo mostrará los nombres de ${name}, y cualquiera que lo use podrá tocar uno.`,
  sure: "Este navegador no abrirá mis clases ni mis listas hasta que yo pegue el enlace privado. Lo tengo guardado y borraré el historial.",
  mark: "Usarlo como dispositivo de la clase",
  forget: "Olvidar todos los dispositivos",
  forgotten: "Ya ningún dispositivo muestra los nombres.",
  takeBack: "Para docentes: recuperar este dispositivo",
  takeBackHelp: "Pega el enlace privado de la clase. El dispositivo dejará de mostrar nombres.",
};

export const assignments = {
  one: "Tarea",
  setOne: "Poner una lista de tarea",
  setFor: (name: string) => `Ponerla de tarea para ${name}`,
  wordsHelp: (words: number) =>
    `Tus listas se usan enteras. De las de Wordnook se toman hasta ${plural(words, "palabra")}.`,
  who: "Para",
  everyone: "Toda la clase",
  onlyThese: "O solo para algunos estudiantes",
  inRoom: "Una sala",
  from: "Empieza",
  due: "Entrega",
  done: "La terminaron",
  setIt: "Poner la tarea",
  wasSet: (count: number) => `${plural(count, "tarea puesta", "tareas puestas")}.`,
  now: "En curso",
  coming: "Próximas",
  past: "Pasadas",
  someLeftOut: "Algunas quedan fuera",
  kept: (game: string, words: number) =>
    `${game}, con ${plural(words, "palabra")}. Editar la lista no cambia la tarea.`,
  sure: "Eliminar esta tarea, con todos sus resultados.",
  deleteComing: "Eliminar todas las próximas",
  sureOfComing: (count: number) => `Eliminar ${plural(count, "tarea")} que nadie puede ver todavía.`,
};

export const term = {
  title: "Programar un trimestre",
  howTo:
    "Guarda las listas del trimestre desde un solo archivo, por ejemplo una hoja con las columnas Semana, Rojo y Azul.",
  again:
    "Si vuelves a programar estas semanas, se mueven las que nadie ha empezado y reciben las palabras que hayas corregido.",
  importLists: "Importar las listas de un trimestre",
  setFor: (name: string) => `Programarlas para ${name}`,
  choice: (first: string, weeks: number) => `${first} (${plural(weeks, "semana")})`,
  who: "Quién recibe cada lista",
  theseLists: "Estas listas",
  nothing: "Ninguna",
  dates: "Cuándo empieza cada semana",
  datesHelp: "Una semana sin fecha sigue a la anterior. Pon fecha solo después de unas vacaciones.",
  days: "Días hasta la entrega",
  daysHelp: "Desde el lunes, 4 es el viernes y 6 el domingo.",
  setIt: (weeks: number) => `Programar ${plural(weeks, "semana")}`,
};

export const progress = {
  nothingYet: "Aún no ha empezado ninguna tarea",
  checkPupils: (pupils: number) => `Revisar los nombres y los grupos (${plural(pupils, "estudiante")})`,
  grid: "Palabras acertadas a la primera, en porcentaje",
  byWeek: "Semana a semana",
  overall: "Total",
  atLeast: (percent: string) => `${percent} o más`,
  below: (percent: string) => `menos del ${percent}`,
  notBegun: "sin empezar",
  knew: (known: number, asked: number) => `sabía ${known} de ${asked}`,
  knewSoFar: (known: number, asked: number, size: number) =>
    `sabía ${known} de ${asked}, con ${size - asked} por hacer`,
  outcomes: { known: "sabida", helped: "bien con ayuda", missed: "fallada", unfinished: "sin terminar" },
  hardest: "Las palabras más difíciles hasta ahora",
  hardestOfWeek: (date: string) => `Las palabras más difíciles de la semana del ${date}`,
  noMisses: "No se ha fallado ninguna palabra.",
  notKnown: "No la sabían",
  wrote: "Lo que se escribió",
  makeList: "Hacer una lista con ellas",
  worksheet: (paper: string) => `Ficha (${paper})`,
  practiceTitle: (date: string) => `Palabras para practicar, ${date}`,
};

/** One pupil's. */
export const record = {
  overall: (known: number, asked: number, percent: string) =>
    `Acertó a la primera ${known} de ${plural(asked, "palabra")} (${percent}).`,
  untried: (words: number) => `Sin intentar todavía: ${plural(words, "palabra")}.`,
  toLearn: "Palabras por aprender",
  noneToLearn: "Por ahora, ninguna.",
  earlier: "Y de antes:",
  learnt: "Falladas al principio y ya aprendidas:",
  week: "Semana del",
  misses: "Las que no sabía, y lo que escribió",
  forParents: "Una página para la familia",
  reportTitle: (name: string) => `Cómo le va a ${name}`,
  advice: "Conviene practicar unas pocas cada día: mirar la palabra, taparla, escribirla y comprobarla.",
  lately: "Las últimas tareas",
};

/** For pupils. */
export const homework = {
  title: "Mis tareas",
  code: "Escribe el código de tu tarjeta",
  codeHelp: "O escanea el cuadrado de la tarjeta con la cámara.",
  signIn: "Entrar",
  tapName: "Toca tu nombre",
  useCode: "Usar un código",
  hello: (name: string) => `¡Hola, ${name}!`,
  nextPupil: "Siguiente persona",
  signOut: "Salir",
  refresher: "Palabras de repaso",
  due: (day: string) => `Para el ${day}`,
  dueToday: "Para hoy",
  wasDue: (day: string) => `Era para el ${day}`,
  progress: (asked: number, size: number) => `Llevas ${asked} de ${plural(size, "palabra")}`,
  roomIsOpen: (game: string) => `Tu clase está jugando ahora: ${game}.`,
  roomAt: (address: string) => `Ve a ${address} y toca Entrar.`,
  allDone: "Todo hecho. ¡Muy bien!",
  nothingDue: "Por ahora no tienes tareas.",
  older: (count: number) => `Tareas anteriores (${count})`,
  back: "Volver a mis tareas",
};
