// For the scripts that drive the release build through the tests' harnesses.
import { join } from "node:path";
import { installTauriDriver, setUpDesktop } from "./setup.js";
import { demand, ROOT, run, tauri } from "./shell.js";
import { TEST_PACKAGES } from "./system-packages.js";

export function setUpHarnesses(morePackages = []) {
  demand("Driving the real window", [[process.platform === "linux", "Linux"]]);
  setUpDesktop([...TEST_PACKAGES, ...morePackages]);
  installTauriDriver();
}

export const SAVES_BENCH = ["bench", "--package", "menagerie-app", "--bench", "saves"];

export const BUILDS = {
  saves: () => run("cargo", [...SAVES_BENCH, "--no-run"]),
  lab: () => run("cargo", ["build", "--release", "--package", "menagerie-lab"]),
  ui: () => run("npm", ["run", "ui:build"]),
  app: () => tauri("build", "--no-bundle"),
};

/** Node 20 cannot read TypeScript, so Vite does. */
export async function importTypeScript(path) {
  const { runnerImport } = await import("vite");
  return (await runnerImport(join(ROOT, path))).module;
}
