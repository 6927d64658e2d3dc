// What seven more heavy players add to a launch and a save, and how long a switch takes.
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { launchBrowser } from "../tests/support/browser.ts";
import { BUNDLE } from "../tests/support/checkout.ts";
import { cardOf, FACES, importAs, switchTo, tapFace } from "../tests/support/family.ts";
import { makeMove, newGame, playOn, startLab } from "../tests/support/lab.ts";
import { Phone } from "../tests/support/phone.ts";
import { atMost, median, repeat, report, under } from "./report.ts";

const BACKUP = resolve(import.meta.dirname, "../tests/fixtures/backups/v2.json");

/** Fills two data folders: with one heavy player, and with eight such. */
async function makeHeavyFolders(one, eight) {
  let lab = startLab(one, "release");
  await importAs(lab, readFileSync(BACKUP, "utf8"), { kind: "player", player: 1 });
  await lab.changeSettings({ language: "system", highContrast: false, music: true });
  const isOver = (view) => view.isOver;
  for (let game = 1; game <= 20; game++) {
    await lab.playUntil("classic", game, isOver);
    await lab.playDay(`2026-11-${String(game).padStart(2, "0")}`, 0, "2026-12-01");
    await playOn(lab, await newGame(lab, { kind: "level", number: 1, seed: game }), isOver);
    const anyMove = ({ moves, history }) => moves[(game + 7 * history.length) % moves.length];
    await playOn(lab, await lab.playJungle(), isOver, anyMove);
    const setup = { level: null, near: "first", faceToFace: false };
    await playOn(lab, await newGame(lab, { kind: "flip", setup, seed: game }), isOver, anyMove);
  }
  const { text } = await lab.ask({ type: "export" });
  await lab.stop();

  cpSync(one, eight, { recursive: true });
  lab = startLab(eight, "release");
  for (const _ of FACES.slice(1)) await importAs(lab, text, { kind: "new" });
  // Each has two files, as after any play.
  for (const player of [2, 3, 4, 5, 6, 7, 8, 1]) {
    await switchTo(lab, player);
    await lab.playUntil("endless", 1, (view) => view.movesPlayed === 1);
  }
  await lab.stop();
}

/** The medians for one player and for eight, measured in turn so that both meet the same noise. */
async function sideBySide(name, rounds, measure, folders) {
  const pairs = await repeat(rounds, async () => [
    await measure(folders[0]),
    await measure(folders[1]),
  ]);
  const [one, eight] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  report(`${name}, one heavy player`, one, "ms");
  report(`${name}, eight over one`, eight / one, "×", atMost(1.1));
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function timeOpening(data) {
  let lab = null;
  const ms = await timed(() => {
    lab = startLab(data, "release");
    return lab.ask({ type: "overview" });
  });
  await lab.stop();
  return ms;
}

async function timeSave(lab) {
  const view = await newGame(lab, { kind: "mode", mode: "endless" }, { ifExists: "continue" });
  await lab.ask({ type: "flush" });
  return timed(async () => {
    await makeMove(lab, view, view.swaps[0]);
    await lab.ask({ type: "flush" });
  });
}

/** From starting Rust and the page together until the first screen has its pictures. */
async function timeLaunch(phone) {
  await phone.lab.stop();
  const ms = await timed(async () => {
    phone.lab = startLab(phone.data, "release");
    await phone.load();
    await phone.page.evaluate(async () => {
      await Promise.all([...document.images].map((image) => image.decode()));
      await new Promise(requestAnimationFrame);
    });
  });
  // Or its animations would slow the other's turn.
  await phone.page.goto("about:blank");
  return ms;
}

/** Runs in the page: from the finger lifting until the frame after Home is drawn. */
function watchSwitch() {
  window.switched = new Promise((done) =>
    addEventListener(
      "pointerup",
      async ({ timeStamp }) => {
        const frame = () => new Promise(requestAnimationFrame);
        while (!document.querySelector(".home")) await frame();
        await frame();
        done(performance.now() - timeStamp);
      },
      { once: true },
    ),
  );
}

/** Each is to a player whose saves have not been read yet. */
async function timeSwitches(phone) {
  const times = [];
  await phone.load();
  for (const player of [2, 3, 4, 5, 6, 7, 8]) {
    if (player > 2) await tapFace(phone);
    await phone.page.waitForTimeout(1000);
    await phone.page.evaluate(watchSwitch);
    await cardOf(phone.page, player).tap();
    times.push(await phone.page.evaluate(() => window.switched));
    await phone.page.waitForTimeout(500);
  }
  return times;
}

export async function family() {
  const scratch = mkdtempSync(join(tmpdir(), "menagerie-bench-"));
  const folders = ["one", "eight"].map((name) => join(scratch, name));
  await makeHeavyFolders(...folders);
  report("A heavy player's save", statSync(join(folders[0], "save-a.json")).size / 1000, "KB");
  await sideBySide("Opening the saves", 101, timeOpening, folders);
  const labs = folders.map((data) => startLab(data, "release"));
  await sideBySide("A move and its save", 301, timeSave, labs);
  await Promise.all(labs.map((lab) => lab.stop()));

  const browser = await launchBrowser(BUNDLE);
  const phones = [];
  for (const folder of folders) {
    const seed = (data) => cpSync(folder, data, { recursive: true });
    phones.push(await Phone.start(browser, { profile: "release", seed }));
    await phones.at(-1).page.goto("about:blank");
  }
  await sideBySide("Launch to the first screen", 21, timeLaunch, phones);
  await phones[0].close();
  const slowest = Math.max(...(await timeSwitches(phones[1])));
  report("Switching player, the slowest", slowest, "ms", under(200));
  await phones[1].close();
  await browser.close();
  rmSync(scratch, { recursive: true });
}
