// `npm run tour "--" [LEG…] [--size "390x844,1280x800"] [--language zh] [--text 200] [--theme dark]
// [--out FOLDER]`: photographs every screen and dialog in Chromium, from the built bundle and lab.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { importTypeScript } from "./lib/release.js";
import { fail, TARGET } from "./lib/shell.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "390x844" },
    language: { type: "string", default: "en" },
    text: { type: "string", default: "100" },
    theme: { type: "string", default: "light" },
    settings: { type: "string", default: "{}" },
    out: { type: "string", default: join(TARGET, "tour") },
  },
});
const { traditional } = await importTypeScript("ui/traditional.ts");
const { LEGS, photograph } = await importTypeScript("tests/support/tour/photograph.ts", [
  traditional(),
]);
const all = Object.keys(LEGS);
const unknown = positionals.find((name) => !all.includes(name));
if (unknown) fail(`There is no leg named ${unknown}. The legs are: ${all.join(", ")}.`);

await photograph(positionals.length > 0 ? positionals : all, {
  displays: values.size.split(",").map((size) => [...size.split("x"), values.text].map(Number)),
  settings: { language: values.language, ...JSON.parse(values.settings) },
  colorScheme: values.theme,
  folder: values.out,
});
