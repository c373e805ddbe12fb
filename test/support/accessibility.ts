import { readFileSync } from "node:fs";
import { expect } from "vitest";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

const SCREENS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
];

/** A game is played without scrolling. An ending may be longer than the screen, but its way on is in sight. */
export async function expectToFit(page, screens = SCREENS) {
  for (const screen of screens.toReversed()) {
    await page.setViewportSize(screen);
    const size = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      const wayOn = document.querySelector(".result .buttons")?.getBoundingClientRect();
      return { width: scrollWidth, height: wayOn ? Math.max(Math.floor(wayOn.bottom), innerHeight) : scrollHeight };
    });
    expect(size).toEqual(screen);
  }
}

/** A theme changes only colours. */
const RULES_BY_THEME = {
  light: { rules: { "target-size": { enabled: true } } },
  dark: { runOnly: ["color-contrast", "link-in-text-block"] },
};

/** axe finds nothing in either theme, and nothing runs off the side of the screen. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  for (const [colorScheme, rules] of Object.entries(RULES_BY_THEME)) {
    await page.emulateMedia({ colorScheme });
    const options = { ...rules, resultTypes: ["violations"] };
    const violations = await page.evaluate(async (given) => (await window.axe.run(given)).violations, options);
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url()).toBe(0);
}
