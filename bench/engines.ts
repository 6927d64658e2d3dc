// The Rust alone: simulation, move generation and saving.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, TARGET } from "../scripts/lib/shell.js";
import { atLeast, median, repeat, report } from "./report.ts";

function lab(command) {
  return JSON.parse(execFileSync(join(TARGET, "release/menagerie-lab"), command.split(" ")));
}

export async function match3() {
  for (const [mode, length, target] of [
    ["classic", "--games 200000 --moves 30", 4],
    ["arcade", "--games 20000 --moves 200", 2],
  ]) {
    const command = `match3 simulate --mode ${mode} ${length} --seed 1`;
    const rates = await repeat(3, () => lab(command).moves_per_second);
    report(`Simulation, ${mode}`, median(rates) / 1e6, "M moves/s", atLeast(target));
  }
}

export async function perft() {
  const rates = await repeat(3, () => {
    const start = performance.now();
    const leaves = lab("jungle perft --jumps sideways --depth 7");
    return leaves / ((performance.now() - start) / 1000);
  });
  report("Jungle perft, depth 7", median(rates) / 1e6, "M leaves/s", atLeast(300));
}

export function saves() {
  const bench = ["bench", "--quiet", "--package", "menagerie-app", "--bench", "saves"];
  execFileSync("cargo", bench, { cwd: ROOT, stdio: "inherit" });
  console.log("Target: no dearer after a long run, or after 10,000 games than after 100.");
}
