import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../scripts/lib/shell.js";
import { report, sum, under } from "./report.ts";

export function size() {
  const files = readdirSync(join(ROOT, "dist"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name)));
  const bytes = sum(files.map((file) => gzipSync(file).length));
  report("JavaScript, CSS, art and font, gzipped", bytes / 1000, "KB", under(200));
}
