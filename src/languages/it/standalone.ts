import { format } from "./grammar.ts";

export const keeping = {
  title: "Niente rete?",
  offer: "Salva i giochi su questo dispositivo: funzioneranno anche senza rete.",
  keep: "Salva per giocare offline",
  working: "Scarico le parole…",
  kept: "Fatto. I giochi in questa lingua ora funzionano senza rete.",
  failed: "Non è stato possibile salvare i giochi. Controlla la connessione e lo spazio libero, poi riprova.",
};

export const standalone = {
  fetching: "Scarico le parole…",
  wordsAway: "Sei offline. La tua mossa sarà giocata appena arrivano le parole.",
  noConnection: "Sei offline",
  moveKept: "La tua mossa è al sicuro.",
  needsNetwork: "Questa pagina richiede la rete. Si aprirà da sola appena torna.",
  offline: "Sei offline. Le partite che finisci entreranno nelle tue statistiche quando torna la rete.",
  cannotStore: "Questo browser non permette di salvare nulla, quindi le tue partite durano solo quanto questa pagina.",
  ownWords: "Trasforma le parole della settimana in un link e un codice QR.",
  classroom: "Gioca a squadre, su un grande schermo.",
};

export const standalonePages = {
  needsScript: "Qui Wordnook richiede JavaScript.",
  listsPublic: "Chiunque possa aprire il sito può leggerne le liste.",
  noDailies: "Gli enigmi del giorno di questo sito si giocano sul sito stesso, con la rete.",
  cleared:
    "Hai già giocato questo enigma. Il risultato conta ancora, ma le mosse sono state cancellate per fare spazio.",

  makeLink: "Crea il link",
  linkReveals: "Le parole sono dentro il link, non su un server. Chiunque abbia il link può leggerle.",
  linkTooLong: (length: number, most: number) =>
    `Questa lista è troppo lunga per un link: servono ${format.number(length)} caratteri, e un link può averne ${format.number(most)}. Accorcia gli indizi o dividi la lista.`,
  linkDamaged: "Questo link è danneggiato o incompleto. Chiedilo di nuovo.",
  oldBrowser: "Questo browser è troppo vecchio per leggere una lista. Può comunque aprire un link creato altrove.",

  toData: "Salva, ripristina o elimina i tuoi progressi",
  inBrowser:
    "I tuoi progressi restano solo in questo browser. Salvali in un file per non perderli o per portarli su un altro dispositivo.",
  save: "Salva in un file",
  restore: "Ripristina da un file",
  restoreHelp: "Le sue partite si aggiungono a quelle che sono qui.",
  restored: (games: number) => `Ripristinato. Partite aggiunte: ${format.number(games)}.`,
  notProgress: "Non è un file di progressi di Wordnook, oppure è danneggiato. Non è stato cambiato nulla.",
  noRoom: "Questo browser non ha spazio per tutto. Conserva il file.",
  sure: "Elimina da questo browser le mie partite, statistiche, liste e opzioni. Non si può annullare.",
};
