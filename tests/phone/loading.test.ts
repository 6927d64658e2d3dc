import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BUNDLE } from "../support/checkout.ts";
import { expectText, phones } from "../support/phone-test.ts";

const start = phones();

/** Starts the page again, with the files that match held back until the returned function is called. */
async function holdFiles(phone, pattern) {
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await phone.page.route(pattern, (route) => released.then(() => route.continue()));
  // A held file that is asked for before the page's load event would hold that back too.
  await phone.load("", "domcontentloaded");
  return release;
}

function changeScript(phone, pattern, change) {
  return phone.page.route(pattern, (route) => {
    const script = readFileSync(join(BUNDLE, new URL(route.request().url()).pathname), "utf8");
    return route.fulfill({ contentType: "text/javascript", body: change(script) });
  });
}

/** Notes the title of every frame from now on. One that lacks its style sheet counts as blank. */
async function watchFrames(phone) {
  await phone.page.evaluate(() => {
    window.titles = [];
    (async () => {
      for (;;) {
        const isStyled = document.querySelector(".home") || document.styleSheets.length > 2;
        window.titles.push((isStyled && document.querySelector("main h1")?.textContent) || "blank");
        await window.shell.nextFrame();
      }
    })();
  });
  return async () => {
    const seen = await phone.page.evaluate(() => window.titles.length);
    await phone.page.waitForFunction((seen) => window.titles.length > seen + 10, seen);
    return [...new Set(await phone.page.evaluate(() => window.titles))];
  };
}

test.each([
  ["en", "Menagerie"],
  ["zh", "百兽园"],
  ["zh-Hant", "百獸園"],
])("Home in %s needs no script or style that the page does not name", async (language, title) => {
  const phone = await start({ settings: { language } });
  const page = await (await phone.page.reload()).text();
  await holdFiles(
    phone,
    ({ pathname }) => /\.(js|css)$/.test(pathname) && !page.includes(pathname),
  );
  await expectText(phone.page.locator("h1"), title);
  await phone.page.locator(".scene.painted").waitFor();
});

test.each([
  ["script", "**/pages-*.js"],
  ["style", "**/rest-*.css"],
  ["words", "**/en-*.js"],
])("Home stays, and no frame is blank, while a screen waits for its %s", async (_, pattern) => {
  const phone = await start();
  const release = await holdFiles(phone, pattern);
  const titles = await watchFrames(phone);
  await phone.press("Settings");
  expect(await titles()).toEqual(["Menagerie"]);
  release();
  await expectText(phone.page.locator("h1"), "Settings");
  expect(await titles()).toEqual(["Menagerie", "Settings"]);
});

test("the old language stays while the new one is slow", async () => {
  const phone = await start();
  const release = await holdFiles(phone, "**/zh-*.js");
  await phone.press("Settings");
  await phone.answered();
  const titles = await watchFrames(phone);
  await phone.page.getByRole("radio", { name: "简体中文" }).tap();
  expect(await titles()).toEqual(["Settings"]);
  release();
  await expectText(phone.page.locator("h1"), "设置");
  expect(await titles()).toEqual(["Settings", "设置"]);
});

test("Escape calls off a screen that is still loading", async () => {
  const phone = await start();
  const release = await holdFiles(phone, "**/pages-*.js");
  await phone.press("Settings");
  await phone.page.keyboard.press("Escape");
  const titles = await watchFrames(phone);
  await Promise.all([phone.page.waitForResponse("**/pages-*.js"), release()]);
  expect(await titles()).toEqual(["Menagerie"]);
});

test.each(["**/pages-*.js", "**/rest-*.css"])(
  "if %s fails, the player is told and can try again",
  async (pattern) => {
    const phone = await start();
    await phone.page.route(pattern, (route) => route.abort());
    await phone.load();
    for (const answer of ["Cancel", "Try again"]) {
      await phone.press("Settings");
      await expectText(phone.dialog, "A part of the game didn't load.");
      expect(await phone.screen()).toBe("home");
      if (answer === "Try again") await phone.page.unroute(pattern);
      await phone.press(answer);
    }
    await phone.page.locator('[data-screen="settings"] h1').waitFor();
    phone.problems = phone.problems.filter((problem) => !problem.includes("net::ERR_FAILED"));
  },
);

test.each([
  ["has no dialogs", "**/boot.js", (script) => `delete window.HTMLDialogElement;${script}`],
  ["cannot read the first script", "**/boot.js", () => "?"],
  ["cannot read the game's script", "**/index-*.js", () => "?"],
])("a web view that %s is told what to update", async (_, pattern, age) => {
  const phone = await start({ deviceScaleFactor: 1 });
  await changeScript(phone, pattern, age);
  await phone.page.reload();
  await phone.page.getByText("update Android System WebView").waitFor();
  const shown = await phone.page.locator("body").innerText();
  expect(shown).toContain("请更新系统");
  expect(shown).not.toMatch(/browser|connection|Settings/);
  // A syntax error has an empty stack.
  phone.problems = phone.problems.filter((problem) => problem !== "");
});

test("the app needs no WebAssembly, which Lockdown Mode takes away", async () => {
  const phone = await start({ deviceScaleFactor: 1 });
  await changeScript(phone, "**/boot.js", (script) => `delete window.WebAssembly;${script}`);
  await phone.load();
  await phone.page.locator("h1").waitFor();
  expect(await phone.page.locator(".boot").isVisible()).toBe(false);
});
