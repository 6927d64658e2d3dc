import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { BUNDLE } from "../tests/support/checkout.ts";
import { report, sum, under } from "./report.ts";

export function size() {
  const files = readdirSync(BUNDLE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => ({ name, bytes: readFileSync(join(parentPath, name)) }));
  const code = files.filter(({ name }) => /\.(js|css)$/.test(name));
  const gzipped = (some) => sum(some.map(({ bytes }) => gzipSync(bytes).length)) / 1000;
  // The page names all that Home needs in any language, as tests/phone/loading.test.ts checks.
  const page = readFileSync(join(BUNDLE, "index.html"), "utf8");
  const first = code.filter(({ name }) => page.includes(name));
  report("Script and style before Home, gzipped", gzipped(first), "KB", under(70));
  report("Script and style, gzipped", gzipped(code), "KB", under(200));
  report("The whole UI, gzipped", gzipped(files) / 1000, "MB", under(3));
}
