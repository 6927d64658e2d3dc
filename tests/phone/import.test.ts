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

test("where two levels want the slot the player chooses, and no screen outlives its game", async () => {
  const phone = await start({ prepare: (lab) => reachMove(lab, 1, 1) });
  phone.file = await backupAfter(async (lab) => {
    await reachMove(lab, 3, 1);
    await lab.playUntil("arcade", 1, (view) => view.movesPlayed === 2);
  });
  async function preview() {
    await phone.press("Import");
    await phone.dialog.waitFor();
  }
  const unfinishedLevel = async () =>
    (await phone.lab.ask({ type: "overview" })).overview.journey.inProgress.level;

  await phone.open("journey");
  await phone.press("Settings");
  await preview();
  await expectText(phone.dialog, "2 movesWill be added.");
  await expectText(phone.dialog, "The backup's game will not be imported.");
  await phone.press("Import");
  await phone.answered();
  expect(await unfinishedLevel()).toBe(1);

  await preview();
  await expectText(phone.dialog, "Nothing else in this backup is new.");
  await phone.dialog.getByRole("radio", { name: /Level 3/ }).tap();
  await expectText(phone.dialog, "The game on this device will be thrown away.");
  await phone.press("Import");
  await phone.answered();
  expect(await unfinishedLevel()).toBe(3);

  await preview();
  await expectText(phone.dialog, "You already have everything in this backup.");
  await phone.press("Close");
  await phone.press("Back");
  expect(await phone.screen()).toBe("home");
  await expectText(phone.page.locator('[data-game="journey"]'), "Level 3");
});
