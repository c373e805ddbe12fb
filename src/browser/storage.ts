// The browser's storage, as JSON. Where it is full or switched off, what is put there lasts as long as the page.

/** Set once a served site has been kept for offline play. */
export const KEPT = "wordnook kept";

const unstored = new Map<string, string>();

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage[key]);
  } catch {
    return undefined;
  }
}

/** Says whether it will outlast the page. */
export function remember(key: string, value: unknown): boolean {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(key, json);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, json);
    return false;
  }
}

export function forget(key: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {}
}

/** Sorted. */
export function keysFrom(start: string): string[] {
  const keys = [...unstored.keys()];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {}
  return [...new Set(keys)].filter((key) => key.startsWith(start)).sort();
}

/** Whether a failure to store may be for want of room. */
export function holdsAnything(): boolean {
  try {
    return localStorage.length > 0;
  } catch {
    return false;
  }
}
