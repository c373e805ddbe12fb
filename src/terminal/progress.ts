const QUIET_MS = 1000;

/**
 * Reports on a long search, on standard error. The search never yields, and needs no way to be stopped:
 * with no handler set, Ctrl+C ends the process at once.
 */
export function progressMeter(doing: string): { update(share: number): void; finish(): void } {
  const { stderr } = process;
  const start = performance.now();
  let due = start + QUIET_MS;
  let shown = false;
  return {
    update(share) {
      const now = performance.now();
      if (now < due) return;
      due = now + (stderr.isTTY ? 250 : 5000);
      shown = true;
      const line = `${doing}: ${share > 0 ? `${Math.floor(100 * share)}% after ` : ""}${Math.round((now - start) / 1000)} s. Ctrl+C stops.`;
      stderr.write(stderr.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
    },
    finish() {
      if (shown && stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}
