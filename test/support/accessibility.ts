import axe from "axe-core";
import { expect } from "vitest";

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

/** axe finds nothing in either theme, and nothing runs off the side of the screen. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url()).toBe(0);
}
