// Building crates/web and the site around it.
import { renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { fromCondaForge } from "./conda.js";
import { importTypeScript } from "./release.js";
import { addRustTargets, checkRust, installNodeModules } from "./setup.js";
import { ROOT, run, TARGET } from "./shell.js";

export const SITE = join(ROOT, "dist-web");

/** Apart from the rest, since the compiler may be another. */
const FOLDER = join(TARGET, "wasm");
const BINDINGS = join(ROOT, "crates/web/pkg");
const WASM = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

const RUSTFLAGS = [
  // As much stack as a native thread has.
  "-C link-arg=-zstack-size=2097152",
  // Chrome before 96 has no reference types, and wasm-bindgen uses them wherever Rust may.
  "-C target-feature=-reference-types",
].join(" ");

/** The environment in which `cargo` can build for WebAssembly. */
function rustWithWasm() {
  checkRust();
  if (addRustTargets([WASM])) return {};
  console.log(`rustup has no ${WASM} to give, so Rust ${CONDA_RUST} comes from conda-forge.`);
  const packages = ["rust", `rust-std-${WASM}`].map((name) => `${name}=${CONDA_RUST}`);
  return fromCondaForge("wasm-rust", packages, `rustup target add ${WASM}`);
}

function cargo([command, ...args], env) {
  const what = ["--package", "menagerie-web", "--locked", "--target", WASM];
  run("cargo", [command, ...what, "--target-dir", FOLDER, ...args], env);
}

/** Lints crates/web as it is compiled for the site. */
export function lintWasm() {
  cargo(["clippy", "--no-deps", "--", "-D", "warnings"], rustWithWasm());
}

/** Writes the JavaScript of a built program, and its module as `file`, unless that is up to date. */
function bind(name, file, ...packed) {
  const [built, bound] = [join(FOLDER, WASM, "web", `web-${name}.wasm`), join(BINDINGS, file)];
  const dateOf = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (dateOf(bound) > dateOf(built)) return;
  const args = [built, BINDINGS, name, ...packed];
  run("cargo", ["run", "--locked", "--package", "menagerie-bindgen", "--", ...args]);
  renameSync(join(BINDINGS, `${name}_bg.wasm`), bound);
}

/** Cargo keeps a build for each set of flags, so the two do not undo each other. */
function buildWasm() {
  const env = rustWithWasm();
  const build = ["build", "--profile", "web"];
  cargo([...build, "--bin", "web-core"], { ...env, RUSTFLAGS });
  bind("core", "core.wasm", "core.xz");
  const thinker = [...build, "--bin", "web-thinker", "--config", "crates/web/thinker.toml"];
  cargo(thinker, { ...env, RUSTFLAGS });
  bind("thinker", "thinker-plain.wasm");
  cargo(thinker, { ...env, RUSTFLAGS: `${RUSTFLAGS} -C target-feature=+simd128` });
  bind("thinker", "thinker-simd.wasm");
}

export async function buildWeb() {
  buildWasm();
  installNodeModules();
  const { buildSite } = await importTypeScript("ui/web/site.ts");
  await buildSite(ROOT, SITE);
  console.log(`\nThe site is in ${SITE}.`);
}
