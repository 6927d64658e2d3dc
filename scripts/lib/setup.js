// Installs what a script needs and does not find. Each step is quick when there is nothing to do.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, demand, onPath, output, ROOT, run } from "./shell.js";
import { BUILD_PACKAGES, installSystemPackages } from "./system-packages.js";

const OLDEST_RUST = "1.94";
const OLDEST_NODE = "20.19";

const atLeast = (version, oldest) => version.localeCompare(oldest, "en", { numeric: true }) >= 0;

/** Gets ready to build the desktop app, with any further system packages that the caller needs. */
export function setUpDesktop(morePackages = []) {
  checkRust();
  installSystemPackages([...BUILD_PACKAGES, ...morePackages]);
  installNodeModules();
}

export function checkRust() {
  const version = output("rustc", ["--version"])?.split(" ")[1] ?? "0";
  demand("Menagerie", [
    [atLeast(version, OLDEST_RUST), `Rust ${OLDEST_RUST} or later: rustup update stable`],
  ]);
}

export function installNodeModules() {
  demand("Menagerie", [
    [atLeast(process.versions.node, OLDEST_NODE), `Node.js ${OLDEST_NODE} or later`],
  ]);
  const installed = lockedPackages("node_modules/.package-lock.json");
  const stale = Object.entries(lockedPackages("package-lock.json")).some(
    ([path, wanted]) => path && !wanted.optional && installed[path]?.version !== wanted.version,
  );
  if (stale) run("npm", ["ci", "--include=dev"]);
}

function lockedPackages(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/**
 * It goes in Cargo's own folder, where every clone finds it. It is left unoptimised, since it takes
 * far longer to build than to run.
 */
export function installTauriDriver() {
  if (onPath("tauri-driver")) return;
  run("cargo", ["install", "tauri-driver", "--version", "^2", "--locked", "--debug"], {
    CARGO_PROFILE_DEV_DEBUG: "false",
  });
}

/** Tells whether Rust can build for all of `targets`, after asking rustup for those it lacks. */
export function addRustTargets(targets) {
  const missing = targets.filter((target) => {
    const folder = output("rustc", ["--print", "target-libdir", "--target", target]);
    return !folder || !existsSync(folder);
  });
  if (missing.length === 0) return true;
  return onPath("rustup") && attempt("rustup", ["target", "add", ...missing]);
}
