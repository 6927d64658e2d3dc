// What the scripts and the checkout must do on systems where the tests do not run.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/lib/shell.js";
import { scratchFolder } from "../support/scratch-folder.ts";

const git = (...args) => execFileSync("git", args, { cwd: ROOT, encoding: "utf8" });
const moduleAt = (path) => JSON.stringify(pathToFileURL(join(ROOT, path)));

const folderWithSpaces = () => scratchFolder("Program Files ");

function runScript(script, env) {
  const options = { env: { ...process.env, ...env }, encoding: "utf8" };
  return execFileSync(process.execPath, ["--input-type=module", "--eval", script], options);
}

test("on Windows, npm is given spaces, JSON and empty arguments as they are", () => {
  const npm = join(folderWithSpaces(), "npm-cli.js");
  writeFileSync(npm, "console.log(JSON.stringify(process.argv.slice(2)))");
  const args = ["C:\\Users\\Li Na\\ui", '{"build":{"beforeBuildCommand":""}}', "", "a&b"];
  const script = `Object.defineProperty(process, "platform", { value: "win32" });
    const { output } = await import(${moduleAt("scripts/lib/shell.js")});
    console.log(output("npm", ${JSON.stringify(args)}));`;
  expect(JSON.parse(runScript(script, { npm_execpath: npm }))).toEqual(args);
});

test.each([
  ["tests/fixtures/saves/v1/save-a.json", false],
  ["tests/cases/match3-moves.tsv", false],
  ["src-tauri/gen/android/gradlew", false],
  ["src-tauri/gen/android/gradlew.bat", true],
])("a Windows checkout of %s has CRLF: %s", (path, hasCrlf) => {
  const checkedOut = git("-c", "core.autocrlf=true", "cat-file", "--filters", `:${path}`);
  expect(checkedOut.includes("\r\n")).toBe(hasCrlf);
});

test("no documented npm command has its options after a bare --, which PowerShell drops", () => {
  const pages = git("ls-files", "*.md").trim().split("\n");
  const text = pages.map((page) => readFileSync(join(ROOT, page), "utf8")).join("\n");
  expect(text.match(/npm [\w: ]+ -- ([\w ]+ )?-.*/g)).toBeNull();
});

test.skipIf(process.platform === "win32")("Xcode is asked to register the phone", () => {
  const folder = folderWithSpaces();
  for (const name of ["xcodegen", "xcodebuild"])
    writeFileSync(join(folder, name), `#!/bin/sh\necho "$@" > ../${name}.txt\n`, { mode: 0o755 });
  const script = `const { registerPhone } = await import(${moduleAt("scripts/lib/register-iphone.js")});
    if (!registerPhone("CD-34", "TEAM")) process.exit(1);`;
  runScript(script, { PATH: folder, CARGO_TARGET_DIR: folder });
  const read = (name) => readFileSync(join(folder, name), "utf8");
  expect(read("xcodebuild.txt")).toContain(
    "-destination id=CD-34 -allowProvisioningUpdates -allowProvisioningDeviceRegistration",
  );
  expect(JSON.parse(read("register-iphone/project.json")).targets.Register).toMatchObject({
    deploymentTarget: "15.4",
    settings: { PRODUCT_BUNDLE_IDENTIFIER: "org.menagerie.game", DEVELOPMENT_TEAM: "TEAM" },
  });
});
