import { form, format, plural } from "./grammar.ts";

// Teachers are « vous ». Pupils, who join rooms, play lists and fill in worksheets, are « tu ».

export const teacherKey = {
  key: "Clé enseignant",
  help: "Ici, seule l’équipe enseignante peut créer des listes et des salles. Demandez la clé à la personne qui gère ce site. Cet appareil s’en souviendra.",
  enter: "Continuer",
};

export const editor = {
  title: "Vos propres mots",
  paste: "Collez vos mots",
  pasteHelp:
    "Un par ligne, ou séparés par des virgules. Pour une définition, écrivez : loutre - un animal des rivières",
  file: "ou choisissez un fichier",
  fileHelp: "Texte, CSV, Excel, Quizlet, Anki, KVTML, Hunspell ou JSON. Jusqu’à 2 Mo et 20 000 mots.",
  options: "Options de lecture",
  overrides: {
    separator: {
      label: "Séparateur",
      help: "Un caractère, ou tab (tabulation), comma (virgule), semicolon (point-virgule), space (espace) ou none (aucun).",
    },
    column: { label: "Colonne des mots", help: "Son en-tête ou son numéro." },
    sheet: { label: "Feuille du classeur", help: "Son nom ou son numéro." },
    encoding: { label: "Encodage", help: "Par exemple windows-1251, si les lettres s’affichent mal." },
  },
  keepNames: "Garder les noms propres d’un dictionnaire",
  read: "Vérifier mes mots",
  readAgain: "Relire",
  saved: "Vos listes",
  size: (words: number) => plural(words, "mot"),

  check: "Vérifiez vos mots",
  changeThis: "Modifier",
  found: (words: number, language: string) => `${plural(words, "mot")} (${language})`,
  suited: (counts: { words: number; game: string }[]) =>
    `${format.list(counts.map(({ words, game }) => `${words} pour « ${game} »`))}.`,
  firstShown: (count: number) => `Voici les ${count} premiers.`,
  table: "Les mots",
  headings: { word: "Mot", clue: "Définition", games: "Jeux", line: "Ligne", text: "Texte", why: "Motif" },
  allGames: "Tous",
  skipped: (lines: number) => plural(lines, "ligne ignorée", "lignes ignorées"),
  skippedTable: "Lignes ignorées",
  misread: "Ce n’est pas ce que vous attendiez ?",
  fileNotKept: "Le fichier n’a pas été conservé : choisissez-le à nouveau.",
  anotherWay: "Lire autrement",

  correct: "Corriger et enregistrer",
  name: "Titre",
  nameHelp: "Les élèves le verront.",
  untitled: "Mes mots",
  words: "Mots",
  wordsHelp: "Un par ligne. La définition se place après une barre : loutre | un animal des rivières",
  languageHelp: "Détermine le clavier et les accents qui comptent.",
  exactAccents: "Accents exacts : é et e sont deux lettres différentes",
  showClues: "Afficher les définitions dès le début",
  save: "Enregistrer",
  checkAgain: "Revérifier",
  notSaved: "Pas encore enregistré : des lignes ont été ignorées. Enregistrez à nouveau pour continuer sans elles.",
};

export const lists = {
  pickGame: (words: number) => `${plural(words, "mot")}. Choisis un jeu.`,
  summary: (words: number, language: string) => `${plural(words, "mot")} (${language}).`,
  edit: "Modifier la liste",
  forPlayers: "Pour vos élèves",
  playLink: "Lien pour jouer",
  playLinkHelp: "Il ne montre pas la liste.",
  print: "Imprimer une fiche d’exercices",
  paper: "Papier",
  papers: { a4: "A4", letter: "Lettre US" },
  versions: "Versions différentes",
  versionsHelp: "Le corrigé figure sur une page à part.",
  downloadPdf: "Télécharger le PDF",
  offlineFile: "Tous les jeux dans un fichier hors ligne",
  offlineHelp: "Il s’ouvre depuis un disque ou n’importe quel espace web, et fonctionne sans réseau.",
  csv: "La liste, en CSV",
  forYou: "Rien que pour vous",
  editLink: "Lien de modification privé",
  editLinkHelp:
    "Il fonctionne sur tout appareil. Conservez-le dès maintenant : il ne pourra plus être affiché, seulement remplacé.",
  newEditLink: "Remplacer le lien de modification",
  sure: "Supprimer cette liste. Les parties en cours pourront être terminées.",
  delete: "Supprimer la liste",
};

