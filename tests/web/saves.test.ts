import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startLab, WELL_USED } from "../support/lab.ts";
import { openTab, overwrite, profiles, saved, serve, stored } from "./support/chromium.ts";

const newProfile = profiles();
const recordsOf = async (core) => (await core.ask({ type: "records" })).records;
const notices = ({ page }) => page.locator(".notice").allTextContents();

test("a game comes back after its tab is killed, and new games differ", async () => {
  const [{ url }, profile] = [await serve(), await newProfile()];
  const first = await openTab(profile, url);
  const { tiles, score } = await first.playClassic(2);
  await saved(first);
  const devtools = await profile.newCDPSession(first.page);
  devtools.send("Page.crash").catch(() => {});
  await first.page.waitForEvent("crash");
  await first.page.close();

  const second = await openTab(profile, url);
  expect(await second.playClassic(0)).toMatchObject({ tiles, score, movesLeft: 28 });

  const strangers = [
    await openTab(await newProfile(), url),
    await openTab(await newProfile(), url),
  ];
  const [one, other] = await Promise.all(strangers.map((stranger) => stranger.classic()));
  expect(one.tiles).not.toEqual(other.tiles);
});

test("a full store shows the notice, play goes on, and saving resumes", async () => {
  const [{ url }, profile] = [await serve(), await newProfile()];
  const player = await openTab(profile, url);
  await player.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
      const request = window.put.apply(this, args);
      this.transaction.abort();
      return request;
    };
  });
  await player.playClassic(3);
  expect(await notices(player)).toEqual([expect.stringContaining("Can't save")]);

  await player.page.evaluate(() => {
    IDBObjectStore.prototype.put = window.put;
  });
  await saved(player);
  // The board moves up as the notice goes, so a tap before then could miss.
  await expect.poll(() => notices(player)).toEqual([]);
  await player.move((await player.view()).swaps[0]);
  await saved(player);
});

test("a browser that refuses all storage still plays, and says that it cannot save", async () => {
  const [{ url }, profile] = [await serve(), await newProfile()];
  await profile.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    IDBFactory.prototype.open = refuse;
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: refuse });
    }
  });
  const player = await openTab(profile, url);
  expect(await notices(player)).toEqual([expect.stringContaining("Can't save")]);
  expect((await player.playClassic(1)).movesLeft).toBe(29);
});

test("damaged saves are set aside, and the app's own files open", async () => {
  const player = await openTab(await newProfile(), (await serve()).url);
  await overwrite(player, { "save-a.json": "{ torn" });
  await player.reload();
  expect(await notices(player)).toEqual([expect.stringContaining("damaged")]);
  await player.playClassic(1);
  await saved(player);
  expect((await stored(player))["save-a.json.damaged-1"]).toBe("{ torn");

  const released = (name) => [name, readFileSync(join(WELL_USED, name), "utf8")];
  await overwrite(player, Object.fromEntries(["save-a.json", "save-b.json"].map(released)));
  await player.reload();
  expect((await recordsOf(player)).modes.classic.played).toBeGreaterThan(0);
});

test("each player has saves of their own, and a launch reads those of one", async () => {
  const [{ url }, profile] = [await serve(), await newProfile()];
  await profile.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    window.namesRead = [];
    IDBObjectStore.prototype.get = function (name) {
      window.namesRead.push(name);
      return get.call(this, name);
    };
  });
  const player = await openTab(profile, url);
  const playAs = (number) => player.click(`[data-player="${number}"]`);
  const first = await player.playClassic(1);
  await saved(player);
  await player.press("Back");
  await player.open("home");
  await player.click(".portrait");
  for (const number of [2, 3]) {
    await player.press("Add a player");
    await player.click(".primary");
    await player.sees(`[data-player="${number}"]`);
  }
  await playAs(2);
  await player.press("Settings");
  const before = await stored(player);
  await player.click("label", "High contrast");
  const changed = async () =>
    Object.entries(await stored(player)).flatMap(([name, text]) =>
      name === "stamp" || text === before[name] ? [] : name,
    );
  await expect.poll(changed).toEqual([expect.stringMatching(/^players\/2-/)]);

  await overwrite(player, { "players/3-a.json": "{ torn", "players/3-b.json": "{ torn" });
  await player.reload();
  await player.sees(".high-contrast .chooser");
  expect((await player.run(() => window.namesRead)).join()).not.toContain("players/3");
  await playAs(3);
  await expect.poll(() => notices(player)).toEqual([expect.stringContaining("damaged")]);
  await player.click(".portrait");
  await playAs(1);
  await expect.poll(() => notices(player)).toEqual([]);
  expect(await player.playClassic(0)).toMatchObject({ tiles: first.tiles, movesLeft: 29 });
});

