import { format } from "./grammar.ts";

export const keeping = {
  title: "Pas de réseau ?",
  offer: "Garde les jeux sur cet appareil : ils marcheront sans réseau.",
  keep: "Garder pour jouer hors ligne",
  working: "Téléchargement des mots…",
  kept: "C’est fait. Les jeux dans cette langue marchent maintenant sans réseau.",
  failed: "Impossible de garder les jeux. Vérifie la connexion et l’espace libre, puis réessaie.",
};

export const standalone = {
  fetching: "Téléchargement des mots…",
  wordsAway: "Pas de connexion. Ton coup sera joué dès que les mots seront arrivés.",
  noConnection: "Pas de connexion",
  moveKept: "Ton coup est gardé.",
  needsNetwork: "Cette page a besoin du réseau. Elle s’ouvrira toute seule à son retour.",
  offline: "Tu es hors ligne. Les parties que tu termines rejoindront tes statistiques au retour du réseau.",
  cannotStore: "Ce navigateur ne laisse rien enregistrer : tes parties ne dureront que le temps de cette page.",
  ownWords: "Les mots de la dictée deviennent un lien et un QR code.",
  classroom: "Jouez en équipes, sur grand écran.",
};

export const standalonePages = {
  needsScript: "Ici, Wordnook a besoin de JavaScript.",
  listsPublic: "Toute personne qui peut ouvrir le site peut lire ses listes.",
  noDailies: "Les énigmes du jour de ce site se jouent sur le site lui-même, avec le réseau.",
  cleared:
    "Tu as déjà joué cette énigme. Son résultat compte toujours, mais ses coups ont été effacés pour faire de la place.",

  makeLink: "Créer le lien",
  linkReveals: "Les mots sont dans le lien, pas sur un serveur. Toute personne qui a le lien peut les lire.",
  linkTooLong: (length: number, most: number) =>
    `Cette liste est trop longue pour un lien : il lui faut ${format.number(length)} caractères, et un lien peut en avoir ${format.number(most)}. Raccourcissez les définitions ou divisez la liste.`,
  linkDamaged: "Ce lien est abîmé ou incomplet. Redemande-le.",
  oldBrowser: "Ce navigateur est trop ancien pour lire une liste. Il peut quand même ouvrir un lien créé ailleurs.",

  toData: "Enregistrer, restaurer ou supprimer ta progression",
  inBrowser:
    "Ta progression n’est gardée que dans ce navigateur. Un fichier permet de la mettre à l’abri, ou de l’emporter sur un autre appareil.",
  save: "Enregistrer dans un fichier",
  restore: "Restaurer depuis un fichier",
  restoreHelp: "Ses parties s’ajoutent à celles d’ici.",
  restored: (games: number) => `C’est restauré. Parties ajoutées : ${format.number(games)}.`,
  notProgress: "Ce n’est pas un fichier de progression de Wordnook, ou il est abîmé. Rien n’a été changé.",
  noRoom: "Ce navigateur n’a pas de place pour tout. Conserve le fichier.",
  sure: "Supprimer de ce navigateur mes parties, mes statistiques, mes listes et mes réglages. C’est définitif.",
};
