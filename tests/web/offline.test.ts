import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { doorTo } from "../support/doors.ts";
import { openTab, overwrite, profiles, saved, serve } from "./support/chromium.ts";
import { SITE, VERSION, versionFiles, versionOf } from "./support/site.ts";
import { asFirstReleased, buildNextSite } from "./support/versions.ts";

const newProfile = profiles();

const isKept = ({ page }) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cachesOf = ({ page }) => page.evaluate(() => caches.keys());

/** The versions that the page has loaded files of. */
function versionsOf({ page }) {
  return page.evaluate(() => {
    const urls = performance.getEntriesByType("resource").map(({ name }) => name);
    return [...new Set(urls.flatMap((url) => url.match(/(?<=\/)[0-9a-f]{12}(?=\/)/) ?? []))];
  });
}

/** The files of the built version that the page cannot load. */
function missingFiles({ page }) {
  return page.evaluate(async (files) => {
    const answers = await Promise.all(files.map((file) => fetch(file).catch(() => null)));
    return files.filter((_, index) => !answers[index]?.ok);
  }, versionFiles());
}

/** Opens the site in a new profile, and waits until it is stored. */
async function visit(server) {
  const player = await openTab(await newProfile({ serviceWorkers: "allow" }), server.url);
  await isKept(player);
  return player;
}

test("after one visit to Home, everything works with the server gone", async () => {
  const [server, profile] = [await serve(), await newProfile({ serviceWorkers: "allow" })];
  const first = await openTab(profile, server.url);
  await isKept(first);
  server.stop();
  await first.page.close();

  const player = await openTab(profile, `${server.url}?from=a-chat`);
  await player.playClassic(1);
  await player.getsHint();

  expect(await missingFiles(player)).toEqual([]);
});

test("files that the browser has cleared are fetched again", async () => {
  const player = await visit(await serve());
  const [name] = await cachesOf(player);
  const count = () =>
    player.run(
      async (name) => (await caches.has(name)) && (await (await caches.open(name)).keys()).length,
      name,
    );
  const whole = await count();
  await player.run((name) => caches.delete(name), name);
  await player.reload();
  await expect.poll(count).toBe(whole);
});

test("another site in a folder below keeps its pages and its caches", async () => {
  const [server, profile] = [await serve(), await newProfile({ serviceWorkers: "allow" })];
  const below = `${server.url}below/`;
  const theirs = [`workbox-precache-v2-${below}`, `menagerie-000000000000-precache-v2-${below}`];
  const page = await profile.newPage();
  await page.goto(`${server.url}icon-192.png`);
  // The last is how the first release named its cache.
  for (const name of [...theirs, `menagerie ${server.url} 000000000000`])
    await page.evaluate((name) => caches.open(name).then(() => {}), name);

  const player = await openTab(profile, server.url);
  await isKept(player);
  await player.reload();
  await expect.poll(() => cachesOf(player)).toEqual([...theirs, expect.stringContaining(VERSION)]);
  server.stop();
  await expect(page.goto(below)).rejects.toThrow("ERR_CONNECTION_REFUSED");
  await page.close();
});

