const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";
const SWEDISH = "qwertyuiopå asdfghjklöä zxcvbnm";
const NORWEGIAN = "qwertyuiopå asdfghjkløæ zxcvbnm";

/** Keyboard rows. An accented letter has its own key only where the language counts it as another letter. */
const LAYOUTS: Record<string, string> = {
  en: QWERTY,
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbnœæ",
  de: "qwertzuiop asdfghjklß yxcvbnm",
  it: QWERTY,
  pt: QWERTY,
  nl: QWERTY,
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
  sv: SWEDISH,
  fi: SWEDISH,
  nb: NORWEGIAN,
  nn: NORWEGIAN,
  no: NORWEGIAN,
  da: "qwertyuiopå asdfghjklæø zxcvbnm",
  hu: "qwertzuiopö asdfghjklü yxcvbnm",
  pl: `${QWERTY} ąćęłńóśźż`,
  cs: "qwertzuiop asdfghjklčř yxcvbnmšž",
  ro: "qwertyuiopăî asdfghjklșț zxcvbnmâ",
  el: "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  ru: "йцукенгшщзхъ фывапролджэ ячсмитьбю",
  uk: "йцукенгшщзхї фівапролджє ячсмитьбюґ",
};

export function primaryLanguage(tag: string): string {
  const dash = tag.indexOf("-");
  return dash < 0 ? tag : tag.slice(0, dash);
}

const ROWS = new Map(Object.entries(LAYOUTS).map(([language, rows]) => [language, rows.split(" ")]));

export function layoutOf(language: string): readonly string[] | undefined {
  return ROWS.get(primaryLanguage(language));
}

export function languagesWithLayouts(): string[] {
  return Object.keys(LAYOUTS);
}
