import { expect, test } from "vitest";
import { packList, unpackList } from "./offline-list.ts";

const cat = { word: "cat", clue: "</script>", language: "en" };
const ox = { word: "ox", written: "Ox", language: "en" };

test.each([
  [{ hangman: [{ ...cat, lives: 6, revealed: [] }], quartet: [] }],
  [
    {
      hangman: [cat, ox].map((each) => ({ ...each, lives: 6 })),
      spell: [
        { ...ox, alphabet: "exact" },
        { ...cat, clue: "___" },
      ],
    },
  ],
  [
    {
      quartet: [{ language: "en", words: [cat, ox] }],
      ladder: [[cat], [ox]].map((words) => ({ language: "en", words })),
    },
  ],
])("a list is unpacked as it was packed: %j", (puzzles) => {
  const list = { id: "a", title: "<b>", words: ["cat"], puzzles };
  expect(packList(list)).not.toContain("<");
  expect(unpackList(packList(list))).toEqual(list);
});
