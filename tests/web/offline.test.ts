import { expect, test } from "vitest";
import { openTab, profiles, saved, serve } from "./support/chromium.ts";
import { VERSION, versionFiles } from "./support/site.ts";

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

/** Has the browser look for a new version, and tells what became of it. */
function update({ page }) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
    return installing.state;
  });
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

test("an update leaves a game alone, comes whole or not at all, and starts at the next visit", async () => {
  const [server, profile] = [await serve(), await newProfile({ serviceWorkers: "allow" })];
  const player = await openTab(profile, server.url);
  await isKept(player);
  await player.playClassic(1);

  Object.assign(server, { version: "aaaaaaaaaaaa", broken: /\.wasm$/ });
  expect(await update(player)).toBe("redundant");
  await saved(player);
  await player.reload();
  expect(await versionsOf(player)).toEqual([VERSION]);

  Object.assign(server, { version: "bbbbbbbbbbbb", broken: null, staleIndex: VERSION });
  expect(await update(player)).toBe("activated");
  expect(await missingFiles(player)).toEqual([]);
  // The hint needs a worker, whose script the server no longer has.
  await player.getsHint();
  const { tiles } = await player.move((await player.view()).swaps[0]);
  expect(await versionsOf(player)).toEqual([VERSION]);

  await saved(player);
  server.stop();
  await player.reload();
  expect(await versionsOf(player)).toEqual([server.version]);
  await expect.poll(() => player.view()).toMatchObject({ tiles });
  await expect.poll(() => cachesOf(player)).toEqual([expect.stringContaining(server.version)]);
});

test("files that the browser has cleared are fetched again", async () => {
  const [server, profile] = [await serve(), await newProfile({ serviceWorkers: "allow" })];
  const player = await openTab(profile, server.url);
  await isKept(player);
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
