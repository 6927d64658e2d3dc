// What the site makes of the browser around it.

import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findChromium } from "../support/browser.ts";
import { newGame } from "../support/lab.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { openTab, PHONE, profiles, saved, serve } from "./support/chromium.ts";

const newProfile = profiles();

/** A Chromium with a profile on disk, which can install a site and be killed. */
async function launchOn(folder, args = []) {
  const executablePath = findChromium();
  const options = { ...PHONE, executablePath, args: ["--disable-quic", ...args] };
  const context = await chromium.launchPersistentContext(folder, options);
  onTestFinished(() => context.close());
  return context;
}

test("Chromium would install it, and a game outlives the browser being killed", async () => {
  const [{ url }, folder] = [await serve(), scratchFolder()];
  const context = await launchOn(folder);
  const player = await openTab(context, url);
  const devtools = await context.newCDPSession(player.page);
  // An installed copy is known by its id, and would not be updated under another.
  expect(await devtools.send("Page.getAppManifest")).toMatchObject({
    url: `${url}manifest.json`,
    errors: [],
    manifest: { id: url },
  });
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);

  const { tiles } = await player.playClassic(2);
  await saved(player);
  const browser = await context.browser().newBrowserCDPSession();
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await context.waitForEvent("close");

  const again = await openTab(await launchOn(folder), url);
  expect((await again.classic()).tiles).toEqual(tiles);
});

test("over plain HTTP, as on a home network, it plays, thinks and saves", async () => {
  const { url } = await serve();
  const context = await launchOn(scratchFolder(), [
    "--host-resolver-rules=MAP laptop.test 127.0.0.1",
  ]);
  const player = await openTab(context, url.replace("127.0.0.1", "laptop.test"));
  expect(await player.run(() => isSecureContext)).toBe(false);
  const { tiles } = await player.playClassic(1);
  await player.getsHint();
  await saved(player);
  expect(await player.run(() => window.spy.problems)).toEqual([]);
  await player.reload();
  await expect.poll(() => player.view()).toMatchObject({ tiles });
});

test("Back closes a dialog, then goes up a screen, and from Home leaves the site", async () => {
  const player = await openTab(await newProfile(), (await serve()).url);
  const isCaught = () => expect.poll(() => player.run(() => history.state)).not.toBeNull();
  const isFree = () => expect.poll(() => player.run(() => history.state)).toBeNull();
  async function back() {
    await isCaught();
    await player.run(() => history.back());
  }

  await player.press("Settings");
  await player.isAt("settings");
  await player.press("Back");
  await isFree();

  await player.playClassic(1);
  await player.press("Restart");
  await player.sees("dialog");
  await back();
  await expect.poll(() => player.has("dialog")).toBe(false);
  await isCaught();
  await player.reload();
  await player.isAt("classic");
  await back();
  await player.isAt("games");
  // However many tabs are visited, one step leads Home.
  for (const tab of ["jungle", "zoo", "games"]) await player.open(tab);
  await back();
  await player.isAt("home");
  await isFree();
  await player.page.goBack();
  expect(player.page.url()).toBe("about:blank");
});

test("a move vibrates briefly, and a browser without SIMD gets the plain build", async () => {
  const [server, profile] = [await serve(), await newProfile()];
  await profile.addInitScript(() => {
    window.vibrations = [];
    navigator.vibrate = (ms) => window.vibrations.push(ms);
    WebAssembly.validate = () => false;
  });
  const player = await openTab(profile, server.url);
  await player.playClassic(1);
  await expect.poll(() => player.run(() => window.vibrations)).toContain(12);
  await player.getsHint();
  const thinkers = server.served.flatMap(({ name }) => name.match(/thinker.*\.wasm/) ?? []);
  expect(thinkers).toEqual([expect.stringContaining("thinker-plain")]);
});

