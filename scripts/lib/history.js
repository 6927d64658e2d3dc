// Other commits, for the benchmarks that compare today's code with theirs.
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fail, output, run, TARGET } from "./shell.js";

/** The folder that holds a commit's files, which are written there on first use. */
export function exportCommit(name) {
  const commit =
    output("git", ["rev-parse", "--verify", "--quiet", `${name}^{commit}`]) ??
    fail(`This clone has no commit ${name}. If it is shallow, run: git fetch --unshallow`);
  const folder = join(TARGET, "commits", commit.slice(0, 12));
  if (existsSync(folder)) return folder;

  const [archive, unfinished] = [`${folder}.tar`, `${folder}.unfinished`];
  mkdirSync(unfinished, { recursive: true });
  run("git", ["archive", "--output", archive, commit]);
  run("tar", ["-xf", archive, "-C", unfinished]);
  renameSync(unfinished, folder);
  rmSync(archive);
  return folder;
}
