/** How often this page has been asked to. */
let asked = 0;

/**
 * A reload may not help, as when a host is up but has lost a file, so each waits for twice as many calls as the last.
 * The count rides in the history entry, which outlasts the page.
 */
export function reloadEverLessOften(): void {
  const reloads: number = history.state?.reloads ?? 0;
  if (++asked < 2 ** reloads) return;
  history.replaceState({ ...history.state, reloads: reloads + 1 }, "");
  location.reload();
}
