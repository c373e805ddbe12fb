import { form, format, plural } from "./grammar.ts";

// Teachers are « vous ». Pupils, who join rooms, play lists and fill in worksheets, are « tu ».

export const teachers = {
  title: "Espace enseignant",
  pitch: "Donnez les devoirs de l’année et suivez chaque élève, ou jouez ensemble avec les scores en direct.",
  open: "Ouvrir l’espace enseignant",
  rooms: "Chaque élève joue avec les mêmes mots sur son appareil, avec les scores en direct au vidéoprojecteur.",
  startMatch: "Lancer une partie",
};

export const batches = {
  title: "Supprimer des listes enregistrées ensemble",
  choice: (first: string, lists: number) => `${first} … (${plural(lists, "liste", "listes")})`,
  sure: "Supprimer toutes ces listes. Les devoirs déjà donnés gardent leurs mots.",
  delete: "Supprimer les listes",
};

export const teacherKey = {
  key: "Clé enseignant",
  help: "Ici, seule l’équipe enseignante peut créer des listes, des salles et des classes. Demandez la clé à la personne qui gère ce site. Cet appareil s’en souviendra.",
  enter: "Continuer",
};

export const editor = {
  title: "Vos propres mots",
  paste: "Collez vos mots",
  pasteHelp:
    "Un par ligne, ou séparés par des virgules. Pour une définition, écrivez : loutre - un animal des rivières",
  file: "ou choisissez un fichier",
  fileHelp: "Word, Excel, CSV ou texte, ou un export de Quizlet ou d’Anki. Jusqu’à 2 Mo et 20 000 mots.",
  read: "Vérifier mes mots",
  saved: "Vos listes",
  size: (words: number) => plural(words, "mot"),
  savedSeveral: (lists: number) => `${plural(lists, "liste enregistrée", "listes enregistrées")}.`,

  check: "Vérifiez vos mots",
  found: (words: number, language: string) => `${plural(words, "mot")} (${language})`,
  sheet: "Feuille",
  wordColumn: "Colonne des mots",
  clueColumn: "Colonne des définitions",
  column: (number: number, name: string) => `Colonne ${number} : ${name}`,
  everyColumn: "Toutes les colonnes",
  noColumn: "Aucune colonne",
  chooseLanguage: "Choisissez une langue",
  languageHelp: "Détermine le clavier et les accents qui comptent.",
  encoding: "Encodage",
  encodingHelp: "Choisissez la ligne dont les lettres s’affichent bien.",
  noEncoding: "Aucun de ceux-ci",
  asFound: "Tel que détecté",
  keepNames: "Garder les noms propres d’un dictionnaire",
  misread: "Ce n’est pas ce que vous attendiez ?",
  separator: "Les colonnes sont séparées par",
  separators: {
    tab: "Des tabulations",
    comma: "Des virgules",
    semicolon: "Des points-virgules",
    pipe: "Des barres verticales",
    colon: "Des deux-points",
    space: "Des espaces, entre les mots",
    none: "Rien : garder chaque ligne entière",
  },
  update: "Actualiser le tableau",
  swap: "Échanger mots et définitions",

  table: "Les mots",
  firstShown: (count: number) => `Voici les ${count} premiers.`,
  several: (lists: number) => `Les titres forment ${plural(lists, "liste")}`,
  tableHelp: "Décochez une ligne pour l’ignorer, ou écrivez dans une case pour la corriger.",
  shown: "Lignes affichées",
  flagged: (rows: number) => `Ignorées ou douteuses (${format.number(rows)})`,
  headings: { use: "Garder", word: "Mot", clue: "Définition", spoken: "Se prononce", emoji: "Emoji" },
  titleOf: (number: number, words: number) => `Liste ${number}, de ${plural(words, "mot")}`,
  useRow: (row: number) => `Garder la ligne ${row}`,
  wordIn: (row: number) => `Mot de la ligne ${row}`,
  clueIn: (row: number) => `Définition de la ligne ${row}`,
  leftOut: (reason: string) => `Ignorée : ${reason}.`,
  doubtful: "Est-ce un mot à faire deviner ?",
  more: "Ajoutez des mots",
  affix: "Le fichier .aff du dictionnaire",
  affixHelp: "Il indique l’encodage et la langue.",

  name: "Titre",
  nameHelp: "Les élèves le verront.",
  nameOfOne: "Il sert si vous enregistrez une seule liste.",
  untitled: "Mes mots",
  exactAccents: "Accents exacts : é et e sont deux lettres différentes",
  showClues: "Afficher les définitions dès le début",
  save: "Enregistrer",
  saveSeveral: (lists: number) => `Enregistrer ${plural(lists, "liste")}`,
  saveOne: "Enregistrer une seule liste",
  saveNew: "Enregistrer comme nouvelle liste",
  replace: "Remplacer les mots plus récents",
  homeworkStays: "Les devoirs déjà donnés gardent leurs anciens mots tant que vous ne les redonnez pas.",
  seeSaved: "Voir la liste enregistrée, dans un nouvel onglet",
  linkGone:
    "Ce lien de modification a été remplacé, ou sa liste supprimée. Vos mots sont ci-dessous, et vous pouvez en faire une nouvelle liste.",
  stillHere: "Ce que vous avez saisi est conservé dans cette page.",
  picture: "Image",
  pictureIn: (row: number, emoji: string) => `Image ${emoji} de la ligne ${row}`,
  spokenIn: (row: number) => `Prononciation du mot de la ligne ${row}`,
  extrasHelp:
    "Cochez une image pour l’afficher avec son mot, ou tapez votre propre emoji à côté du mot. Si la voix risque de mal lire un mot, écrivez-le comme il se prononce : « fisse » pour « fils ».",
  allPictures: "Cocher toutes les images",
  lowerCase: "Afficher les lettres en minuscules",
  alphabetical: "Ranger les touches de A à Z",
};

