import { expect, test } from "vitest";
import { requestsFor, termOf } from "./terms.ts";

const term = (titles, groups = []) =>
  termOf(
    "",
    titles.split("|").map((title, id) => ({ id: `${id}`, title })),
    groups,
  );

test.each([
  ["W1 – Red|W1 – Blue|W2 – Red|W2 – Blue", [], "Red,Blue", "W1:0,1|W2:2,3"],
  ["W1 – Red|W1 – Blue|W2 – Blue", ["Foxes"], "Red,Blue", "W1:0,1|W2:,2"],
  ["Red set – W1|Red set – W2|Blue set – W1|Blue set – W2", ["red"], "Red set,Blue set", "W1:0,2|W2:1,3"],
  ["Autumn – W1 – Red|Spring – W1 – Red", [], "Red", "Autumn – W1:0|Spring – W1:1"],
  ["Autumn – W1|Autumn – W2", [], "Autumn", "W1:0|W2:1"],
  ["W1 – ough|W2 – tion", ["Red"], "", "W1 – ough:0|W2 – tion:1"],
  ["Week 1|Week 2|Week 1", [], "", "Week 1:0|Week 2:1|Week 1:2"],
  ["Red|Blue", ["Red", "Blue"], "Red,Blue", ":0,1"],
  ["Week 1|Week 2", ["1", "2"], "", "Week 1:0|Week 2:1"],
  ["Week 1 – Red|Week 1 – Blue|Week 2 – Red|Week 2 – Blue", ["1", "2"], "Red,Blue", "Week 1:0,1|Week 2:2,3"],
])("%s, for the groups %j, is laid out by week", (titles, groups, strands, weeks) => {
  const laidOut = term(titles, groups);
  expect(laidOut.strands.join()).toBe(strands);
  expect(laidOut.weeks.map(({ title, lists }) => `${title}:${lists}`).join("|")).toBe(weeks);
});

test("a week follows the one before unless it has a date, and a group with no list that week gets none", () => {
  const groups = [
    { group: "Foxes", strand: 0 },
    { group: "Owls", strand: 1 },
  ];
  const plan = { groups, dates: ["2027-02-01", undefined, "2027-02-22"], days: 4 };
  const requests = requestsFor(term("1 – R|1 – B|2 – R|3 – B|4 – R"), plan, "2027-01-01");
  expect(requests.map((request) => Object.values(request).join(" "))).toEqual([
    "0 Foxes 2027-02-01 2027-02-05",
    "1 Owls 2027-02-01 2027-02-05",
    "2 Foxes 2027-02-08 2027-02-12",
    "3 Owls 2027-02-22 2027-02-26",
    "4 Foxes 2027-03-01 2027-03-05",
  ]);
});
