import { expect, test } from "vitest";
import { readRoster } from "./roster.ts";

const brief = (text, groups) =>
  readRoster(text, groups)
    .map(({ name, group }) => (group ? `${name}=${group}` : name))
    .join("|");

test.each([
  ["Amy\r\n\r\n  Mary Jo \nZoë\n", "Amy|Mary Jo|Zoë"],
  ["Amy, Ben; Cy", "Amy|Ben|Cy"],
  ["Amy, Ben", "Amy|Ben"],
  ["Amy,\nBen,\nCy", "Amy|Ben|Cy"],
  ["Amy, Ben, Cy,\nDi, Ed", "Amy|Ben|Cy|Di|Ed"],
  ["1. Amy\n2) Ben\n- Cy\n• Di", "Amy|Ben|Cy|Di"],
  ["Ann\nRed:\nAmy\nBen\n\nBlue : Cy, Di", "Ann|Amy=Red|Ben=Red|Cy=Blue|Di=Blue"],
  ["Amy\tRed\nBen\t\nCy\t2", "Amy=Red|Ben|Cy=2"],
  ["Amy\tRed", "Amy=Red"],
  ["1\tAmy\tRed\n2\tBen\tBlue", "Amy=Red|Ben=Blue"],
  ['"Amy","Red"\n"Ben","Blue"', "Amy=Red|Ben=Blue"],
  ["\ufeffName\tGroup\nAmy\tRed\n\t\nBen\tBlue", "Amy=Red|Ben=Blue"],
  ["Nom;Prénom;Groupe\nMartin;Léa;Rouge", "Léa=Rouge"],
  ["Name\tVorname\nMüller\tJonas", "Jonas"],
  ["Year 3: Autumn\n\nNo.\tPupil\tSet\n1\tAmy, T\tRed", "Amy, T=Red"],
  ["```\nAmy\nBen\n```", "Amy|Ben"],
  ["Red group\nAmy\nBen\nBlue group\nCy", "Amy=Red group|Ben=Red group|Cy=Blue group"],
  ["Surname,Forename,Reg,Spelling group\nOak,Amy,3B,Red", "Amy=Red"],
  ["Name\nAmy\nBen", "Amy|Ben"],
  ["Name\nAmy, Red\nBen, Red", "Amy=Red|Ben=Red"],
  ["Red\tBlue\tGreen\nAmy\tBen\tCy\nDi\t\tEd", "Amy=Red|Di=Red|Ben=Blue|Cy=Green|Ed=Green"],
  [" \n,\n", ""],
])("%j is read as %s", (text, expected) => expect(brief(text)).toBe(expected));

test("one line with a comma is a name and a group, if the class has that group", () =>
  expect(brief("Amy, red", ["Red"])).toBe("Amy=red"));

test.each(["Oak, Amy\nElm, Ben\nAsh, Cy\nFir, Di", "Red\tBlue\nAmy\tBen\nCy\tDi\nEd\tFlo"])(
  "%j is refused, as nearly every name would have a group of its own",
  (text) => expect(() => readRoster(text)).toThrow("unreadable-list/groups"),
);
