import { expect, test } from "vitest";
import { addDays, weekOf } from "./daily.ts";
import { missesDue } from "./spacing.ts";

const monday = (week) => addDays("2027-01-04", 7 * week);

/** The weeks in which a word that was missed in week 0 comes back, if it is known except in `missedIn`. */
function weeksAsked(missedIn = []) {
  const history = [{ word: "said", known: false, week: monday(0) }];
  const weeks = [];
  for (let week = 0; week < 60; week++) {
    if (missesDue(history, monday(week)).length === 0) continue;
    weeks.push(week);
    history.push({ word: "said", known: !missedIn.includes(week), week: monday(week) });
  }
  return weeks;
}

test("a missed word comes back less often each time that it is known, and then no more", () =>
  expect(weeksAsked()).toEqual([1, 3, 7, 15]));

test("a second miss starts it afresh", () => expect(weeksAsked([3])).toEqual([1, 3, 4, 6, 10, 18]));

test("knowing it in the week of the miss does not put it off, and the longest overdue comes first", () => {
  const history = [
    { word: "never", known: true, week: monday(0) },
    { word: "early", known: false, week: monday(0) },
    { word: "late", known: false, week: monday(2) },
    { word: "late", known: true, week: monday(2) },
  ];
  expect(missesDue(history, monday(3)).map(({ word }) => word)).toEqual(["early", "late"]);
});

test("a week runs from Monday to Sunday", () =>
  expect(["2027-01-03", "2027-01-04", "2027-01-10"].map(weekOf)).toEqual(["2026-12-28", "2027-01-04", "2027-01-04"]));
