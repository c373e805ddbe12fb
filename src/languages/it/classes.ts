import { plural, wordCount } from "./grammar.ts";

// Classes, as their teachers and pupils see them.

const pupilCount = (count: number) => plural(count, "alunno", "alunni");
const weekCount = (count: number) => plural(count, "settimana", "settimane");

export const classes = {
  title: "Classi",
  make: "Crea una classe",
  pitch: "Assegna i compiti di tutto l’anno e scopri chi fatica con quali parole. Non serve nessun account.",
  name: "Nome della classe",
  makeIt: "Crea la classe",
  navigation: "Classe",
  tabs: {
    progress: "Progressi",
    words: "Parole difficili",
    assignments: "Compiti",
    pupils: "Alunni",
    settings: "Gestisci",
  },
  back: "Indietro",
  print: "Stampa",
  save: "Salva",
  saved: "Salvato.",
  openRoom: "Apri una stanza per questa classe",
  roomFor: "Chi gioca",
  anyone: "Chiunque, con un soprannome",
  roomHelp:
    "Gli alunni di una classe trovano la stanza nella pagina dei compiti, e i risultati si uniscono a quelli della classe.",
  keepWarning:
    "Conserva una copia del link privato. Se questo browser dimentica la classe, è l’unico modo per rientrare.",
  keepNow: "Conservalo ora",
  link: "Link privato",
  linkTo: (name: string) => `Link privato: ${name}`,
  linkHelp:
    "Apre la classe su qualsiasi dispositivo, con tutti i nomi e i risultati. Condividilo con i colleghi, mai con gli alunni.",
  linkUnknown: "Questo browser non ha il link. Apri qui la tua copia, oppure sostituisci il link.",
  showLink: "Mostra, stampa o sostituisci il link",
  keepHelp: "Stampa questa pagina o invia il link alla tua email.",
  haveKept: "Ne ho conservato una copia",
  newLink: "Sostituisci il link",
  sureOfNewLink:
    "Il vecchio link non funzionerà più per nessuno. Il browser che ha creato la classe potrà ancora aprirla.",
  expires: (date: string) => `Se prima nessuno la modifica o ci gioca, questa classe sarà eliminata in data ${date}.`,
  sure: "Elimina questa classe, con gli alunni e tutti i loro risultati. Non si può annullare.",
  delete: "Elimina la classe",
  goWithData: "Saranno eliminate anche le classi che hai creato, con tutti i risultati:",
};

export const roster = {
  names: "Nomi o soprannomi degli alunni",
  namesHelp:
    "Uno per riga. Per i gruppi, metti una riga come «Gialli:» sopra ciascuno, o incolla due colonne da un foglio di calcolo: nome e gruppo.",
  name: "Nome",
  group: "Gruppo",
  groupHelp: "Scegline uno o scrivine uno nuovo. Lascia vuoto per non assegnare un gruppo.",
  noGroup: "Senza gruppo",
  ungrouped: "Chi è senza gruppo riceve solo i compiti di tutta la classe.",
  noHomework: "Non ci sono compiti in programma per questo gruppo:",
  groupSize: (group: string, pupils: number) => `${group} (${pupilCount(pupils)})`,
  moveTo: "Sposta gli alunni selezionati in",
  move: "Spostali",
  add: "Aggiungi alunni",
  addThem: "Aggiungili",
  card: "Tessera di accesso",
  cards: "Tessere di accesso",
  cardsHelp: "Ritagliale. Chi ha una tessera può giocare con quel nome.",
  printCards: "Stampa le tessere di accesso",
  printCard: "Stampala di nuovo",
  scanOrType: (address: string) => `Inquadra il quadrato, o vai su ${address} e scrivi`,
  newCard: "Sostituisci la tessera",
  newCardHelp: "Persa? Una tessera nuova annulla la vecchia e mantiene tutti i progressi.",
  sure: (name: string) => `Elimina ${name}, con tutti i suoi risultati. Non si può annullare.`,
  delete: "Elimina dalla classe",
};

export const devices = {
  title: "I dispositivi della classe",
  help: "Su questi dispositivi gli alunni toccano il proprio nome, senza tessera. Si vedono i nomi, ma non i risultati.",
  getCode: "Aggiungi dispositivi",
  scanOrType: (address: string) => `Su ogni dispositivo inquadra il codice, o vai su ${address} e scrivi`,
  lasts: (minutes: number) => `Il codice vale per ${plural(minutes, "minuto", "minuti")}. Non mostrarlo agli alunni.`,
  useThis: "Usa questo stesso dispositivo",
  willShow: (name: string) =>
    `Questo dispositivo mostrerà i nomi della classe «${name}», e chiunque lo usi potrà toccarne uno.`,
  sure: "Questo browser non aprirà le mie classi e liste finché non incollo il link privato. L’ho conservato e cancellerò la cronologia.",
  mark: "Rendilo un dispositivo della classe",
  forget: "Dimentica tutti i dispositivi",
  forgotten: "Nessun dispositivo mostra più i nomi.",
  takeBack: "Per l’insegnante: riprendi questo dispositivo",
  takeBackHelp: "Incolla il link privato della classe. Il dispositivo non mostrerà più i nomi.",
};

