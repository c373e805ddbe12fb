import { isWhole, Journal, type KeptGame } from "../browser/journal.ts";
import { holdsAnything, recall, remember } from "../browser/storage.ts";
import type { SavedPreferences } from "../dealing/preferences.ts";

/** The same, with the language of the pages, which a server keeps apart. */
export type DevicePreferences = SavedPreferences & { interface?: string };

/** All that one site keeps in the browser. Its keys begin with `start`, as several sites may share a host. */
export class Progress extends Journal {
  readonly start: string;

  constructor(scope: string) {
    super(`wordnook site ${scope} game `);
    this.start = `wordnook site ${scope} `;
  }

  get preferences(): DevicePreferences {
    return recall(`${this.start}preferences`) ?? { changed: {} };
  }

  savePreferences(preferences: DevicePreferences): boolean {
    return remember(`${this.start}preferences`, preferences);
  }

  inSlot(slot?: string): KeptGame | undefined {
    return slot === undefined ? undefined : this.all().find((game) => game.slot === slot);
  }

  /** When storage is full, the older half of the finished games keep only their results. */
  override put(game: KeptGame): boolean {
    if (super.put(game)) return true;
    if (!holdsAnything()) return false;
    const finished = this.all().filter((each) => isWhole(each) && each.status !== "playing" && each.id !== game.id);
    for (const old of finished.slice(0, finished.length >> 1)) super.put({ ...old, state: undefined });
    return super.put(game);
  }
}
