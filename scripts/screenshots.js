// `npm run screenshots [-- --no-build]`: retakes the README's pictures from the real app.
import { join } from "node:path";
import { BUILDS, importTypeScript, setUpHarnesses } from "./lib/release.js";
import { ROOT, run } from "./lib/shell.js";
import { PNGQUANT } from "./lib/system-packages.js";

setUpHarnesses([PNGQUANT]);
if (!process.argv.includes("--no-build")) {
  BUILDS.lab();
  BUILDS.app();
}

const { SCENES, photograph } = await importTypeScript("scripts/scenes.ts");
for (const [name, scene] of Object.entries(SCENES)) {
  const file = join(ROOT, `docs/screenshots/${name}.png`);
  await photograph(scene, file);
  run("pngquant", ["--speed", "1", "--strip", "--force", "--output", file, file]);
}
