import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { startLab } from "./lab.ts";

/** A lab with an empty profile of its own, which lasts until the test ends. */
export function startSpareLab() {
  const data = mkdtempSync(join(tmpdir(), "menagerie-lab-"));
  const lab = startLab(data);
  onTestFinished(async () => {
    await lab.stop();
    rmSync(data, { recursive: true });
  });
  return lab;
}
