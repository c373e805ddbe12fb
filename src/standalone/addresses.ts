import { EMBEDDED, RELEASE, SCOPE } from "./site.ts";

// A page's address is the one that a server would have for it. Where that is kept depends on the site.

interface Addresses {
  current(): string;
  /** What a link to an address has for its `href`. */
  hrefOf(address: string): string;
  go(address: string): void;
  replace(address: string): void;
}

/** Every link tries the server first, so play goes back to it as soon as it can. */
const inPath: Addresses = {
  current: () => location.pathname + location.search + location.hash,
  hrefOf: (address) => address,
  go: (address) => location.assign(address),
  replace: (address) => history.replaceState(null, "", address),
};

/** A static host knows only one page, and is never sent the fragment. */
const inFragment: Addresses = {
  current: () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"),
  hrefOf: (address) => `#${address}`,
  go(address) {
    if (address === inFragment.current()) dispatchEvent(new Event("hashchange"));
    else location.hash = address;
  },
  replace: (address) => history.replaceState(null, "", `#${address}`),
};

/** A frame must add nothing to its parent's history. */
function inMemory(game: string): Addresses {
  const query = new URLSearchParams(location.search);
  const daily = query.get("daily");
  let current = `${daily === null ? `/${game}` : `/daily/${game}/${daily.replace(/^true$/, "")}`}?${query}`;
  const replace = (address: string): void => {
    current = address;
  };
  return {
    current: () => current,
    hrefOf: inFragment.hrefOf,
    go(address) {
      replace(address);
      dispatchEvent(new Event("hashchange"));
    },
    replace,
  };
}

export const addresses = EMBEDDED ? inMemory(EMBEDDED) : RELEASE.standsIn ? inPath : inFragment;

/** For someone else to open. */
export function publicAddress(address: string): string {
  return new URL(addresses.hrefOf(address), location.origin + SCOPE).href;
}
