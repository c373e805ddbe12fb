// Finds the programs that tests run, and installs the system's packages for those that are missing.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

/** @param {string[]} names @param {string[]} [folders] @returns {string | undefined} */
function findProgram(names, folders = []) {
  const searched = [...(process.env.PATH ?? "").split(delimiter), ...folders];
  return names.flatMap((name) => searched.map((folder) => join(folder, name))).find(existsSync);
}

/** @returns {string | undefined} */
export function findChromium() {
  const macFolders = ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS`);
  return (
    process.env.CHROMIUM ||
    findProgram(["chromium", "chromium-browser", "google-chrome", "Chromium", "Google Chrome"], macFolders)
  );
}

const findHeadlessShell = () => findProgram(["chromium-headless-shell"]);

/** Debian's build without a window's furniture opens a page in a third of the time. @returns {string | undefined} */
export function findHeadlessChromium() {
  return process.env.CHROMIUM || (findHeadlessShell() ?? findChromium());
}

/** @returns {string | undefined} */
export function findFirefox() {
  return process.env.FIREFOX || findProgram(["firefox-esr", "firefox"], ["/Applications/Firefox.app/Contents/MacOS"]);
}

/** The folder with `initdb` and `pg_ctl`, which Debian and Homebrew keep off the path. @returns {string | undefined} */
export function findPostgres() {
  const folders = ["/usr/lib/postgresql", "/opt/homebrew/opt", "/usr/local/opt"]
    .filter(existsSync)
    .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name, "bin")));
  const program = findProgram(["initdb"], folders.reverse());
  return program && dirname(program);
}

const PROGRAMS = [
  { find: findChromium, apt: "chromium", brew: "--cask google-chrome" },
  { find: findFirefox, apt: "firefox-esr", brew: "--cask firefox" },
  { find: () => findProgram(["pdftotext"]), apt: "poppler-utils", brew: "poppler" },
  { find: findPostgres, apt: "postgresql", brew: "postgresql@17" },
];

/** @param {string} command @returns {boolean} */
function succeeds(command) {
  return spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status === 0;
}

/** @param {string} command @returns {boolean} */
function apt(command) {
  const sudo = process.getuid?.() === 0 ? "" : "sudo -n ";
  return succeeds(`${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -y -qq ${command}`);
}

/** @returns {void} */
export function provideTestPrograms() {
  const missing = PROGRAMS.filter(({ find }) => !find());
  const packages = missing.map(({ apt }) => apt).join(" ");
  if (findProgram(["apt-get"])) {
    if (packages && apt("update")) apt(`install ${packages}`);
    // The tests can do without it, and only Debian has it.
    if (!findHeadlessShell() && succeeds("apt-cache show chromium-headless-shell >/dev/null 2>&1"))
      apt("install chromium-headless-shell");
  }
  if (missing.every(({ find }) => find())) return;
  const command =
    process.platform === "darwin"
      ? missing.map(({ brew }) => `brew install ${brew}`).join(" && ")
      : `sudo apt-get install ${packages}`;
  console.error(`The tests need programs that could not be installed for you. Run:\n  ${command}`);
  process.exit(1);
}
