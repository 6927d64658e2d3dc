import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeChance } from "../../ui/src/games/journey/chance.ts";
import { movesIn } from "../../ui/src/games/jungle/move-numbers.ts";
import { en } from "../../ui/src/i18n/en/index.ts";
import { loadCatalogue } from "../../ui/src/i18n/index.ts";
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

test.each([
  [{ kind: "noneWon", tries: 100 }, "A long shot: under 1 win in 100 tries."],
  [{ kind: "oneIn", tries: 30 }, "A long shot: about 1 win in 30 tries."],
  [{ kind: "inTen", wins: 1 }, "A long shot: about 1 win in 10 tries."],
  [{ kind: "inTen", wins: 4 }, "A tough one: about 4 wins in 10 tries."],
  [{ kind: "inTen", wins: 6 }, "A fair fight: about 6 wins in 10 tries."],
  [{ kind: "inTen", wins: 9 }, "Easy going: about 9 wins in 10 tries."],
  [{ kind: "nearlyAll" }, "Easy going: a win nearly every try."],
])("the chance %j is told as %s", async (chance, words) => {
  await loadCatalogue();
  expect(describeChance(chance)).toBe(words);
});

test.each(["en", "zh"])("the %s catalogue speaks of no simulation or casual player", (language) => {
  const folder = join(import.meta.dirname, "../../ui/src/i18n", language);
  const text = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  expect(text.join("").match(/.*(simulat|casual|模拟|(休闲|普通)玩家).*/gi)).toBeNull();
});
