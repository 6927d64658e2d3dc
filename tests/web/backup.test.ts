// The ways in which a backup leaves a browser, and what the player is told of each.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTab, profiles, serve } from "./support/chromium.ts";

const newProfile = profiles();
const WECHAT =
  "Mozilla/5.0 (Linux; Android 14; V2309A; wv) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36 MicroMessenger/8.0.50";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const says = ({ page }, text) => page.locator("dialog, .toast").getByText(text).waitFor();
const buttons = ({ page }) => page.getByRole("dialog").getByRole("button").allTextContents();

async function openSheet(player) {
  await player.press("Settings");
  await player.press("Export");
  await player.sees("dialog");
}

/** Runs in the page: like Android's web view, it has no share sheet and refuses the clipboard API. */
function beWebView() {
  delete Navigator.prototype.canShare;
  navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
}

/** Runs in the page: a share sheet with Chrome's rules, which ends as `window.refusal` says. */
function addShareSheet() {
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    const isAllowed = window.event?.type === "click" && file.type === "text/plain";
    const refusal = isAllowed && file.name.endsWith(".txt") ? window.refusal : "NotAllowedError";
    if (refusal) throw new DOMException("", refusal);
    window.shared = await file.text();
  };
}

test("WeChat warns at once, and its progress is carried to a real browser as text", async () => {
  const { url } = await serve();
  const profile = await newProfile({ userAgent: WECHAT, acceptDownloads: false, ...CLIPBOARD });
  await profile.addInitScript(beWebView);
  const inside = await openTab(profile, url);
  await says(inside, "Your progress lives only here");
  await inside.press("Play here");
  await inside.reload();
  expect(await inside.has("dialog")).toBe(false);
  const { tiles, score } = await inside.playClassic(2);
  await inside.press("Back");
  await inside.open("home");
  await openSheet(inside);
  expect(await buttons(inside)).toEqual(["Copy as text", "Close"]);
  await inside.press("Copy as text");
  await says(inside, "Copied.");
  const text = await inside.run(() => navigator.clipboard.readText());

  await inside.run(() => {
    document.execCommand = () => false;
  });
  await inside.press("Copy as text");
  await says(inside, "copy it yourself");
  expect(await inside.page.getByLabel("Backup text").inputValue()).toBe(text);

  const outside = await openTab(await newProfile(), url);
  expect(await outside.has("dialog")).toBe(false);
  await outside.press("Settings");
  await outside.press("Paste a backup");
  for (const [pasted, answer] of [
    ["", "Paste the text first"],
    ["See you at six", "isn't a Menagerie backup"],
    [text.slice(0, -40), "missing or changed"],
    [`Me, 12:30\n${text.replace(/.{70}/g, "$&\n")}\n`, "Import this backup?"],
  ]) {
    await outside.page.getByLabel("Backup text").fill(pasted);
    await outside.press("Import");
    await says(outside, answer);
  }
  await outside.press("Import");
  await says(outside, "Backup imported.");
  await outside.press("Back");
  expect(await outside.playClassic(0)).toMatchObject({ tiles, score, movesLeft: 28 });
});

test("an installed iOS site shares a file, and says only what is known of it", async () => {
  const profile = await newProfile({ userAgent: "Mozilla/5.0 (iPhone) Mobile/15E148" });
  await profile.addInitScript(addShareSheet);
  await profile.addInitScript(() => Object.assign(navigator, { standalone: true }));
  const player = await openTab(profile, (await serve()).url);
  await openSheet(player);
  expect(await buttons(player)).toEqual(["Share a file", "Copy as text", "Close"]);
  for (const [refusal, outcome] of [
    ["DataError", "This browser wouldn't share it. Try another way."],
    ["AbortError", ""],
    [null, "Handed to the app that you chose. Check that it arrived."],
  ]) {
    await player.run((refusal) => Object.assign(window, { refusal }).refusal, refusal);
    await player.press("Share a file");
    await expect.poll(() => player.page.locator(".backup-outcome").textContent()).toBe(outcome);
  }
  expect(await player.run(() => window.shared)).toBe((await player.ask({ type: "export" })).text);
});

test("a computer downloads at once, even if it could share, and claims no success", async () => {
  const profile = await newProfile({ isMobile: false, hasTouch: false });
  await profile.addInitScript(addShareSheet);
  const player = await openTab(profile, (await serve()).url);
  player.clickAt = ({ x, y }) => player.page.mouse.click(x, y);
  await player.press("Settings");
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press("Export")]);
  expect(file.suggestedFilename()).toMatch(/^menagerie-backup-\d{4}-\d\d-\d\d-\d{6}\.json$/);
  expect(JSON.parse(readFileSync(await file.path(), "utf8")).format).toBe("menagerie-backup");
  await says(player, "Check your downloads");
});
