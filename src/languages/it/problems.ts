import type { Faults, OtherFile, Skips, Thing } from "../../codes.ts";
import type { Level } from "../../engine/game.ts";
import type { WordChoice } from "../../engine/lists.ts";
import type { GameName } from "../../games/rules.ts";
import { listTitle, type Wording, worded } from "../wording.ts";
import { form, format, letterCount, plural } from "./grammar.ts";
import { games, listTitles } from "./names.ts";
import { play } from "./play.ts";
import { skips } from "./reading.ts";

const THINGS: Record<Thing, string> = {
  game: "Questa partita",
  review: "L’analisi di questa partita",
  list: "Questa lista",
  challenge: "Questa sfida",
  room: "Questa stanza",
  player: "Questo giocatore",
  class: "Questa classe",
  pupil: "Questo alunno",
  assignment: "Questo compito",
  calendar: "Questo calendario",
  page: "Questa pagina",
  route: "Questo percorso",
  item: "Questo elemento",
};

// All are feminine, which «eliminane una» relies on.
const KEPT = { lists: "liste", rooms: "stanze", challenges: "sfide", classes: "classi" };

const LEVELS: Record<Level, string> = { easy: "facili", medium: "di livello medio", hard: "difficili" };

const COPY = "Copia e incolla le parole, oppure salvale come testo semplice.";
const SAVE = "Salva o esporta il file come .xlsx o CSV.";
const SHORTER = "Prova con una lista più corta, o salva di nuovo il file come testo semplice o CSV.";

const OTHER_FILES: Record<OtherFile, [kind: string, advice: string]> = {
  pdf: ["un PDF", COPY],
  rtf: ["un documento RTF", COPY],
  picture: ["un’immagine", "Scrivi le parole, o copiale con il riconoscimento del testo del telefono."],
  "old-office": [
    "un file di Office vecchio (.xls, .doc) o protetto da password",
    "Salvalo come .xlsx, CSV o testo semplice, senza password.",
  ],
  affix: ["il file di regole di un dizionario Hunspell (.aff)", "Le parole sono nel file .dic che lo accompagna."],
  powerpoint: ["una presentazione PowerPoint", COPY],
  xlsb: ["una cartella di lavoro binaria (.xlsb)", SAVE],
  ods: ["un foglio di calcolo OpenDocument (.ods)", SAVE],
  opendocument: ["un file OpenDocument", COPY],
  apkg: ["un pacchetto di Anki", "In Anki scegli File, Esporta e poi le note in testo semplice."],
  iwork: ["un documento di Numbers o Pages", "Esportalo come .xlsx, CSV o testo semplice."],
  zip: [
    "un archivio zip o una cartella di lavoro danneggiata",
    "Decomprimi il file, o salvalo di nuovo come .xlsx o CSV.",
  ],
  markup: ["una pagina web o un documento XML diverso da KVTML", COPY],
  binary: [
    "un file binario, o UTF-16 senza indicatore dell’ordine dei byte",
    "Salva le parole come testo UTF-8, CSV o .xlsx, o indica la codifica.",
  ],
};

const TROUBLES = { missing: "file o cartella inesistente", folder: "è una cartella", forbidden: "permesso negato" };

const size = (bytes: number) =>
  bytes < 2 ** 20 ? `${format.number(bytes / 2 ** 10)} kB` : `${format.number(bytes / 2 ** 20)} MB`;

function limit({ measure, most }: Faults["list-too-large"]): string {
  const count = format.number(most);
  return {
    bytes: size(most),
    unpackedBytes: `${size(most)} dopo la decompressione`,
    entries: `${count} voci`,
    sheetRows: `${count} righe per foglio`,
    cells: `${count} celle`,
    parts: `${count} parti per file`,
    stored: `${size(most)} di parole e indizi`,
    offline: `${count} parole per file offline`,
  }[measure];
}

const theGame = (game: GameName) => `gioco «${games[game].board.title}»`;

function noWordFor({ game, level, length }: WordChoice & { game: GameName }): string {
  const wanted = ["parole", level && LEVELS[level], length && `di ${letterCount(length)}`].filter(Boolean).join(" ");
  return `non ha ${wanted} adatte al ${theGame(game)}`;
}

const damagedWorkbook = (cause: string) =>
  `La cartella di lavoro è danneggiata (${cause}). Salvala di nuovo, o esportala come CSV.`;

