import { plural } from "./grammar.ts";

// Classes, as their teachers and pupils see them.

export const classes = {
  title: "Classes",
  make: "Créer une classe",
  pitch: "Donnez les devoirs de toute l’année, et voyez qui bute sur quels mots. Personne n’a besoin de compte.",
  name: "Nom de la classe",
  makeIt: "Créer la classe",
  navigation: "Classe",
  tabs: { progress: "Progrès", words: "Mots difficiles", assignments: "Devoirs", pupils: "Élèves", settings: "Gérer" },
  back: "Retour",
  print: "Imprimer",
  save: "Enregistrer",
  saved: "Enregistré.",
  openRoom: "Ouvrir une salle pour cette classe",
  roomFor: "Qui joue",
  anyone: "Tout le monde, avec un pseudo",
  roomHelp:
    "Les élèves d’une classe trouvent la salle sur leur page de devoirs, et les résultats s’ajoutent à ceux de la classe.",
  keepWarning: "Gardez une copie du lien privé. Si ce navigateur oublie la classe, c’est le seul moyen d’y revenir.",
  keepNow: "Le garder maintenant",
  link: "Lien privé",
  linkTo: (name: string) => `Lien privé : ${name}`,
  linkHelp:
    "Il ouvre la classe sur tout appareil, avec tous les prénoms et les résultats. Donnez-le à des collègues, jamais à un élève.",
  linkUnknown: "Ce navigateur n’a pas le lien. Ouvrez ici votre copie, ou remplacez le lien.",
  showLink: "Voir, imprimer ou remplacer le lien",
  keepHelp: "Imprimez cette page, ou envoyez-vous le lien.",
  haveKept: "J’en ai gardé une copie",
  newLink: "Remplacer le lien",
  sureOfNewLink:
    "L’ancien lien ne marchera plus pour personne. Le navigateur qui a créé la classe pourra toujours l’ouvrir.",
  expires: (date: string) => `Si personne ne la modifie ni n’y joue d’ici là, cette classe sera supprimée le ${date}.`,
  sure: "Supprimer cette classe, avec ses élèves et tous leurs résultats. C’est définitif.",
  delete: "Supprimer la classe",
  goWithData: "Ces classes seront aussi supprimées, avec tous leurs résultats :",
};

export const roster = {
  names: "Prénoms ou surnoms des élèves",
  namesHelp:
    "Un par ligne. Pour des groupes, mettez une ligne comme « Rouge : » au-dessus de chacun, ou collez deux colonnes d’un tableur : prénom et groupe.",
  name: "Prénom",
  group: "Groupe",
  groupHelp: "Choisissez-en un, ou saisissez-en un nouveau. Laissez vide s’il n’y a pas de groupe.",
  noGroup: "Sans groupe",
  ungrouped: "Les élèves sans groupe ne reçoivent que les devoirs de toute la classe.",
  noHomework: "Aucun devoir n’est prévu pour ce groupe :",
  groupSize: (group: string, pupils: number) => `${group} (${plural(pupils, "élève")})`,
  moveTo: "Placer les élèves cochés dans",
  move: "Changer de groupe",
  add: "Ajouter des élèves",
  addThem: "Les ajouter",
  card: "Carte de connexion",
  cards: "Cartes de connexion",
  cardsHelp: "Découpez-les. Quiconque a une carte peut jouer sous ce prénom.",
  printCards: "Imprimer les cartes de connexion",
  printCard: "La réimprimer",
  scanOrType: (address: string) => `Scanne le carré, ou va sur ${address} et tape`,
  newCard: "Remplacer la carte",
  newCardHelp: "Perdue ? Une nouvelle carte annule l’ancienne et garde tous les progrès.",
  sure: (name: string) => `Supprimer ${name}, avec tous ses résultats. C’est définitif.`,
  delete: "Supprimer l’élève",
};

export const devices = {
  title: "Les appareils de la classe",
  help: "Les élèves y touchent leur prénom, sans carte. Ces appareils montrent les prénoms, mais aucun résultat.",
  getCode: "Ajouter des appareils",
  scanOrType: (address: string) => `Sur chaque appareil, scannez ceci, ou allez sur ${address} et saisissez`,
  lasts: (minutes: number) => `Le code est valable ${plural(minutes, "minute")}. Ne le montrez pas aux élèves.`,
  useThis: "Utiliser cet appareil-ci",
  willShow: (name: string) =>
    `Cet appareil montrera les prénoms de la classe « ${name} », et quiconque s’en sert pourra en toucher un.`,
  sure: "Ce navigateur n’ouvrira plus mes classes ni mes listes tant que je n’y aurai pas collé le lien privé. Je l’ai gardé, et j’effacerai l’historique.",
  mark: "En faire un appareil de la classe",
  forget: "Oublier tous les appareils",
  forgotten: "Plus aucun appareil ne montre les prénoms.",
  takeBack: "Pour l’équipe enseignante : reprendre cet appareil",
  takeBackHelp: "Collez le lien privé de la classe. L’appareil ne montrera plus de prénoms.",
};

