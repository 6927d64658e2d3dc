import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { makeMove } from "../support/lab.ts";
import { AppWindow } from "../support/window-app";
import { Desktop, until } from "../support/window-desktop";
import { depicted, drawn, match3View, openGame, textOf } from "../support/window-player";

const FIXTURE = "tests/fixtures/saves/v1";

/** The saves, without the folders and databases that the web view keeps beside them. */
function saveFiles({ saves }) {
  const names = readdirSync(saves).filter((name) => name.startsWith("save-"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(saves, name), "utf8")]));
}

function writeSaves({ saves }, files) {
  mkdirSync(saves, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(saves, name), text);
}

/** The generation of the newest save that has been written in full. */
function generation(desktop) {
  const of = (text) => {
    try {
      return JSON.parse(text).generation;
    } catch {
      return 0;
    }
  };
  return Math.max(0, ...Object.values(saveFiles(desktop)).map(of));
}

const swap = (app, view) => makeMove(app, view, view.wiggle);

async function noticesAfterFlush(app) {
  return (await app.invoke("request", { request: { type: "flush" } })).notices;
}

const game = ({ tiles, score, movesPlayed }) => ({ tiles, score, movesPlayed });

test("after each kill -9, at most the last move is missing", async () => {
  const desktop = await Desktop.open();
  let app = await AppWindow.launch(desktop);
  for (const killAfterMs of [0, 2, 20, 150]) {
    const views = [await match3View(app, "arcade")];
    await app.ask({ type: "flush" });
    for (let moves = 0; moves < 2; moves++) {
      const before = generation(desktop);
      views.push(await swap(app, views.at(-1)));
      // Nothing asks for this save. A fixed wait for it would fail on a busy disk.
      await until(() => generation(desktop) > before);
    }
    views.push(await swap(app, views.at(-1)));
    await sleep(killAfterMs);
    await app.kill();

    app = await AppWindow.launch(desktop);
    expect(await textOf(app, ".notices")).toBe("");
    expect(views.slice(-2).map(game)).toContainEqual(game(await match3View(app, "arcade")));
  }
  await openGame(app, "arcade");
  await expect.poll(() => drawn(app)).toEqual(depicted(await match3View(app, "arcade")));
});

test("damaged saves are reported, and survive both quitting and further play", async () => {
  const desktop = await Desktop.open();
  const damaged = { "save-a.json": '{"version": 1, "gener', "save-b.json": "\0\0\0\0" };
  writeSaves(desktop, damaged);

  const first = await AppWindow.launch(desktop);
  await expect.poll(() => textOf(first, ".notice")).toContain("damaged");
  await first.quit();
  expect(saveFiles(desktop)).toEqual(damaged);

  const second = await AppWindow.launch(desktop);
  await swap(second, await match3View(second, "classic"));
  await second.quit();
  expect(saveFiles(desktop)).toMatchObject({
    "save-a.json.damaged-1": damaged["save-a.json"],
    "save-b.json.damaged-1": damaged["save-b.json"],
  });
});

test("a newer version's saves are untouched by playing and quitting", async () => {
  const desktop = await Desktop.open();
  cpSync(FIXTURE, desktop.saves, { recursive: true });
  writeSaves(desktop, { "save-b.json": '{"version": 99, "unicorns": true}' });
  const before = saveFiles(desktop);

  const app = await AppWindow.launch(desktop);
  await swap(app, await match3View(app, "classic"));
  expect(await noticesAfterFlush(app)).toEqual([{ code: "newerSave" }]);
  await app.quit();
  expect(saveFiles(desktop)).toEqual(before);
});

test("when the store cannot write, play goes on and saving resumes", async () => {
  const desktop = await Desktop.open();
  const first = await AppWindow.launch(desktop);
  // Folders in the files' places stop even root from writing.
  const obstacles = ["save-a.json", "save-b.json"].map((name) => join(desktop.saves, name));
  await first.ask({ type: "flush" });
  for (const path of obstacles) {
    rmSync(path, { force: true });
    mkdirSync(path, { recursive: true });
  }
  const view = await swap(first, await match3View(first, "classic"));
  expect(await noticesAfterFlush(first)).toEqual([{ code: "cannotSave" }]);

  for (const path of obstacles) rmSync(path, { recursive: true });
  expect(await noticesAfterFlush(first)).toEqual([]);
  await first.kill();
  expect(game(await match3View(await AppWindow.launch(desktop), "classic"))).toEqual(game(view));
});
