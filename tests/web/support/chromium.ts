// Phone-sized Chromium, visiting the built site.
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser } from "../../support/browser.ts";
import { briskSaves } from "./node.ts";
import { Player } from "./player.ts";
import { Server } from "./server.ts";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  locale: "en-US",
  reducedMotion: "reduce",
};

export async function serve(firstSaves = briskSaves()) {
  const server = await Server.start({ firstSaves: await firstSaves });
  onTestFinished(() => server.stop());
  return server;
}

/** Opens the site in a new tab, and waits for Home. */
export async function openTab(context, url) {
  const page = await context.newPage();
  const player = new Player({
    page,
    run: (script, argument) => page.evaluate(script, argument),
    clickAt: ({ x, y }) => page.touchscreen.tap(x, y),
    async reload() {
      await page.reload();
      await player.sees("main");
    },
  });
  await page.goto(url);
  await player.sees("main");
  return player;
}

/**
 * Gives a test file a function that makes browser profiles. A test fails if a page of one threw,
 * broke the content security policy, or asked another origin for anything.
 */
export function profiles() {
  let browser = null;
  const contexts = [];
  const strays = [];
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterEach(async () => {
    const closing = contexts.splice(0);
    const pages = closing.flatMap((context) => context.pages());
    const problems = await Promise.all(
      pages.map((page) => page.evaluate(() => window.spy?.problems ?? [])),
    );
    await Promise.all(closing.map((context) => context.close()));
    expect([...problems.flat(), ...strays.splice(0)]).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (options = {}) => {
    const context = await browser.newContext({ ...PHONE, serviceWorkers: "block", ...options });
    context.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) strays.push(request.url());
    });
    contexts.push(context);
    return context;
  };
}

/** What IndexedDB holds, by key. */
export function stored({ page }) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const database = await result(indexedDB.open("menagerie"));
    const store = database.transaction("saves").objectStore("saves");
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  });
}

/** Writes to the store behind the game's back. */
export function overwrite({ page }, files) {
  return page.evaluate(async (files) => {
    const opening = indexedDB.open("menagerie");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction("saves", "readwrite");
    for (const [name, text] of Object.entries(files))
      transaction.objectStore("saves").put(text, name);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, files);
}

/** Waits until the store holds a Classic game with the score that the UI shows. */
export async function saved(player) {
  const { score } = await player.view();
  const texts = async () => Object.values(await stored(player)).join();
  await expect.poll(texts).toContain(`"score":${score}`);
}