export const assignments = {
  one: "Devoir",
  setOne: "Donner une liste en devoir",
  setFor: (name: string) => `La donner en devoir à la classe « ${name} »`,
  wordsHelp: (words: number) =>
    `Vos listes sont données en entier. Celles de Wordnook fournissent jusqu’à ${plural(words, "mot")}.`,
  who: "Pour",
  everyone: "Toute la classe",
  onlyThese: "Ou pour quelques élèves seulement",
  inRoom: "Une salle",
  from: "Début",
  due: "À rendre",
  done: "Fait par",
  setIt: "Donner le devoir",
  wasSet: (count: number) => `${plural(count, "devoir donné", "devoirs donnés")}.`,
  now: "En cours",
  coming: "À venir",
  past: "Passés",
  someLeftOut: "Certains sont écartés",
  kept: (game: string, words: number) =>
    `${game}, avec ${plural(words, "mot")}. Modifier la liste ne change pas le devoir.`,
  sure: "Supprimer ce devoir, avec tous ses résultats.",
  deleteComing: "Supprimer tous les devoirs à venir",
  sureOfComing: (count: number) => `Supprimer ${plural(count, "devoir")} qu’aucun élève ne voit encore.`,
};

export const term = {
  title: "Programmer un trimestre",
  howTo:
    "Enregistrez les listes du trimestre à partir d’un seul fichier, par exemple une feuille aux colonnes Semaine, Rouge et Bleu.",
  again:
    "Programmer à nouveau ces semaines déplace celles que personne n’a commencées, et leur donne les mots que vous avez corrigés.",
  importLists: "Importer les listes d’un trimestre",
  setFor: (name: string) => `Les programmer pour la classe « ${name} »`,
  choice: (first: string, weeks: number) => `${first} (${plural(weeks, "semaine")})`,
  who: "Qui reçoit quelles listes",
  theseLists: "Ces listes",
  nothing: "Aucune",
  dates: "Début de chaque semaine",
  datesHelp: "Une semaine sans date suit la précédente. N’indiquez une date qu’après des vacances.",
  days: "Nombre de jours pour faire le devoir",
  daysHelp: "À partir du lundi, 4 donne le vendredi et 6 le dimanche.",
  setIt: (weeks: number) => `Programmer ${plural(weeks, "semaine")}`,
};

export const progress = {
  nothingYet: "Aucun devoir n’a encore commencé",
  checkPupils: (pupils: number) => `Vérifier les prénoms et les groupes (${plural(pupils, "élève")})`,
  grid: "Mots sus du premier coup, en pourcentage",
  byWeek: "Semaine par semaine",
  overall: "Total",
  atLeast: (percent: string) => `${percent} ou plus`,
  below: (percent: string) => `moins de ${percent}`,
  notBegun: "non commencé",
  knew: (known: number, asked: number) => `en a su ${known} sur ${asked}`,
  knewSoFar: (known: number, asked: number, size: number) =>
    `en a su ${known} sur ${asked}, il en reste ${size - asked}`,
  outcomes: { known: "su", helped: "juste avec de l’aide", missed: "manqué", unfinished: "inachevé" },
  hardest: "Les mots les plus difficiles jusqu’ici",
  hardestOfWeek: (date: string) => `Les mots les plus difficiles de la semaine du ${date}`,
  noMisses: "Aucun mot n’a été manqué.",
  notKnown: "Non su",
  wrote: "Ce qui a été écrit",
  makeList: "En faire une liste",
  worksheet: (paper: string) => `Fiche (${paper})`,
  practiceTitle: (date: string) => `Mots à travailler, ${date}`,
};

/** One pupil's. */
export const record = {
  overall: (known: number, asked: number, percent: string) =>
    `A su ${plural(known, "mot")} sur ${asked} du premier coup (${percent}).`,
  untried: (words: number) => `Reste à essayer : ${plural(words, "mot")}.`,
  toLearn: "Mots encore à apprendre",
  noneToLearn: "Aucun pour l’instant.",
  earlier: "Et des mots plus anciens :",
  learnt: "Manqués d’abord, sus depuis :",
  week: "Semaine du",
  misses: "Mots non sus, et ce qui a été écrit",
  forParents: "Une page pour les parents",
  reportTitle: (name: string) => `Où en est ${name}`,
  advice: "Travaillez-en quelques-uns chaque jour : regarder le mot, le cacher, l’écrire, puis vérifier.",
  lately: "Les derniers devoirs",
};

/** For pupils. */
export const homework = {
  title: "Mes devoirs",
  code: "Tape le code de ta carte",
  codeHelp: "Ou scanne le carré de la carte avec l’appareil photo.",
  signIn: "Entrer",
  tapName: "Touche ton prénom",
  useCode: "Utiliser un code",
  hello: (name: string) => `Bonjour, ${name} !`,
  nextPupil: "Élève suivant",
  signOut: "Quitter",
  refresher: "Mots à revoir",
  due: (day: string) => `Pour le ${day}`,
  dueToday: "Pour aujourd’hui",
  wasDue: (day: string) => `C’était pour le ${day}`,
  progress: (asked: number, size: number) => `${plural(asked, "mot fait", "mots faits")} sur ${size}`,
  roomIsOpen: (game: string) => `Ta classe joue en ce moment : ${game}.`,
  roomAt: (address: string) => `Va sur ${address} et touche Rejoindre.`,
  allDone: "Tout est fait. Bravo !",
  nothingDue: "Rien à faire pour l’instant.",
  older: (count: number) => `Anciens devoirs (${count})`,
  back: "Retour à mes devoirs",
};