describe("an update that rewords one button", () => {
  const WORD = "Trophies";
  let [folder, next] = [];
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "menagerie-next-"));
    next = await buildNextSite(folder, WORD);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  const comeOnline = () => dispatchEvent(new Event("online"));
  const comeBack = () => document.dispatchEvent(new Event("visibilitychange"));
  const isUpdated = ({ page }) => page.getByRole("button", { name: WORD }).waitFor();

  /** Does `prompt`, which must make the page look for an update, and tells what became of that. */
  async function updateAfter({ page }, prompt) {
    const watch = await page.evaluateHandle(async () => {
      const registration = await navigator.serviceWorker.ready;
      const outcome = new Promise((resolve) => {
        registration.onupdatefound = () => {
          registration.installing.onstatechange = ({ target: { state } }) =>
            ["activated", "redundant"].includes(state) && resolve(state);
        };
      });
      return { outcome };
    });
    await prompt();
    return watch.evaluate(({ outcome }) => outcome);
  }

  /** A page that meant to reload would have done so by the time that this has passed. */
  async function staysAt(version, player) {
    await player.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1000)));
    expect(await versionsOf(player)).toEqual([version]);
  }

  test("comes whole or not at all, is small, leaves a game alone, and starts on Home", async () => {
    const server = await serve();
    const player = await visit(server);
    await player.playClassic(1);

    Object.assign(server, { site: next, broken: /page\.html$/, served: [] });
    expect(await updateAfter(player, () => player.run(comeOnline))).toBe("redundant");
    expect(await missingFiles(player)).toEqual([]);

    Object.assign(server, { broken: null, staleIndex: SITE });
    expect(await updateAfter(player, () => player.run(comeBack))).toBe("activated");
    // The test's server changes boot.js, so the stored one never matches. No player fetches it.
    const fetched = server.served.filter(({ name }) => !/(service-worker|boot)\.js$/.test(name));
    const names = fetched.map(({ name }) => name.replace(`${versionOf(next)}/`, ""));
    expect(names).toEqual(["assets/index.js", "page.html"]);
    expect(fetched.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(150_000);

    server.stop();
    expect(await missingFiles(player)).toEqual([]);
    await player.getsHint();
    const { tiles } = await player.move((await player.view()).swaps[0]);
    await staysAt(VERSION, player);

    await player.press("Back");
    await player.click(doorTo("home"));
    await isUpdated(player);
    expect(await player.playClassic(0)).toMatchObject({ tiles });
    await player.getsHint();
    expect(await versionsOf(player)).toEqual([versionOf(next)]);
    await expect.poll(() => cachesOf(player)).toEqual([expect.stringContaining(versionOf(next))]);

    await player.page.goto(`${server.url}index.html`);
    await isUpdated(player);
  });

  test("is found within the hour, waits for a dialog, and reloads only the tab in use, once", async () => {
    const [server, profile] = [await serve(), await newProfile({ serviceWorkers: "allow" })];
    await profile.addInitScript(() => {
      sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
      const { setInterval } = window;
      window.setInterval = (work, ms) => {
        if (ms === 3_600_000) window.passAnHour = work;
        return setInterval(work, ms);
      };
    });
    const older = await openTab(profile, server.url);
    await isKept(older);
    // After so many saves, Home suggests a backup.
    await overwrite(older, { stamp: { tab: 0, writes: 20 } });
    const player = await openTab(profile, server.url);
    await player.sees("dialog");
    await player.page.waitForFunction(() => window.passAnHour);

    server.site = next;
    expect(await updateAfter(player, () => player.run(() => window.passAnHour()))).toBe(
      "activated",
    );
    await staysAt(VERSION, player);
    await player.press("Not now");
    await isUpdated(player);

    await player.page.waitForFunction(() => window.passAnHour);
    await staysAt(versionOf(next), player);
    const loads = () => sessionStorage.loads;
    expect([await older.run(loads), await player.run(loads)]).toEqual(["1", "2"]);
    expect(await player.has("dialog")).toBe(false);
    await older.press("Play here");
    await isUpdated(older);
  });

  test("waits while progress cannot be saved, even if the notice was closed", async () => {
    const server = await serve();
    const player = await visit(server);
    await player.run(() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    const { tiles } = await player.playClassic(1);
    await player.click(".notice button");
    server.site = next;
    await updateAfter(player, () => player.run(comeOnline));
    await player.press("Back");
    await player.open("home");
    await staysAt(VERSION, player);

    await player.run(() => void Object.assign(IDBObjectStore.prototype, { put: window.put }));
    await player.press("Settings");
    await player.press("Back");
    await isUpdated(player);
    expect(await player.playClassic(0)).toMatchObject({ tiles });
  });

  test("takes over from the first release's service worker, with its files and saves", async () => {
    const server = Object.assign(await serve(), { site: asFirstReleased(join(folder, "first")) });
    const player = await visit(server);
    const { tiles } = await player.playClassic(1);
    await saved(player);
    await player.page.close();

    Object.assign(server, { site: next, served: [] });
    const again = await openTab(player.page.context(), server.url);
    await isUpdated(again);
    await expect.poll(() => cachesOf(again)).toEqual([expect.stringContaining(versionOf(next))]);
    expect(server.served.filter(({ name }) => /\.(wasm|webp)$/.test(name))).toEqual([]);
    expect(await again.playClassic(0)).toMatchObject({ tiles });
  });
});