export const lists = {
  pickGame: (words: number) => `${plural(words, "mot")}. Choisis un jeu.`,
  summary: (words: number, language: string) => `${plural(words, "mot")} (${language}).`,
  edit: "Modifier la liste",
  forPlayers: "Pour vos élèves",
  playLink: "Lien pour jouer",
  linksTo: (game: string) => `Liens directs vers le jeu « ${game} »`,
  playLinkHelp: "Il ne montre pas la liste.",
  print: "Imprimer une fiche d’exercices",
  paper: "Papier",
  papers: { a4: "A4", letter: "Lettre US" },
  versions: "Versions différentes",
  versionsHelp: "Le corrigé figure sur une page à part.",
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
  downloadPack: "Le livret de la semaine, en un seul PDF",
  oneSheet: "Ou une seule fiche",
  searchHelp: "Facile : à l’horizontale et à la verticale. Moyen : aussi en diagonale. Difficile : aussi à l’envers.",
  wordBank: "Mettre une banque de mots au-dessus des exercices",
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

export const whiteboardSetup = {
  title: "Tableau",
  open: "Jouer au tableau",
  typeEach: "Je taperai chaque mot en secret",
  teams: "Équipes",
  scoring: (bonus: number) =>
    `Les équipes jouent à tour de rôle. Une lettre bien placée rapporte 1 point, et finir le mot en rapporte ${bonus} de plus.`,
  timer: "Temps par tour",
  noTimer: "Sans limite",
  seconds: (seconds: number) => `${seconds} s`,
  timerHelp:
    "Une fois le temps écoulé, c’est à l’équipe suivante. Touchez le minuteur pour le mettre en pause. Il nécessite JavaScript.",
  start: "Commencer",
  typeWord: "Tapez le mot. Il reste caché.",
  wins: (team: number) => `L’équipe ${team} gagne !`,
  draw: "Égalité !",
};

export const whiteboard = {
  team: (number: number) => `Équipe ${number}`,
  score: "Score",
  turnOf: (team: number) => `C’est au tour de l’équipe ${team}.`,
  round: (place: number, total: number) => `${place} sur ${total}`,
  pass: "Passer",
  pause: "Mettre le minuteur en pause",
  finish: "Terminer",
  next: "Mot suivant",
  result: "Voir le résultat",
  fullScreen: "Plein écran",
};

export const worksheet = {
  name: "Prénom",
  date: "Date",
  version: (number: number) => `Version ${number}`,
  answerKey: (kind: string) => `Corrigé · ${kind}`,
  page: (number: number, pages: number) => `Page ${number} sur ${pages}`,
  answerKeys: "Corrigés",
  pack: "Livret de la semaine",
  list: "Liste pour la maison",
  learn: "Lis ces mots et entraîne-toi un peu chaque jour.",
  playAtHome: "Scanne le code pour jouer avec ces mots",
  wordSearch: "Mots mêlés",
  directions: {
    easy: "Entoure chaque mot. Cherche dans les lignes et les colonnes.",
    medium: "Entoure chaque mot. Cherche dans les lignes, les colonnes et les diagonales.",
    hard: "Entoure chaque mot. Cherche dans tous les sens, même à l’envers.",
  },
  wordsToFind: "Mots à trouver",
  wordBank: "Banque de mots",
  leftOut: (kind: string, words: string[]) =>
    `${form(words.length, "Mot écarté, car il ne convient", "Mots écartés, car ils ne conviennent")} pas à la fiche « ${kind} » : ${format.list(words)}.`,
  clueless: (kind: string, words: string[]) =>
    `La fiche « ${kind} » n’a pas de définition pour ${format.list(words)}. Ajoutez-en, ou imprimez-la avec une banque de mots.`,
};

export const offline = {
  allGames: "Tous les jeux",
  needsScript: "Cette page a besoin de JavaScript. Si tu la vois dans un aperçu, ouvre-la dans un navigateur.",
  noNetwork: "Cette page fonctionne sans réseau et n’envoie rien nulle part.",
  wordsInside: "Les mots sont dans le fichier : toute personne qui le possède peut les lire.",
};