export const rooms = {
  title: "Salles pour la classe",
  open: "Ouvrir une salle",
  words: "Mots",
  makeList: "Créer votre propre liste",
  rounds: "Manches",
  roundsHelp:
    "Chaque élève joue avec les mêmes mots, dans un ordre différent. Une liste courte donne moins de manches.",
  unsuitedIn: (title: string) => `Mots de la liste « ${title} » qui ne conviennent pas à un jeu`,
  leavesOut: (game: string, words: number, first: string[]) =>
    `Le jeu « ${game} » écarte ${plural(words, "mot")} : ${first.join(", ")}${words > first.length ? "…" : "."}`,
  openIt: "Ouvrir la salle",
  earlier: "Vos salles",
  states: { open: "ouverte", locked: "verrouillée", ended: "terminée" },
  size: (players: number) => plural(players, "élève"),
  room: (code: string) => `Salle ${code}`,
  howToJoin: "Pour participer",
  goTo: (address: string) => `Va sur ${address} et saisis`,
  onlyThisComputer:
    "Cette adresse ne fonctionne que sur cet ordinateur. Pour accueillir d’autres appareils, lancez Wordnook avec --host 0.0.0.0.",
  playerRemoved: "L’élève ne fait plus partie de la salle.",
  undo: "Annuler",

  join: "Rejoindre une salle",
  summary: (game: string, title: string, rounds: number) => `${game} : ${title}, ${plural(rounds, "manche")}.`,
  code: "Code de la salle",
  nickname: "Ton pseudo",
  nicknameHelp: "Toute la salle le verra. Un prénom suffit.",
  joinIt: "Rejoindre",
  carryOn: "Tu as déjà joué sur cet appareil ?",
  carryOnAs: (name: string) => `Continuer sous le pseudo ${name}`,
  tryAgain: "Réessayer",
  anotherCode: "Saisir un autre code",
  nextPlayer: "Ce n’est pas toi ? Changer d’élève",
  backToRoom: "Retour à ta salle",
  wellDone: (name: string) => `Bravo, ${name} !`,
  thanks: (name: string) => `Merci d’avoir joué, ${name} !`,
  score: (solved: number, rounds: number, points: number) =>
    `Tu as résolu ${plural(solved, "énigme")} sur ${rounds} et marqué ${plural(points, "point")}.`,
  hasEnded: "La séance est terminée.",
  playMore: "Jouer à d’autres jeux",
};

export const scoreboard = {
  states: { open: "Salle ouverte.", locked: "Salle verrouillée.", ended: "Séance terminée." },
  present: (players: number, finished: number) =>
    `${plural(players, "élève")}, ${plural(finished, "a fini", "ont fini")}.`,
  nameless: "Sans nom",
  reconnecting: "Reconnexion…",
  points: (points: number) => form(points, "point", "points"),
  progressOf: (name: string) => `Mots terminés par ${name}`,
  ready: "En place",
  progress: (done: number, rounds: number) => `${done} sur ${rounds}`,
  finished: "Fini",
  together: (solved: number, points: number) =>
    solved > 0
      ? `En tout, la classe a résolu ${plural(solved, "énigme")} et marqué ${plural(points, "point")} !`
      : "Merci à tout le monde d’avoir joué !",
  podium: "Podium",
  hideScores: "Masquer les scores",
  showScores: "Voir les scores",
  lock: "Verrouiller",
  unlock: "Déverrouiller",
  end: "Terminer",
  endForAll: "Terminer la séance pour tout le monde",
  removePlayer: "Retirer quelqu’un",
  remove: (name: string) => `Retirer ${name}`,
  removeForSure: (name: string) => `Oui, retirer ${name}`,
  refresh: "Actualiser",
  results: "Voir les résultats",
  resultsSoFar: "Résultats (dévoile les mots)",
};

export const results = {
  title: (list: string) => `Résultats : ${list}`,
  back: "Retour au tableau",
  csv: "Télécharger en CSV",
  byWord: "Les mots, en commençant par les plus manqués",
  words: "Mots",
  pupils: "Élèves",
  headings: {
    word: "Mot",
    missed: "Échecs",
    unfinished: "Dont inachevés",
    typed: "Saisies",
    solved: "Réussites",
    hints: "Indices",
    result: "Résultat",
    guesses: "Essais",
    pupil: "Élève",
    points: "Points",
  },
  legend: "✓ : trouvé, avec les points obtenus. – : non abordé. Les élèves sans nom ont supprimé leurs données.",
  withTyped: (outcome: string, typed: string) => `${outcome} : ${typed}`,
  removed: "Élèves retirés",
  letBack: (name: string) => `Réadmettre ${name}`,
  outcomes: { solved: "trouvé", missed: "manqué", unfinished: "inachevé", unreached: "non abordé" },
  kept: (days: number) =>
    `La salle, ses pseudos et ses parties sont supprimés ${plural(days, "jour")} après son ouverture.`,
  sure: "Les supprimer maintenant",
  delete: "Supprimer la salle",
};

export const worksheet = {
  name: "Prénom",
  date: "Date",
  version: (number: number) => `Version ${number}`,
  answerKey: (kind: string) => `Corrigé · ${kind}`,
  page: (number: number, pages: number) => `Page ${number} sur ${pages}`,
};

export const offline = {
  allGames: "Tous les jeux",
  needsScript: "Cette page a besoin de JavaScript. Si tu la vois dans un aperçu, ouvre-la dans un navigateur.",
  noNetwork: "Cette page fonctionne sans réseau et n’envoie rien nulle part.",
  wordsInside: "Les mots sont dans le fichier : toute personne qui le possède peut les lire.",
};
