import { expect, test } from "vitest";
import { ALPHABETS } from "../support/alphabets.ts";
import { expectStatus, newPage, openLive, PHONE, press } from "../support/browser.ts";
import { newServer } from "../support/server.ts";

test.each(ALPHABETS)("a list in $language plays in every game", async ({ language, word, keys, shown }) => {
  const { url, service, call } = await newServer();
  const { id } = (await call("POST", `/lists?language=${language}`, word)).body;
  const page = await newPage(url);

  await openLive(service, page, `/hangman?list=${id}`);
  for (const key of new Set(keys)) await press(page, key);
  await expectStatus(page).toBe(`You got ${shown} without a miss!`);

  await openLive(service, page, `/wordguess?list=${id}`);
  expect(
    await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
  ).toEqual(Object.values(PHONE));
  for (const key of [...keys, "Enter"]) await press(page, key);
  await expectStatus(page).toBe(`You got ${shown} in 1 guess!`);

  await openLive(service, page, `/anagram?list=${id}`);
  await page.keyboard.type(`${keys}\n`);
  await expectStatus(page).toBe(`You got ${shown} first time!`);
});