test("a second tab takes the game over, and the first can take it back", async () => {
  const [{ url }, profile] = [await serve(), await newProfile()];
  const first = await openTab(profile, url);
  await first.playClassic(1);
  await saved(first);
  const second = await openTab(profile, url);
  const { tiles } = await second.playClassic(1);
  await saved(second);

  await first.page.bringToFront();
  await Promise.all([first.page.waitForEvent("load"), first.press("Play here")]);
  await expect.poll(() => first.view()).toMatchObject({ tiles, movesLeft: 28 });
  await second.page.getByRole("dialog", { name: "Open in another tab" }).waitFor();
});

test("a tab that missed the news cannot overwrite the other's progress", async () => {
  const [{ url }, profile] = [await serve(), await newProfile()];
  await profile.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const stale = await openTab(profile, url);
  const current = await openTab(profile, url);
  await current.playClassic(2);
  await saved(current);
  const before = await stored(current);

  await stale.page.bringToFront();
  await stale.open("classic");
  await stale.page.getByRole("dialog", { name: "Open in another tab" }).waitFor();
  expect(await stored(stale)).toEqual(before);
});

test("a backup moves from the app to the web and back, and a stray file is refused", async () => {
  const data = mkdtempSync(join(tmpdir(), "menagerie-web-"));
  cpSync(WELL_USED, join(data, "old"), { recursive: true });
  const [old, fresh] = ["old", "fresh"].map((name) => startLab(join(data, name)));
  onTestFinished(async () => {
    await Promise.all([old.stop(), fresh.stop()]);
    rmSync(data, { recursive: true });
  });
  await old.changeSettings({ language: "en" });
  const player = await openTab(await newProfile(), (await serve()).url);
  async function pick(buffer) {
    const [chooser] = await Promise.all([
      player.page.waitForEvent("filechooser"),
      player.press("Import"),
    ]);
    await chooser.setFiles({ name: "backup", mimeType: "text/plain", buffer });
  }

  await player.press("Settings");
  await pick(Buffer.alloc(12_000_000));
  await expect
    .poll(() => player.page.getByRole("dialog").textContent())
    .toContain("The limit is 8 MB");
  await player.press("Close");
  // As Notepad's "Unicode" saves it.
  await pick(Buffer.from(`\ufeff${(await old.ask({ type: "export" })).text}`, "utf16le"));
  await player.sees("dialog");
  await player.press("Import");
  await expect.poll(() => recordsOf(player)).toEqual(await recordsOf(old));

  await player.press("Export");
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.press("Download"),
  ]);
  await fresh.ask({ type: "preview", text: readFileSync(await download.path(), "utf8") });
  await fresh.ask({ type: "import" });
  expect(await recordsOf(fresh)).toEqual(await recordsOf(old));
});

test("with progress, the site asks to be kept, and suggests a backup once", async () => {
  const [{ url }, profile] = [await serve(), await newProfile()];
  await profile.addInitScript(() => {
    StorageManager.prototype.persist = async () => {
      window.askedToPersist = true;
      return false;
    };
  });
  const player = await openTab(profile, url);
  const asked = () => player.run(() => window.askedToPersist ?? false);
  await overwrite(player, { stamp: { tab: 0, writes: 18 } });
  await player.reload();
  expect([await asked(), await player.has("dialog")]).toEqual([false, false]);

  await player.playClassic(2);
  await expect.poll(asked).toBe(true);
  expect(await player.has("dialog")).toBe(false);
  await player.page.goBack();
  await player.open("home");
  await player.press("Save a backup");
  await Promise.all([player.page.waitForEvent("download"), player.press("Download")]);
  await player.press("Close");
  await player.press("Back");
  await player.isAt("home");
  await player.reload();
  expect([await player.screen(), await player.has("dialog")]).toEqual(["home", false]);
});
