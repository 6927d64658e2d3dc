import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { TARGET } from "../support/checkout.ts";
import { startLab } from "../support/lab.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { AppWindow } from "../support/window-app";
import { BINARY, Desktop, isRunning, until } from "../support/window-desktop";

const ENGLISH = "Menagerie is already running";

function lab({ saves }, ...args) {
  const program = join(TARGET, "debug/menagerie-lab");
  return spawnSync(program, [...args, "--data", saves], { encoding: "utf8" });
}

/** When each thing in the folder was last changed. */
function changeTimes({ saves }) {
  const names = readdirSync(saves, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(names.map((name) => [name, statSync(join(saves, name)).mtimeMs]));
}

/** Launches the app, and waits for its dialog. The result closes that, and gives the exit status. */
async function refusal(desktop, title, variables = {}) {
  const exit = once(desktop.start(BINARY, [], { variables }), "exit");
  const dialog = await until(() => desktop.windows(`^${title}$`)[0]);
  return async () => {
    desktop.xdotool("windowactivate", "--sync", dialog, "key", "Escape");
    return (await exit)[0];
  };
}

test("while the app is open, a lab may only read, and a second app with no D-Bus is refused", async () => {
  const desktop = await Desktop.open();
  const app = await AppWindow.launch(desktop);
  await app.ask({ type: "markSeen", seen: { kind: "lesson", lesson: "jungle" } });
  await app.ask({ type: "flush" });

  for (const args of [["app"], ["profile", "import", "tests/fixtures/backups/v2.json"]]) {
    const stderr = expect.stringContaining(`is using ${desktop.saves}`);
    expect(lab(desktop, ...args)).toMatchObject({ status: 1, stdout: "", stderr });
  }
  const noBus = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${desktop.home}/no-bus` };
  const close = await refusal(desktop, ENGLISH, noBus);
  expect(desktop.windows("^Menagerie$")).toEqual([app.id]);
  expect(await close()).toBe(1);
  const { profile } = JSON.parse(lab(desktop, "profile", "show").stdout);
  expect(profile.lessonsDone).toEqual(["jungle"]);

  await app.kill();
  expect(lab(desktop, "app")).toMatchObject({ status: 0, stderr: "" });
});

test("the wait for a killed process lasts until its lock is free", async () => {
  const folder = scratchFolder();
  // The last thread frees the memory before it closes the files, so this widens the gap.
  const script = "globalThis.heap = Buffer.alloc(3e8, 1); console.log(); process.stdin.resume()";
  for (let round = 0; round < 5; round++) {
    const holder = spawn("flock", ["--no-fork", folder, process.execPath, "--eval", script]);
    await once(holder.stdout, "data");
    holder.kill("SIGKILL");
    await until(() => !isRunning(holder.pid), 0);
    expect(spawnSync("flock", ["--nonblock", folder, "true"]).status).toBe(0);
  }
});

test("while a lab has the folder, each launch says so in the player's language", async () => {
  const desktop = await Desktop.open();
  const holder = startLab(desktop.saves);
  onTestFinished(() => holder.stop());
  await holder.ask({ type: "flush" });
  const closeFirst = await refusal(desktop, "百獸園已在執行", { LANGUAGE: "fr_FR:zh_TW:en" });

  await holder.changeSettings({ language: "zh" });
  await holder.ask({ type: "flush" });
  const before = changeTimes(desktop);
  const closeSecond = await refusal(desktop, "百兽园已在运行");
  expect([await closeSecond(), await closeFirst()]).toEqual([1, 1]);
  expect(changeTimes(desktop)).toEqual(before);
});
