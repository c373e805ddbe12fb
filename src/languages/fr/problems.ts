import type { Faults, OtherFile, Skips, Thing } from "../../codes.ts";
import type { Level } from "../../engine/game.ts";
import type { WordChoice } from "../../engine/lists.ts";
import type { GameName } from "../../games/rules.ts";
import { listTitle, type Wording, worded } from "../wording.ts";
import { form, format, plural } from "./grammar.ts";
import { games, listTitles } from "./names.ts";
import { play } from "./play.ts";
import { skips } from "./reading.ts";

// What a player meets says « tu », and what a teacher meets says « vous ». What both meet says neither.

const THINGS: Record<Thing, string> = {
  game: "Cette partie",
  review: "L’analyse de cette partie",
  list: "Cette liste",
  challenge: "Ce défi",
  room: "Cette salle",
  player: "Ce joueur",
  class: "Cette classe",
  pupil: "Cet élève",
  assignment: "Ce devoir",
  calendar: "Ce calendrier",
  page: "Cette page",
  route: "Cette route",
  item: "Cet élément",
};

const TOO_MANY = {
  lists: (most: number) => `Vous pouvez garder ${plural(most, "liste")} au maximum. Supprimez-en d’abord une.`,
  rooms: (most: number) => `Vous pouvez garder ${plural(most, "salle")} au maximum. Supprimez-en d’abord une.`,
  challenges: (most: number) => `Tu peux garder ${plural(most, "défi")} au maximum. Supprimes-en d’abord un.`,
  classes: (most: number) => `Vous pouvez garder ${plural(most, "classe")} au maximum. Supprimez-en d’abord une.`,
};

const LEVELS: Record<Level, string> = { easy: "facile", medium: "de niveau moyen", hard: "difficile" };

const COPY = "Copiez les mots et collez-les, ou enregistrez-les en texte brut.";
const SAVE = "Enregistrez-le ou exportez-le en .xlsx ou en CSV.";
const SHORTER = "Essayez une liste plus courte, ou réenregistrez le fichier en texte brut ou en CSV.";

const OTHER_FILES: Record<OtherFile, [kind: string, advice: string]> = {
  pdf: ["un PDF", COPY],
  rtf: ["un document RTF", COPY],
  picture: ["une image", "Tapez les mots, ou copiez-les avec la reconnaissance de texte de votre téléphone."],
  "old-office": [
    "un fichier Office ancien (.xls, .doc) ou protégé par un mot de passe",
    "Enregistrez-le en .xlsx, en CSV ou en texte brut, sans mot de passe.",
  ],
  affix: [
    "le fichier de règles d’un dictionnaire Hunspell (.aff)",
    "Les mots sont dans le fichier .dic qui l’accompagne.",
  ],
  powerpoint: ["une présentation PowerPoint", COPY],
  xlsb: ["un classeur binaire (.xlsb)", SAVE],
  ods: ["un classeur OpenDocument (.ods)", SAVE],
  opendocument: ["un fichier OpenDocument", COPY],
  apkg: ["un paquet Anki", "Dans Anki, choisissez Fichier, Exporter, puis les notes en texte brut."],
  iwork: ["un document Numbers ou Pages", "Exportez-le en .xlsx, en CSV ou en texte brut."],
  zip: ["une archive zip ou un classeur endommagé", "Décompressez le fichier, ou réenregistrez-le en .xlsx ou en CSV."],
  markup: ["une page web ou un document XML autre que KVTML", COPY],
  binary: [
    "un fichier binaire, ou de l’UTF-16 sans marque d’ordre des octets",
    "Enregistrez les mots en texte UTF-8, en CSV ou en .xlsx, ou indiquez l’encodage.",
  ],
};

const TROUBLES = { missing: "fichier ou dossier introuvable", folder: "c’est un dossier", forbidden: "accès refusé" };

const size = (bytes: number) =>
  bytes < 2 ** 20 ? `${format.number(bytes / 2 ** 10)} ko` : `${format.number(bytes / 2 ** 20)} Mo`;

function limit({ measure, most }: Faults["list-too-large"]): string {
  const count = format.number(most);
  return {
    bytes: size(most),
    unpackedBytes: `${size(most)} après décompression`,
    entries: `${count} entrées`,
    sheetRows: `${count} lignes par feuille`,
    cells: `${count} cellules`,
    parts: `${count} éléments par fichier`,
    stored: `${size(most)} de mots et de définitions`,
    offline: `${count} mots par fichier hors ligne`,
  }[measure];
}

const theGame = (game: GameName) => `jeu « ${games[game].board.title} »`;

