import { expect, test } from "vitest";
import { answerOnPage, expectStatus, guessInField, newPage, press } from "../support/browser.ts";
import { newServer } from "../support/server.ts";

async function open(path) {
  const { url, service } = await newServer();
  const page = await newPage(url, { javaScriptEnabled: false });
  await page.goto(path);
  return { page, service, answer: await answerOnPage(service, page) };
}

const absentFrom = (word) => [..."zqxjkvwbfgpymcdh"].filter((letter) => !word.includes(letter));

test("Hangman is won by its buttons, and the next word lost", async () => {
  const { page, service, answer } = await open("/hangman");
  for (const letter of new Set(answer)) await press(page, letter.toUpperCase());
  await expectStatus(page).toBe(`You got ${answer.toUpperCase()} without a miss!`);
  expect(await page.getByRole("img", { name: /joy/ }).count()).toBe(1);

  await page.getByRole("link", { name: "Next word" }).click();
  const next = await answerOnPage(service, page);
  const misses = absentFrom(next).slice(0, 6);
  for (const letter of misses) await press(page, letter.toUpperCase());
  await expectStatus(page).toContain(`The word was ${next.toUpperCase()}`);
  expect(await page.textContent(".misses")).toBe(misses.join(" ").toUpperCase());
  expect(await page.locator(".drawing .part").count()).toBe(10);
  expect(await page.textContent("hgroup")).not.toMatch(/\d/);
});

test("Word Guess keeps a refused word, marks an accepted one and is won", async () => {
  const { page, answer } = await open("/wordguess");
  expect(await page.locator(".grid .tile").count()).toBe(30);
  await guessInField(page, "zzzzz");
  await expectStatus(page).toBe("ZZZZZ is not in our dictionary.");
  expect(await page.inputValue("[name=text]")).toBe("zzzzz");
  await guessInField(page, "salet");
  await expectStatus(page).toContain("5 guesses left");
  expect(await page.locator(".key:is(.c, .m, .w)").count()).toBe(5);
  await guessInField(page, answer);
  await expectStatus(page).toContain("in 2 guesses");
});

test("Anagram is won after a hint, and the next word given up", async () => {
  const { page, answer } = await open("/anagram");
  await press(page, "Hint");
  await page.waitForSelector(".clue");
  await guessInField(page, answer);
  await expectStatus(page).toContain("You used 1 hint");
  await page.getByRole("link", { name: "Next word" }).click();
  await page.getByText("Give up").click();
  await press(page, "Show the word");
  await expectStatus(page).toMatch(/^The word was [A-Z]+\.$/);
});

test("a shuffle outlasts a wrong try, a refusal and a hint", async () => {
  const { page, answer } = await open("/anagram?level=hard");
  const rack = () => page.textContent(".rack");
  const dealt = await rack();
  await page.getByRole("link", { name: "Shuffle" }).click();
  await page.waitForURL("**?order=1");
  const shuffled = await rack();
  expect(shuffled).not.toBe(dealt);
  for (const [text, said] of [
    [dealt, "It is not"],
    [`${answer}x`, "Use exactly"],
  ]) {
    await guessInField(page, text);
    await expectStatus(page).toContain(said);
    expect(await rack()).toBe(shuffled);
  }
  await press(page, "Hint");
  await page.waitForSelector(".clue");
  expect(await rack()).toBe(shuffled);
});

test.each([
  ["quartet", "You got all four in 4 guesses!"],
  ["ladder", "You reached the top without a slip!"],
])("the daily %s is won, and its result can be copied", async (game, said) => {
  const { page, answer } = await open(`/daily/${game}`);
  for (const word of answer.split("\n")) {
    await guessInField(page, word);
    await page.waitForSelector(`.row[aria-label^="${word}" i]`);
  }
  await expectStatus(page).toBe(said);
  await page.getByText("Share").click();
  expect(await page.inputValue("textarea:visible")).toMatch(/^Wordnook Daily \w+ #375 \d\/\d\n/);
});

test("Reload, Back and a page that is out of date cost nothing", async () => {
  const { page, answer } = await open("/hangman");
  const [first, second] = absentFrom(answer).map((letter) => letter.toUpperCase());
  const oldTab = await page.context().newPage();
  await oldTab.goto("/hangman");
  await press(page, first);
  await expectStatus(page).toContain("5 lives left");
  await page.reload();
  await page.goBack();
  await press(oldTab, second);
  await expectStatus(oldTab).toContain("out of date");
  await page.goto("/hangman");
  for (const tab of [page, oldTab]) expect(await tab.textContent(".misses")).toBe(first);
});
