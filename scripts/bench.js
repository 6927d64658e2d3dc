// `npm run bench [PART…] [-- --no-build]`: measures the release build. See docs/performance.md.
import { cpus, loadavg } from "node:os";
import { BUILDS, importTypeScript, setUpHarnesses } from "./lib/release.js";
import { fail } from "./lib/shell.js";

setUpHarnesses();
const { PARTS } = await importTypeScript("bench/parts.ts");
const { printHeading } = await importTypeScript("bench/report.ts");

const args = process.argv.slice(2);
const named = args.filter((arg) => arg !== "--no-build");
const all = Object.keys(PARTS);
const unknown = named.find((name) => !all.includes(name));
if (unknown) fail(`There is no part named ${unknown}. The parts are: ${all.join(", ")}.`);
const chosen = named.length > 0 ? named : all.filter((name) => !PARTS[name].onlyByName);

if (!args.includes("--no-build")) {
  for (const need of new Set(chosen.flatMap((name) => PARTS[name].needs))) BUILDS[need]();
}

console.log(`\n${cpus().length} × ${cpus()[0].model}, load average ${loadavg()[0]}\n`);
printHeading();
for (const name of chosen) {
  try {
    await PARTS[name].measure();
  } catch (error) {
    console.error(`The part named ${name} failed:`, error);
    process.exitCode = 1;
  }
}
