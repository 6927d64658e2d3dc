import { expect, test } from "vitest";
import { playFlip } from "../support/flip.ts";
import { phones } from "../support/phone-test.ts";

const start = phones();

/** Whether the red lion on the board has a picture, and its character if it has one. */
function lion(phone) {
  return phone.page.locator('.board [data-piece="red lion"]').evaluate((token) => ({
    picture: token.querySelector("img") !== null,
    character: token.querySelector(".token-name")?.textContent ?? null,
  }));
}

async function onBoard(settings, moves = "") {
  const phone = await start({ settings, prepare: (lab) => lab.playJungle({ moves }) });
  await phone.load("#jungleGame:friend");
  await phone.settled();
  return phone;
}

test.each([
  [{ language: "en" }, true, null],
  [{ language: "zh" }, true, "狮"],
  [{ language: "zh", littleOne: true }, true, null],
  [{ language: "zh", pieceFaces: "pictures" }, true, null],
  [{ language: "en", pieceFaces: "both", littleOne: true }, true, "狮"],
  [{ language: "zh-Hant", pieceFaces: "characters" }, false, "獅"],
])("with %j a piece's picture is %s and its character %s", async (settings, picture, character) => {
  expect(await lion(await onBoard(settings))).toEqual({ picture, character });
});

test("a game's own card changes every piece at once, and the choice is kept", async () => {
  const phone = await onBoard({}, "g3g4 g7g6 g4g5 a7a6 g5g6");
  const pictures = phone.page.locator('img[class*="picture-piece-"]:not(.faces-sample *)');
  await phone.press("Rules");
  await phone.page.getByRole("radio", { name: "Characters" }).tap();
  await expect.poll(() => pictures.count()).toBe(0);
  expect(await phone.page.locator(".player-taken").textContent()).toBe("象");
  await phone.press("Close");
  await phone.press("More");
  await phone.dialog.waitFor();
  expect(await pictures.count()).toBe(0);

  await phone.relaunch("#settings");
  expect(await phone.page.getByRole("radio", { name: "Characters" }).isChecked()).toBe(true);
});

test("Flip Jungle's board, tray and ranks follow the setting", async () => {
  const prepare = (lab) => playFlip(lab, { turns: "a1 b2" });
  const phone = await start({ settings: { pieceFaces: "characters" }, prepare });
  await phone.load("#flipGame:friend");
  await phone.settled();
  await phone.press("Rules");
  const counts = [".board .token-name", ".tray [lang]", ".ranks .token-name", ".tray img"].map(
    (selector) => phone.page.locator(selector).count(),
  );
  expect(await Promise.all(counts)).toEqual([2, 16, 8, 0]);
});
