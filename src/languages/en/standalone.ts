import { format } from "./grammar.ts";

// Play with no server.

/** The offer to keep the games on a device. It is sent to the browser as data. */
export const keeping = {
  title: "No signal?",
  offer: "Keep the games on this device, and they will play with no network.",
  keep: "Keep for offline play",
  working: "Fetching the words…",
  kept: "Kept. The games in this language now play with no network.",
  failed: "The games could not be kept. Check the connection and the free space, and try again.",
};

export const standalone = {
  fetching: "Fetching the words…",
  wordsAway: "No connection. Your move will be played as soon as the words arrive.",
  noConnection: "No connection",
  moveKept: "Your move is kept.",
  needsNetwork: "This page needs the network. It will open by itself once that is back.",
  offline: "You are offline. Games that you finish will join your statistics once the network is back.",
  cannotStore: "This browser lets nothing be stored, so your games last only as long as this page.",
  ownWords: "Turn this week’s spelling list into a link and a QR code.",
  classroom: "Play in teams, on a big screen.",
};

export const standalonePages = {
  needsScript: "Wordnook needs JavaScript here.",
  listsPublic: "Anyone who can open the site can read its lists.",
  noDailies: "This site’s daily puzzles are played on the site itself, with the network on.",
  cleared: "You have played this puzzle. Its result still counts, but its moves were cleared to make room.",

  makeLink: "Make the link",
  linkReveals: "The words are inside the link, and on no server. Anyone who has the link can read them.",
  linkTooLong: (length: number, most: number) =>
    `This list is too long for a link: it needs ${format.number(length)} characters, and a link can have ${format.number(most)}. Shorten the clues, or split the list.`,
  linkDamaged: "This link is damaged, or was cut short. Ask for it again.",
  oldBrowser: "This browser is too old to read a list. It can still play a link that was made elsewhere.",

  toData: "Save, restore or delete your progress",
  inBrowser:
    "Your progress is kept in this browser alone. Save it to a file to keep it safe, or to take it to another device.",
  save: "Save to a file",
  restore: "Restore from a file",
  restoreHelp: "Its games join those that are here.",
  restored: (games: number) => `Restored. Games added: ${format.number(games)}.`,
  notProgress: "That is not a file of Wordnook progress, or it is damaged. Nothing was changed.",
  noRoom: "This browser has no room for all of it. Keep the file.",
  sure: "Delete my games, statistics, lists and settings from this browser. This cannot be undone.",
};