test("leaving a game stops the computer's thinking, and coming back starts it again", async () => {
  const player = await openTab(await newProfile(), (await serve()).url);
  const options = { jumps: "sideways", noChasing: false, faceToFace: false };
  const opponent = { level: "elephant", side: "red" };
  await newGame(player, { kind: "jungle", options, opponent });
  const setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await player.open("jungle");
  // The first work is held back, so that it cannot finish before it is cancelled.
  await player.page.evaluate(`
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, transfer) {
      if (message.path?.[0] !== "think") return post.call(this, message, transfer);
      Worker.prototype.postMessage = post;
      this.terminate = () => {
        Worker.prototype.terminate.call(this);
        window.thinkerHasEnded = true;
      };
      (${setHidden})(true);
    }; 0`);
  await player.open("computer");
  await expect.poll(() => player.run(() => document.hidden)).toBe(true);
  await expect.poll(() => player.run(() => window.thinkerHasEnded)).toBe(true);
  expect((await player.view()).history).toHaveLength(0);

  await player.run(setHidden, false);
  await expect.poll(async () => (await player.view()).history).toHaveLength(1);
});

test("a fault in the core costs one request, and the next starts from the saves", async () => {
  const player = await openTab(await newProfile(), (await serve()).url);
  const { tiles } = await player.playClassic(1);
  await saved(player);
  // This core's next hint goes to a method that cannot read it, and throws as a panic does.
  await player.run(() => {
    const { core } = window.spy;
    core.postMessage = (message) => {
      const isHint = String(message.argumentList[0]?.value).includes('"think"');
      const path = isHint ? ["session", "load"] : message.path;
      Worker.prototype.postMessage.call(core, { ...message, path });
    };
  });
  await player.press("Hint");
  await expect
    .poll(() => player.run(() => window.spy.problems))
    .toEqual([expect.stringContaining("missing field")]);
  await player.run(() => void Object.assign(window.spy, { problems: [], view: null }));

  await player.press("Back");
  expect(await player.playClassic(0)).toMatchObject({ tiles });
});

test("with motion on, a worker paints a move's particles", async () => {
  const profile = await newProfile({ reducedMotion: "no-preference" });
  const player = await openTab(profile, (await serve(null)).url);
  await player.playClassic(1);
  // Only the painter's word that all has landed hides the canvas again.
  await player.sees(".particles[width][hidden]");
  const workers = player.page.workers().map((worker) => worker.url());
  expect(workers).toContainEqual(expect.stringContaining("painter-worker"));
});

test.each([
  ["has no JavaScript", { javaScriptEnabled: false }, () => {}],
  ["has no WebAssembly", {}, () => delete window.WebAssembly],
  ["has no dialogs", {}, () => delete window.HTMLDialogElement],
])("a browser that %s gets a plain message", async (_, options, cripple) => {
  const profile = await newProfile(options);
  await profile.addInitScript(cripple);
  const page = await profile.newPage();
  await page.goto((await serve()).url);
  await page.getByText("Menagerie needs Chrome 90").waitFor();
  await page.getByText("请更新浏览器").waitFor();
  await page.close();
});

test.each([
  ["broken", /core\.xz$/],
  ["cutShort", /core\.xz$/],
  ["broken", /core-worker\.js$/],
])("a download that is %s (%s) says so, and can be tried again", async (fault, file) => {
  const server = Object.assign(await serve(), { [fault]: file });
  const page = await (await newProfile()).newPage();
  await page.goto(server.url);
  const again = page.getByRole("link", { name: "Try again" });
  await again.waitFor();
  server[fault] = null;
  await again.tap();
  await page.locator("main").waitFor();
  await page.locator(".scene.painted").waitFor();
});

test("on a touch screen a board's cells keep clear of the swipe that is Back", async () => {
  const player = await openTab(await newProfile(), (await serve()).url);
  await player.playClassic(0);
  const { x, width } = await player.page.locator(".board .grid").boundingBox();
  expect(Math.min(x, PHONE.viewport.width - x - width)).toBeGreaterThanOrEqual(30);
});
