import { readdirSync, readFileSync, writeFileSync } from "node:fs";

function noticeOf(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find((entry) => /^(licen[cs]e|copyright)/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file to pass on`);
  return `======== ${name} ========\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
}

/** Gathers the licence of every package whose code or words end up in `dist/`. */
export function buildNotices(packages: readonly string[]): void {
  writeFileSync("dist/NOTICES.txt", [...new Set(packages)].map(noticeOf).join("\n\n"));
}
