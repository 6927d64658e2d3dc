import { join } from "node:path";
import { launchBrowser } from "../browser.ts";
import { Phone, TEST_PACE } from "../phone.ts";
import { LEGS, tourist, walk } from "./index.ts";

export { LEGS };

/** Writes a picture of each stop of some legs, on each display: [width, height, text size]. */
export async function photograph(names, { displays, settings, colorScheme, folder }) {
  const browser = await launchBrowser();
  try {
    for (const name of names) {
      const leg = LEGS[name];
      const phone = await Phone.start(browser, {
        ...tourist(leg, settings),
        colorScheme,
        pace: TEST_PACE,
      });
      async function visit(stop) {
        for (const [width, height, textSize] of displays) {
          await phone.resize(width, height, textSize);
          const path = join(folder, `${width}x${height}`, `${stop.replace(/\W+/g, "-")}.png`);
          await phone.page.screenshot({ path });
          console.log(path);
        }
      }
      await walk(leg, phone, settings.language, visit).finally(() => phone.close());
      for (const problem of phone.problems) console.error(problem);
    }
  } finally {
    await browser.close();
  }
}
