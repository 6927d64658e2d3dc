import { expect, test } from "vitest";
import { movesIn } from "../../ui/src/games/jungle/move-numbers.ts";
import { en } from "../../ui/src/i18n/en/index.ts";
import { zh } from "../../ui/src/i18n/zh/index.ts";

test("Jungle's moves are numbered as in a game's text", () => {
  expect([0, 1, 2, 3, 4].map(movesIn)).toEqual([0, 1, 1, 2, 2]);
});

test("a refusal at the bank speaks of its own two animals, which no house rule lets capture", () => {
  expect(en.jungle.refusals.acrossBank("rat", "elephant")).toBe(
    "The rat can't take the elephant across the bank",
  );
  expect(zh.jungle.refusals.acrossBank("鼠", "象")).toBe("鼠不能隔着河岸吃象");
});

test("the ending counts only the levels that were won", () => {
  expect(en.zoo.ending(150, 150)).toContain("You have climbed all 150 levels");
  expect(en.zoo.ending(148, 150)).toContain("You have won 148 of the 150 levels");
  expect(zh.zoo.ending(148, 150)).toContain("你闯过了 150 关中的 148 关");
});
