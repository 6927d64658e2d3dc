import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reachMove } from "../support/journey.ts";
import { startLab } from "../support/lab.ts";
import { expectText, phones } from "../support/phone-test.ts";

const start = phones();

/** The backup of another device, after `play`. */
async function backupAfter(play) {
  const data = mkdtempSync(join(tmpdir(), "menagerie-other-"));
  const lab = startLab(data);
  await play(lab);
  const { text } = await lab.ask({ type: "export" });
  await lab.stop();
  rmSync(data, { recursive: true });
  return Buffer.from(text);
}

test("where two levels want the slot both are kept, and no screen outlives its game", async () => {
  const phone = await start({ prepare: (lab) => reachMove(lab, 1, 1) });
  phone.file = await backupAfter(async (lab) => {
    await reachMove(lab, 3, 1);
    await lab.playUntil("arcade", 1, (view) => view.movesPlayed === 2);
  });
  async function preview() {
    await phone.press("Import");
    await phone.dialog.waitFor();
  }

  await phone.open("journey");
  await phone.press("Settings");
  await preview();
  await phone.dialog.getByRole("radio", { name: "Mine" }).tap();
  await expectText(phone.dialog, "2 movesWill be added.");
  await expectText(phone.dialog, "both are kept.");
  await phone.dialog.getByRole("radio", { name: /Level 3/ }).tap();
  await phone.press("Import");
  await phone.answered();

  await preview();
  await expectText(phone.dialog, "You already have everything in this backup.");
  await phone.press("Close");
  await phone.press("Back");
  expect(await phone.screen()).toBe("home");
  await expectText(phone.page.locator('[data-game="journey"]'), "Level 3");

  await phone.open("games");
  await phone.press("1 game set aside");
  await expectText(phone.page.locator(".merged-games"), "Level 1");
  await phone.press("Continue");
  await expect.poll(() => phone.screen()).toBe("level");
  await phone.press("Back");
  await expectText(phone.page.locator(".merged-games"), "Level 3");
  await phone.press("Throw away");
  await expectText(phone.dialog, "will be gone for good");
  await phone.press("Throw away");
  await expectText(phone.page.locator(".card"), "No games are set aside.");
  await phone.press("Back");
  await phone.page.locator(".game-cards").waitFor();
  expect(await phone.page.getByRole("button", { name: /set aside/ }).count()).toBe(0);
  await phone.open("home");
  await expectText(phone.page.locator('[data-game="journey"]'), "Level 1");
});
