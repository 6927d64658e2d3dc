// `npm test`: runs every test. With `--project NAME` it builds and runs only that project of
// vitest.config.ts, and leaves out the Rust tests. All arguments go to Vitest.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { checkRust, installNodeModules, installTauriDriver, setUpDesktop } from "./lib/setup.js";
import { demand, output, ROOT, run, TARGET, tauri, tool } from "./lib/shell.js";
import {
  hasChromium,
  installSystemPackages,
  LINKER,
  TEST_PACKAGES,
} from "./lib/system-packages.js";
import { buildWeb } from "./lib/web.js";

const IS_LINUX = process.platform === "linux";

/** What each project needs, in order. */
const NEEDS = {
  unit: [],
  phone: [installBrowsers, buildLab, buildUi],
  web: [installBrowsers, buildLab, buildWeb],
  window: [installBrowsers, buildLab, buildWeb, buildUi, buildApp],
};

function installBrowsers() {
  checkRust();
  installSystemPackages([LINKER, ...TEST_PACKAGES]);
  demand("Testing", [[hasChromium(), "Chromium or Chrome, with its path in CHROMIUM"]]);
}

function buildLab() {
  run("cargo", ["build", "--package", "menagerie-lab"]);
}

/** The shell has no Rust tests: the window tests cover it. */
function testRust() {
  run("cargo", ["test", "--workspace", "--exclude", "menagerie"]);
}

/** An unchanged bundle keeps its dates, or Cargo would compile the app that embeds it again. */
function buildUi() {
  const [fresh, bundle] = [join(TARGET, "ui"), join(ROOT, "dist")];
  tool("vite", ["build", "--logLevel", "warn", "--outDir", fresh]);
  if (output("git", ["diff", "--no-index", "--quiet", fresh, bundle]) !== null) return;
  rmSync(bundle, { recursive: true, force: true });
  cpSync(fresh, bundle, { recursive: true });
}

function buildApp() {
  demand("Driving the real window", [[IS_LINUX, "Linux"]]);
  setUpDesktop();
  installTauriDriver();
  const withBuiltUi = JSON.stringify({ build: { beforeBuildCommand: "" } });
  tauri("build", "--debug", "--no-bundle", "--config", withBuiltUi);
}

const options = { project: { type: "string", multiple: true } };
const named = parseArgs({ options, strict: false }).values.project;
const isWholeRun = !named;
const all = Object.keys(NEEDS).filter((name) => IS_LINUX || name !== "window");
// Vitest also takes patterns, such as `!window`, which may match any project.
const projects = named?.every((name) => Object.hasOwn(NEEDS, name)) ? named : all;

installNodeModules();
for (const step of new Set(projects.flatMap((name) => NEEDS[name]))) {
  // The Rust tests build the lab too. Building it alone would compile the engines a second time.
  await (isWholeRun && step === buildLab ? testRust() : step());
}

const skipsWindow = isWholeRun && !IS_LINUX;
tool("vitest", ["run", ...process.argv.slice(2), ...(skipsWindow ? ["--project", "!window"] : [])]);
if (skipsWindow) console.log("The tests in the real window were skipped: they run on Linux only.");
