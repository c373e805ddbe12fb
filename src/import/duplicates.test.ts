import fc from "fast-check";
import { expect, test } from "vitest";
import { flagDuplicates } from "./duplicates.ts";

test("exactly the items whose key has come before are flagged", () => {
  const keys = fc.array(fc.string({ unit: fc.constantFrom(..."abé"), maxLength: 4 }), { maxLength: 200, size: "max" });
  const property = fc.property(keys, (items) => {
    expect([...flagDuplicates(items, String)]).toEqual(items.map((item, index) => Number(items.indexOf(item) < index)));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
