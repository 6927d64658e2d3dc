import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder that is removed when the test ends. */
export function scratchFolder(prefix = "menagerie-") {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  // A browser's helper processes may still be writing to a profile as they end.
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