export const assignments = {
  one: "Compito",
  setOne: "Assegna una lista",
  setFor: (name: string) => `Assegnala come compito alla classe «${name}»`,
  wordsHelp: (words: number) =>
    `Le tue liste sono assegnate per intero. Quelle di Wordnook forniscono fino a ${wordCount(words)}.`,
  who: "Per",
  everyone: "Tutta la classe",
  onlyThese: "Oppure solo per alcuni alunni",
  inRoom: "Una stanza",
  from: "Inizio",
  due: "Scadenza",
  done: "Fatto da",
  setIt: "Assegna il compito",
  wasSet: (count: number) => `${plural(count, "compito assegnato", "compiti assegnati")}.`,
  now: "In corso",
  coming: "In programma",
  past: "Passati",
  someLeftOut: "Alcune sono escluse",
  kept: (game: string, words: number) => `${game}, con ${wordCount(words)}. Modificare la lista non cambia il compito.`,
  sure: "Elimina questo compito, con tutti i suoi risultati.",
  deleteComing: "Elimina tutti quelli in programma",
  sureOfComing: (count: number) => `Elimina ${plural(count, "compito", "compiti")} che nessun alunno vede ancora.`,
};

export const term = {
  title: "Programma un trimestre",
  howTo: "Salva le liste del trimestre da un solo file, per esempio un foglio con le colonne Settimana, Gialli e Blu.",
  again:
    "Se programmi di nuovo queste settimane, quelle che nessuno ha iniziato si spostano e ricevono le parole che hai corretto.",
  importLists: "Importa le liste di un trimestre",
  setFor: (name: string) => `Programmale per la classe «${name}»`,
  choice: (first: string, weeks: number) => `${first} (${weekCount(weeks)})`,
  who: "Chi riceve quali liste",
  theseLists: "Queste liste",
  nothing: "Nessuna",
  dates: "Quando inizia ogni settimana",
  datesHelp: "Una settimana senza data segue la precedente. Indica una data solo dopo le vacanze.",
  days: "Giorni fino alla scadenza",
  daysHelp: "Dal lunedì, 4 è venerdì e 6 è domenica.",
  setIt: (weeks: number) => `Programma ${weekCount(weeks)}`,
};

export const progress = {
  nothingYet: "Nessun compito è ancora iniziato",
  checkPupils: (pupils: number) => `Controlla i nomi e i gruppi (${pupilCount(pupils)})`,
  grid: "Parole giuste al primo tentativo, in percentuale",
  byWeek: "Settimana per settimana",
  overall: "Totale",
  atLeast: (percent: string) => `${percent} o più`,
  below: (percent: string) => `meno del ${percent}`,
  notBegun: "non iniziato",
  knew: (known: number, asked: number) => `ne sapeva ${known} su ${asked}`,
  knewSoFar: (known: number, asked: number, size: number) =>
    `ne sapeva ${known} su ${asked}, ${size - asked} ancora da fare`,
  outcomes: { known: "saputa", helped: "giusta con aiuto", missed: "sbagliata", unfinished: "in sospeso" },
  hardest: "Le parole più difficili finora",
  hardestOfWeek: (date: string) => `Le parole più difficili della settimana (${date})`,
  noMisses: "Nessuna parola è stata sbagliata.",
  notKnown: "Non saputa",
  wrote: "Com’è stata scritta",
  makeList: "Fanne una lista",
  worksheet: (paper: string) => `Scheda (${paper})`,
  practiceTitle: (date: string) => `Parole su cui esercitarsi, ${date}`,
};

/** One pupil's. */
export const record = {
  overall: (known: number, asked: number, percent: string) =>
    `${plural(known, "parola giusta", "parole giuste")} su ${asked} al primo tentativo (${percent}).`,
  untried: (words: number) => `Ancora da provare: ${plural(words, "parola", "parole")}.`,
  toLearn: "Parole ancora da imparare",
  noneToLearn: "Per ora nessuna.",
  earlier: "E dalle settimane prima:",
  learnt: "Sbagliate all’inizio, poi imparate:",
  week: "Settimana",
  misses: "Non sapute, e come le ha scritte",
  forParents: "Una pagina per i genitori",
  reportTitle: (name: string) => `Come sta andando ${name}`,
  advice: "Provatene qualcuna ogni giorno: guardare la parola, coprirla, scriverla e controllare.",
  lately: "Gli ultimi compiti",
};

/** For pupils. */
export const homework = {
  title: "I miei compiti",
  code: "Scrivi il codice della tua tessera",
  codeHelp: "Oppure inquadra il quadrato con la fotocamera.",
  signIn: "Entra",
  tapName: "Tocca il tuo nome",
  useCode: "Usa un codice",
  hello: (name: string) => `Ciao, ${name}!`,
  nextPupil: "Cambia alunno",
  signOut: "Esci",
  refresher: "Parole da ripassare",
  due: (day: string) => `Per ${day}`,
  dueToday: "Per oggi",
  wasDue: (day: string) => `Era per ${day}`,
  progress: (asked: number, size: number) => `Hai fatto ${wordCount(asked)} su ${size}`,
  roomIsOpen: (game: string) => `La tua classe sta giocando ora: ${game}.`,
  roomAt: (address: string) => `Vai su ${address} e tocca Entra.`,
  allDone: "Tutto fatto. Ottimo lavoro!",
  nothingDue: "Per ora non c’è niente da fare.",
  older: (count: number) => `Compiti più vecchi (${count})`,
  back: "Torna ai miei compiti",
};
