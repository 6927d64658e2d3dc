import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WELL_USED } from "../support/lab.ts";
import { expectText, expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();
const wellUsed = (data) => cpSync(WELL_USED, data, { recursive: true });
const recordsOf = async (phone) => (await phone.lab.ask({ type: "records" })).records;

test("the Games tab offers to continue, and the same board comes back", async () => {
  const phone = await start();
  await phone.open("classic");
  await phone.play(phone.view.swaps[0]);
  const drawn = await phone.drawn();
  await phone.relaunch();
  await phone.open("games");
  await expectText(phone.page.getByRole("button", { name: "Classic" }), "29 moves leftContinue");
  await phone.open("classic");
  await expectViewDrawn(phone);
  expect(await phone.drawn()).toEqual(drawn);
});

test("Records shows each mode's games, bests with dates, and a chart", async () => {
  const phone = await start({ seed: wellUsed, settings: { language: "en" } });
  await phone.open("records");
  for (const [mode, record] of Object.entries((await recordsOf(phone)).modes)) {
    const card = phone.page.locator(`[data-record="${mode}"]`);
    const [best] = record.bestScores;
    await expectText(card, `Games played${record.played}Longest chain${record.longestChain}`);
    await expectText(card.locator("li").first(), best.score.toLocaleString("en"));
    await expectText(card.locator("li").first(), String(new Date(best.at * 1000).getFullYear()));
    expect(await card.locator(".bar").count()).toBe(record.recent.length);
  }
});

test("a backup moves to a new phone, and importing it twice changes nothing", async () => {
  const old = await start({ seed: wellUsed, settings: { language: "en" } });
  await old.press("Settings");
  await old.press("Export");
  await expectText(old.page.locator(".toast"), "Backup saved.");

  const fresh = await start();
  fresh.file = Buffer.from(`\ufeff${old.file.toString().replaceAll("\n", "\r\n")}`);
  await fresh.press("Settings");
  await fresh.press("Import");
  const records = await recordsOf(old);
  await expectText(
    fresh.dialog,
    `Best ${records.modes.classic.bestScores[0].score.toLocaleString("en")}`,
  );
  expect((await recordsOf(fresh)).modes.classic.played).toBe(0);
  await fresh.press("Import");
  await expect.poll(() => recordsOf(fresh)).toEqual(records);

  await fresh.press("Import");
  await expectText(fresh.dialog, "You already have everything");
});

test("a file that is no backup is refused with its cause", async () => {
  const phone = await start();
  const nested = "[".repeat(999) + "]".repeat(999);
  await phone.press("Settings");
  for (const [file, cause] of [
    ["", "empty"],
    ['{"<b>": 1}', "isn't a Menagerie backup"],
    ['{"format": "menagerie-backup", "prof', "part of it is missing"],
    [`{"format": "menagerie-backup", "version": 2, "profile": ${nested}}`, "damaged"],
  ]) {
    phone.file = Buffer.from(file);
    await phone.press("Import");
    await expectText(phone.dialog, cause);
    await phone.press("Close");
  }
});

test("the player is told of damaged saves, until they dismiss it", async () => {
  const phone = await start({
    seed(data) {
      for (const name of readdirSync(WELL_USED)) writeFileSync(join(data, name), "{ half a sa");
    },
  });
  await expectText(phone.page.getByRole("alert"), "set aside");
  await phone.press("Close");
  await expect.poll(() => phone.page.getByRole("alert").textContent()).toBe("");
});

test("the system's language is the default, and a chosen one is kept", async () => {
  const phone = await start({ locale: "zh-CN" });
  await expectText(phone.page.locator("h1"), "百兽园");
  await phone.press("设置");
  await phone.page.getByRole("radio", { name: "English" }).tap();
  await phone.page.getByRole("switch", { name: "Plain shapes" }).tap();
  await phone.answered();
  await phone.relaunch();
  await expectText(phone.page.locator("h1"), "Menagerie");
  await phone.press("Settings");
  await phone.page.locator('img[src$="plain-1.webp"]').waitFor();
});
