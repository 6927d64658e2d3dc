// For the scripts that drive the release build through the tests' harnesses.
import { join } from "node:path";
import { installTauriDriver, setUpDesktop } from "./setup.js";
import { demand, ROOT, run } from "./shell.js";
import { TEST_PACKAGES } from "./system-packages.js";

export function setUpHarnesses() {
  demand("Driving the real window", [[process.platform === "linux", "Linux"]]);
  setUpDesktop(TEST_PACKAGES);
  installTauriDriver();
}

export const SAVES_BENCH = ["bench", "--package", "menagerie-app", "--bench", "saves"];

/** A build of this checkout, or of another, which keeps what it builds in its own folder. */
const build =
  (command, ...args) =>
  (checkout = ROOT) =>
    run(
      command,
      args,
      checkout === ROOT ? {} : { CARGO_TARGET_DIR: join(checkout, "target") },
      checkout,
    );

export const BUILDS = {
  saves: build("cargo", ...SAVES_BENCH, "--no-run"),
  lab: build("cargo", "build", "--release", "--package", "menagerie-lab"),
  ui: build("npm", "run", "ui:build"),
  web: build("npm", "run", "web:build"),
  app: build("npm", "run", "tauri", "--", "build", "--no-bundle"),
};

/** Node 20 cannot read TypeScript, so Vite does. */
export async function importTypeScript(path, plugins = []) {
  const { runnerImport } = await import("vite");
  return (await runnerImport(join(ROOT, path), { plugins })).module;
}