export const problems: Wording<Omit<Faults, "refused">> = {
  "stale-turn": ({ turn }) => `La partita è al turno ${turn}. Ricontrollala prima di fare la tua mossa.`,
  "stale-list":
    "Questa lista è cambiata dopo che l’hai aperta. La tua versione è qui sotto e non è salvata. Salvala come nuova lista, oppure sostituisci le parole più recenti.",
  "too-many-moves": ({ most }) => `Una partita può avere al massimo ${most} mosse. Arrenditi per vedere la parola.`,
  "future-date": ({ date }) => `Il giorno ${date} non è ancora iniziato da nessuna parte.`,
  "game-not-over": "L’analisi arriva a partita finita.",
  "coach-busy": "Il coach è occupato. Riprova tra poco.",
  "not-found": ({ thing }) => `${THINGS[thing]} non esiste.`,
  "too-many": ({ things, most }) => `Puoi tenere al massimo ${most} ${KEPT[things]}. Prima eliminane una.`,
  "storage-full/lists": ({ most }) =>
    `Le tue liste possono occupare al massimo ${size(most)} in tutto. Prima eliminane o accorciane una.`,
  "storage-full/games": ({ most }) =>
    `Le tue partite hanno raggiunto il limite di ${size(most)} a persona. Scarica i tuoi dati, poi eliminali per continuare a giocare.`,
  "wrong-code": "Il codice è sbagliato, già usato o scaduto. Richiedine uno nuovo sull’altro dispositivo.",

  "no-playable-word/none-missed": "Non ci sono più parole sbagliate da riprovare.",
  "no-playable-word/no-clues": "Per giocare così servono gli indizi, e queste parole non ne hanno.",
  "no-playable-word/no-letters": "La parola non contiene lettere.",
  "no-playable-word/too-long": ({ most }) => `La parola ha più di ${most} caratteri.`,
  "no-playable-word/in-grid": ({ most }) => `Per un crucipuzzle serve una parola da 2 a ${most} lettere.`,
  "no-playable-word/unsuited": ({ game }) => games[game].about.needs,
  "no-playable-word/in-levels": ({ lengths: [least, most], ...choice }) =>
    `La lista di Wordnook ${noWordFor(choice)}. Le sue parole hanno da ${least} a ${most} lettere.`,
  "no-playable-word/in-list": ({ list, ...choice }) =>
    `La lista «${listTitle({ listTitles }, list)}» ${noWordFor(choice)}.`,

  "room-locked": "Questa stanza è bloccata. Chiedi a chi la gestisce di sbloccarla.",
  "removed-from-room": "Chi gestisce questa stanza ti ha tolto l’accesso.",
  "room-ended": "Questa stanza è chiusa.",
  "room-full": ({ most }) => `Questa stanza è piena: ha ${most} posti.`,
  "name-taken": "In questa stanza c’è già qualcuno con questo soprannome. Provane un altro.",
  "invalid-name/length": ({ most }) =>
    `Un soprannome deve contenere una lettera o una cifra, e avere al massimo ${most} caratteri.`,
  "invalid-name/offensive": "Scegli un altro soprannome, per favore.",

  "too-many/in-class": ({ things, most }) =>
    ({
      pupils: `Una classe può avere al massimo ${most} alunni.`,
      groups: `Una classe può avere al massimo ${most} gruppi. Ciò che segue un nome sulla stessa riga vale come gruppo.`,
      assignments: `Una classe può tenere al massimo ${most} compiti. Prima eliminane uno vecchio.`,
    })[things],
  "wrong-code/card": "Questo codice non funziona. Controlla ogni lettera o chiedi all’insegnante.",
  "wrong-code/link": "Questo non è il link privato di una classe di questo dispositivo.",
  "invalid-name/in-class": ({ name, most }) =>
    `«${name}» non va bene: un nome deve avere una lettera o una cifra, e al massimo ${most} caratteri.`,
  "name-taken/in-class": ({ name }) =>
    `Due alunni si chiamerebbero «${name}». Aggiungi un’iniziale, così ognuno trova il proprio nome.`,
  "invalid-request/no-pupils": "Non è indicato nessun alunno. Scrivine o scegline almeno uno.",
  "invalid-request/week-order": ({ week }) =>
    `«${week}» deve iniziare dopo la settimana precedente. Cambia la data o cancellala.`,
  "invalid-request/no-lists": "Scegli le liste per almeno un gruppo.",
  "unreadable-list/groups":
    "La seconda colonna non sembra indicare gruppi: quasi ogni alunno avrebbe il suo. Incolla solo i nomi, o metti una riga come «Gialli:» sopra ogni gruppo.",
  "invalid-request/due": ({ from, due }) =>
    `La scadenza (${format.date(due)}) non può venire prima dell’inizio (${format.date(from)}).`,
  "invalid-request/assignment-game": ({ game }) => `Questo compito è per il ${theGame(game)}.`,
  "list-too-large/assignment": ({ title, most }) =>
    `Un compito può avere al massimo ${most} parole, e «${title}» ne ha di più.`,
  "assignment-done": "Questo compito è finito.",
  "not-for-pupils":
    "Un alunno ha fatto l’accesso, e questa pagina non è per gli alunni. I suoi risultati li conserva l’insegnante.",
  "class-device":
    "Questo dispositivo è di una classe. Se sei un alunno, tocca prima il tuo nome. Se sei l’insegnante, riprendi il dispositivo con l’opzione sotto i nomi.",

  "invalid-request/field": ({ field }) => `«${field}» manca, o non può avere questo valore.`,
  "invalid-request/type": ({ field, expected, orElse }) =>
    `«${field}» deve essere ${expected === "number" ? "un numero intero" : "un testo"}${orElse ? `, oppure ${orElse}` : ""}.`,
  "invalid-request/too-big": ({ field, most }) => `«${field}» può valere al massimo ${most}.`,
  "invalid-request/too-small": ({ field, least }) => `«${field}» deve valere almeno ${least}.`,
  "invalid-request/too-long": ({ field, most }) => `«${field}» può avere al massimo ${most} caratteri.`,
  "invalid-request/choice": ({ field, choices }) => `«${field}» deve essere ${format.either(choices)}.`,
  "invalid-request/time-zone": ({ field }) => `«${field}» deve essere un fuso orario IANA, come Europe/Rome.`,
  "invalid-request/body": "La richiesta non ha i campi previsti da questo indirizzo.",
  "invalid-request/clash": ({ first, second }) =>
    `«${first}» sceglie la parola, quindi non si può usare con «${second}».`,
  "invalid-request/option-in-room": ({ option }) =>
    `In una stanza le regole sono uguali per tutti, quindi non si può impostare «${option}».`,
  "invalid-request/foreign-option": ({ game, option }) => `Il ${theGame(game)} non ha l’opzione «${option}».`,
  "invalid-request/no-daily": ({ game }) => `Il ${theGame(game)} non ha un enigma del giorno.`,
  "invalid-request/date": ({ text }) => `«${text}» non è una data. Scrivila come AAAA-MM-GG.`,
  "invalid-request/level": ({ list, level }) =>
    `La lista «${listTitle({ listTitles }, { id: list, title: list })}» non ha parole ${LEVELS[level]}.`,
  "invalid-request/challenge-game": ({ game }) => `Questa sfida è per il ${theGame(game)}.`,
  "invalid-request/room-game": ({ game }) => `Questa stanza è per il ${theGame(game)}.`,
  "invalid-request/long-clue": ({ most }) => `L’indizio ha più di ${most} caratteri.`,
  "invalid-request/language": ({ tag }) => `«${tag}» non è un codice di lingua. Usane uno come it, en o pt-BR.`,
  "invalid-request/damaged-form": "Il modulo è arrivato danneggiato. Invialo di nuovo.",
  "invalid-request/retry": "Le parole sbagliate si riprovano nello stesso gioco e con la stessa lista.",
  "invalid-request/unconfirmed": "Non è stato eliminato niente: prima spunta la casella.",
  "invalid-request/unknown-language": "Dalla grafia non si riconosce la lingua. Sceglila, per favore.",
  "invalid-request/rows-left-out":
    "Lista non ancora salvata: una riga che hai scritto o spuntato è stata esclusa. Correggila, o salva di nuovo per proseguire senza.",
  "invalid-request/column": ({ name, headings, most }) =>
    `La colonna «${name}» non esiste. Scegli ${headings ? `${headings}, oppure ` : ""}un numero da 1 ${most ? `a ${most}` : "in su"}.`,
  "invalid-request/encoding": ({ name }) => `La codifica «${name}» non esiste. Usane una come utf-8 o windows-1251.`,
  "invalid-request/separator": ({ name }) =>
    `«${name}» non è un separatore. Usa un carattere, tab, comma, semicolon, space o none.`,
  "invalid-request/sheet": ({ name, sheets }) => `Il foglio «${name}» non esiste. Scegli tra ${sheets}.`,
  "invalid-request/versions": ({ most }) => `Il numero di versioni deve essere un intero da 1 a ${most}.`,

  "list-too-large": (over) => `La lista supera il limite di ${limit(over)}. Dividila in liste più corte.`,
  "unreadable-list/empty": ({ first }) =>
    `La lista non contiene parole.${first ? ` La riga ${first.line}, «${first.text}», ${worded<Skips>(skips, first)}.` : ""}`,
  "unreadable-list/other-file": ({ kind }) =>
    `È ${OTHER_FILES[kind][0]}, non un file di testo o una cartella di lavoro leggibile. ${OTHER_FILES[kind][1]}`,
  "unreadable-list/path": ({ path, trouble, cause }) =>
    `Impossibile leggere ${path}: ${trouble ? TROUBLES[trouble] : cause}.`,
  "unreadable-list/json": ({ cause }) => `Sembra JSON, ma non è valido: ${cause}.`,
  "unreadable-list/kvtml": ({ cause, line }) => `Impossibile leggere questo file KVTML: ${cause} alla riga ${line}.`,
  "unreadable-list/kvtml-depth": ({ line }) =>
    `Impossibile leggere questo file KVTML: troppi tag annidati alla riga ${line}.`,
  "unreadable-list/workbook": ({ cause }) => damagedWorkbook(cause),
  "unreadable-list/document": ({ cause }) =>
    `Il documento Word è danneggiato (${cause}). Salvalo di nuovo, o incolla le sue parole.`,
  "unreadable-list/cell-address": damagedWorkbook("una cella non ha un indirizzo valido"),

  "worksheet-too-large/words": ({ most, count }) =>
    `Una scheda contiene al massimo ${most} parole, e questa lista ne ha ${format.number(count)}.`,
  "worksheet-too-large/versions": ({ most }) =>
    `Una lista così lunga si può stampare ${form(most, "in una sola versione", `al massimo in ${most} versioni`)}.`,
  "unprintable-text": ({ part, text, character, codePoint, backwards }) => {
    const where = { word: "la parola", clue: "l’indizio di", title: "il titolo" }[part];
    const named = `«${character}» (${codePoint})`;
    const cause = backwards
      ? `${named} si scrive da destra a sinistra, e le schede non lo consentono`
      : `nel font della scheda manca ${named}`;
    return `Impossibile stampare ${where} «${text}»: ${cause}.`;
  },

  "invalid-json": "Il corpo della richiesta non è JSON valido.",
  "unsupported-media-type": "Invia il corpo della richiesta con «Content-Type: application/json».",
  "body-too-large": ({ bytes }) => `La richiesta supera il limite di ${size(bytes)}.`,
  unauthorized: "Invia il token di un giocatore come «Authorization: Bearer TOKEN». POST /api/v1/players ne crea uno.",
  "cookies-needed": play.cookiesNeeded,
  "cross-site": "La richiesta veniva da un altro sito, quindi non è stata eseguita.",
  "rate-limited": ({ seconds }) => `Troppi tentativi. Aspetta ${plural(seconds, "secondo", "secondi")}.`,
  "too-many-streams": "Ci sono troppi tabelloni in diretta aperti. Prima chiudine uno.",
  "teacher-key-needed": "Qui per creare liste, stanze e classi serve la chiave docente, che mancava o era sbagliata.",
  "too-costly/time": `L’operazione richiedeva troppo tempo ed è stata interrotta. ${SHORTER}`,
  "too-costly/memory": `L’operazione richiedeva troppa memoria ed è stata interrotta. ${SHORTER}`,
  busy: "Il server è sovraccarico. Riprova tra poco.",
  unavailable: "Il database non è disponibile al momento. Riprova tra poco.",
  "internal-error": "Qualcosa è andato storto sul server.",
};
