import type { Catalogue } from "../languages/catalogue.ts";

export type Choice = readonly [value: string | number, label: string];

/** A control on the settings page. `name` is one of the game's options, `length` or `picture`. */
export interface Setting {
  name: string;
  label: string;
  help?: string;
  /** The usual choice has the value "", so that it names the same run as having no settings. */
  choices: Choice[];
  /** There are too many choices to show at once. */
  dropDown?: boolean;
}

/** What forms let a player choose of a game. */
export interface GameChoices {
  /** An option that goes with the words rather than the player: it is chosen beside a list, and for a room. */
  ways?(say: Pick<Catalogue, "games">): Setting;
  settings?(say: Pick<Catalogue, "games">): Setting[];
}

/** Choices whose usual one is saved as nothing. */
export function choicesOf<T extends string | number>(
  values: readonly T[],
  usual: T,
  label: (value: T) => string,
): Choice[] {
  return values.map((value) => [value === usual ? "" : value, label(value)]);
}