function noWordFor({ game, level, length }: WordChoice & { game: GameName }): string {
  const wanted = ["mot", level && LEVELS[level], length && `de ${plural(length, "lettre")}`].filter(Boolean).join(" ");
  return `aucun ${wanted} qui convienne au ${theGame(game)}`;
}

const damagedWorkbook = (cause: string) =>
  `Le classeur est endommagé (${cause}). Réenregistrez-le, ou exportez-le en CSV.`;

export const problems: Wording<Omit<Faults, "refused">> = {
  "stale-turn": ({ turn }) => `La partie en est au tour ${turn}. Regarde-la à nouveau avant de jouer.`,
  "stale-list":
    "Cette liste a été modifiée depuis que vous l’avez ouverte. Votre version, ci-dessous, n’est pas enregistrée. Faites-en une nouvelle liste, ou remplacez les mots plus récents.",
  "too-many-moves": ({ most }) => `Une partie compte ${most} coups au maximum. Abandonne pour voir le mot.`,
  "future-date": ({ date }) => `La journée du ${date} n’a encore commencé nulle part.`,
  "game-not-over": "L’analyse est disponible une fois la partie finie.",
  "coach-busy": "Le coach est occupé. Réessaie dans un instant.",
  "not-found": ({ thing }) => `${THINGS[thing]} n’existe pas.`,
  "too-many": ({ things, most }) => TOO_MANY[things](most),
  "storage-full/lists": ({ most }) =>
    `Vos listes ne peuvent pas dépasser ${size(most)} en tout. Supprimez-en ou raccourcissez-en d’abord une.`,
  "storage-full/games": ({ most }) =>
    `Tes parties ont atteint la limite de ${size(most)} par personne. Télécharge tes données, puis supprime-les pour continuer à jouer.`,
  "wrong-code": "Ce code est incorrect, déjà utilisé ou expiré. Demandes-en un nouveau sur l’autre appareil.",

  "no-playable-word/none-missed": "Il ne reste aucun mot manqué à rejouer.",
  "no-playable-word/no-clues": "Pour jouer ainsi, il faut des définitions, et ces mots n’en ont pas.",
  "no-playable-word/no-letters": "Le mot ne contient aucune lettre.",
  "no-playable-word/too-long": ({ most }) => `Le mot dépasse ${most} caractères.`,
  "no-playable-word/in-grid": ({ most }) => `Pour des mots mêlés, il faut un mot de 2 à ${most} lettres.`,
  "no-playable-word/unsuited": ({ game }) => games[game].about.needs,
  "no-playable-word/in-levels": ({ lengths: [least, most], ...choice }) =>
    `La liste de Wordnook n’a ${noWordFor(choice)}. Ses mots ont de ${least} à ${most} lettres.`,
  "no-playable-word/in-list": ({ list, ...choice }) =>
    `La liste « ${listTitle({ listTitles }, list)} » n’a ${noWordFor(choice)}.`,

  "room-locked": "Cette salle est verrouillée. Demande à la personne qui l’anime de la déverrouiller.",
  "removed-from-room": "La personne qui anime cette salle t’en a retiré l’accès.",
  "room-ended": "La séance est terminée dans cette salle.",
  "room-full": ({ most }) => `Cette salle est pleine : elle compte ${plural(most, "place")}.`,
  "name-taken": "Ce pseudo est déjà pris dans cette salle. Essaies-en un autre.",
  "invalid-name/length": ({ most }) =>
    `Un pseudo doit contenir une lettre ou un chiffre, et ne pas dépasser ${most} caractères.`,
  "invalid-name/offensive": "Choisis un autre pseudo, s’il te plaît.",

  "too-many/in-class": ({ things, most }) =>
    ({
      pupils: `Une classe compte ${most} élèves au maximum.`,
      groups: `Une classe compte ${most} groupes au maximum. Ce qui suit un prénom sur sa ligne est lu comme son groupe.`,
      assignments: `Une classe garde ${most} devoirs au maximum. Supprimez-en d’abord un ancien.`,
    })[things],
  "wrong-code/card": "Ce code ne marche pas. Vérifie chaque lettre, ou demande à ta maîtresse ou à ton maître.",
  "wrong-code/link": "Ce n’est pas le lien privé d’une classe de cet appareil.",
  "invalid-name/in-class": ({ name, most }) =>
    `« ${name} » ne convient pas : un nom doit avoir une lettre ou un chiffre, et ${most} caractères au maximum.`,
  "name-taken/in-class": ({ name }) =>
    `Deux élèves s’appelleraient « ${name} ». Ajoutez une initiale, pour que chacun retrouve son prénom.`,
  "invalid-request/no-pupils": "Aucun élève n’est indiqué. Saisissez-en ou choisissez-en au moins un.",
  "invalid-request/week-order": ({ week }) =>
    `« ${week} » doit commencer après la semaine précédente. Changez sa date, ou effacez-la.`,
  "invalid-request/no-lists": "Choisissez les listes d’au moins un groupe.",
  "unreadable-list/groups":
    "La deuxième colonne ne semble pas donner des groupes : presque chaque élève aurait le sien. Collez les prénoms seuls, ou mettez une ligne comme « Rouge : » au-dessus de chaque groupe.",
  "invalid-request/due": ({ from, due }) =>
    `Le devoir ne peut pas être à rendre le ${format.date(due)}, avant son début le ${format.date(from)}.`,
  "invalid-request/assignment-game": ({ game }) => `Ce devoir est prévu pour le ${theGame(game)}.`,
  "list-too-large/assignment": ({ title, most }) =>
    `Un devoir compte ${most} mots au maximum, et « ${title} » en a davantage.`,
  "assignment-done": "Ce devoir est terminé.",
  "not-for-pupils":
    "Un élève est connecté, et cette page n’est pas pour les élèves. Ses résultats sont conservés dans sa classe.",
  "class-device":
    "Cet appareil est celui d’une classe. Élève : touche d’abord ton prénom. Équipe enseignante : reprenez l’appareil avec l’option sous les prénoms.",

  "invalid-request/field": ({ field }) => `« ${field} » manque, ou ne peut pas prendre cette valeur.`,
  "invalid-request/type": ({ field, expected, orElse }) =>
    `« ${field} » doit être ${expected === "number" ? "un nombre entier" : "du texte"}${orElse ? `, ou ${orElse}` : ""}.`,
  "invalid-request/too-big": ({ field, most }) => `« ${field} » ne peut pas dépasser ${most}.`,
  "invalid-request/too-small": ({ field, least }) => `« ${field} » doit valoir au moins ${least}.`,
  "invalid-request/too-long": ({ field, most }) => `« ${field} » ne peut pas dépasser ${most} caractères.`,
  "invalid-request/choice": ({ field, choices }) => `« ${field} » doit valoir ${format.either(choices)}.`,
  "invalid-request/time-zone": ({ field }) => `« ${field} » doit être un fuseau horaire IANA, comme Europe/Paris.`,
  "invalid-request/body": "La requête ne contient pas les champs attendus à cette adresse.",
  "invalid-request/clash": ({ first, second }) =>
    `« ${first} » détermine le mot, et ne peut donc pas aller avec « ${second} ».`,
  "invalid-request/option-in-room": ({ option }) =>
    `Dans une salle, tout le monde suit les mêmes règles : impossible de régler « ${option} ».`,
  "invalid-request/foreign-option": ({ game, option }) => `Le ${theGame(game)} n’a pas d’option « ${option} ».`,
  "invalid-request/no-daily": ({ game }) => `Le ${theGame(game)} n’a pas d’énigme du jour.`,
  "invalid-request/date": ({ text }) => `« ${text} » n’est pas une date. Le format attendu est AAAA-MM-JJ.`,
  "invalid-request/level": ({ list, level }) =>
    `La liste « ${listTitle({ listTitles }, { id: list, title: list })} » n’a aucun mot ${LEVELS[level]}.`,
  "invalid-request/challenge-game": ({ game }) => `Ce défi est prévu pour le ${theGame(game)}.`,
  "invalid-request/room-game": ({ game }) => `Cette salle est prévue pour le ${theGame(game)}.`,
  "invalid-request/long-clue": ({ most }) => `La définition dépasse ${most} caractères.`,
  "invalid-request/language": ({ tag }) => `« ${tag} » n’est pas un code de langue comme fr, en ou pt-BR.`,
  "invalid-request/damaged-form": "Le formulaire est arrivé endommagé. Il faut le renvoyer.",
  "invalid-request/retry": "Les mots manqués se rejouent dans le jeu et la liste où ils ont été manqués.",
  "invalid-request/unconfirmed": "Rien n’a été supprimé : il faut d’abord cocher la case.",
  "invalid-request/unknown-language": "L’orthographe ne permet pas de reconnaître la langue. Merci de la choisir.",
  "invalid-request/rows-left-out":
    "Pas encore enregistré : une ligne saisie ou cochée a été ignorée. Corrigez-la, ou enregistrez à nouveau pour continuer sans elle.",
  "invalid-request/column": ({ name, headings, most }) =>
    `Il n’y a pas de colonne « ${name} ». Choisissez ${headings ? `${headings}, ou ` : ""}un numéro ${most ? `de 1 à ${most}` : "à partir de 1"}.`,
  "invalid-request/encoding": ({ name }) =>
    `L’encodage « ${name} » n’existe pas. Utilisez par exemple utf-8 ou windows-1251.`,
  "invalid-request/separator": ({ name }) =>
    `« ${name} » n’est pas un séparateur. Utilisez un caractère, tab, comma, semicolon, space ou none.`,
  "invalid-request/sheet": ({ name, sheets }) => `Il n’y a pas de feuille « ${name} ». Choisissez parmi ${sheets}.`,
  "invalid-request/versions": ({ most }) => `Le nombre de versions doit être un entier de 1 à ${most}.`,

  "list-too-large": (over) => `La liste dépasse la limite de ${limit(over)}. Divisez-la en listes plus courtes.`,
  "unreadable-list/empty": ({ first }) =>
    `La liste ne contient aucun mot.${first ? ` La ligne ${first.line}, « ${first.text} », ${worded<Skips>(skips, first)}.` : ""}`,
  "unreadable-list/other-file": ({ kind }) =>
    `C’est ${OTHER_FILES[kind][0]}, et non un fichier texte ou un classeur lisible. ${OTHER_FILES[kind][1]}`,
  "unreadable-list/path": ({ path, trouble, cause }) =>
    `Impossible de lire ${path} : ${trouble ? TROUBLES[trouble] : cause}.`,
  "unreadable-list/json": ({ cause }) => `Cela ressemble à du JSON, mais il n’est pas valide : ${cause}.`,
  "unreadable-list/kvtml": ({ cause, line }) => `Ce fichier KVTML est illisible : ${cause} à la ligne ${line}.`,
  "unreadable-list/kvtml-depth": ({ line }) =>
    `Ce fichier KVTML est illisible : trop de balises imbriquées à la ligne ${line}.`,
  "unreadable-list/workbook": ({ cause }) => damagedWorkbook(cause),
  "unreadable-list/document": ({ cause }) =>
    `Le document Word est endommagé (${cause}). Réenregistrez-le, ou collez ses mots.`,
  "unreadable-list/cell-address": damagedWorkbook("une cellule n’a pas d’adresse valide"),

  "worksheet-too-large/words": ({ most, count }) =>
    `Une fiche d’exercices contient ${most} mots au maximum, et cette liste en compte ${format.number(count)}.`,
  "worksheet-too-large/versions": ({ most }) =>
    `Une liste aussi longue ne peut s’imprimer qu’en ${form(most, "une seule version", `${most} versions au maximum`)}.`,
  "unprintable-text": ({ part, text, character, codePoint, backwards }) => {
    const where = { word: "le mot", clue: "la définition du mot", title: "le titre" }[part];
    const named = `« ${character} » (${codePoint})`;
    const cause = backwards
      ? `${named} s’écrit de droite à gauche, ce que les fiches ne permettent pas`
      : `la police de la fiche n’a pas le caractère ${named}`;
    return `Impossible d’imprimer ${where} « ${text} » : ${cause}.`;
  },

  "invalid-json": "Le corps de la requête n’est pas du JSON valide.",
  "unsupported-media-type": "Le corps de la requête doit être envoyé avec « Content-Type: application/json ».",
  "body-too-large": ({ bytes }) => `La requête dépasse la limite de ${size(bytes)}.`,
  unauthorized:
    "Il faut envoyer un jeton de joueur sous la forme « Authorization: Bearer TOKEN ». POST /api/v1/players en crée un.",
  "cookies-needed": play.cookiesNeeded,
  "cross-site": "Cette requête venait d’un autre site : elle n’a pas été exécutée.",
  "rate-limited": ({ seconds }) => `Trop de tentatives. Merci de patienter ${plural(seconds, "seconde")}.`,
  "too-many-streams": "Trop de tableaux en direct sont ouverts. Fermez-en d’abord un.",
  "teacher-key-needed":
    "Ici, il faut la clé enseignant pour créer des listes, des salles et des classes. Elle était absente ou incorrecte.",
  "too-costly/time": `L’opération prenait trop de temps et a été arrêtée. ${SHORTER}`,
  "too-costly/memory": `L’opération demandait trop de mémoire et a été arrêtée. ${SHORTER}`,
  busy: "Le serveur est surchargé. Merci de réessayer dans un instant.",
  unavailable: "La base de données est indisponible. Merci de réessayer dans un instant.",
  "internal-error": "Une erreur s’est produite sur le serveur.",
};
