import { expect, test } from "vitest";
import { datesIn } from "./term-dates.ts";

const read = (titles) => datesIn(titles.split("|"), "2026-12-30", ["en", "de", "es"]).join(" ");

test.each([
  "Week beginning 11/01/2027|Week beginning 01/02/2027",
  "Week of 1/11/27|Week of 2/1/27",
  "Datum 11.01.|Datum 1.2.",
  "Week 2027-01-11|Week 2027-02-01",
  "Week 1 – 11th January|Week 2 – 1st Feb 2027",
  "Week 1 – Jan 11|Week 2 – Feb. 1",
  "Semana del 11 de enero|Semana del 1 de febrero",
])("%s are dates", (titles) => expect(read(titles)).toBe("2027-01-11 2027-02-01"));

test.each([
  "Week 1|Week 2",
  "Unit 1.1|Unit 1.2",
  "11/01/2027|Revision",
  "12/01/2026|19/01/2026",
  "31/02/2027|07/03/2027",
])("%s are not", (titles) => expect(read(titles)).toBe(""));
