import { buildElsewhere, zooOf } from "../building.ts";
import { bringToRest, furnish, PURPOSES } from "../habitats.ts";
import { LEVELS, meetAnimals, replay } from "../journey.ts";

/** Its recorded win adds a star, and frees no animal. */
const LEVEL = 2;

export const building = {
  async prepare(lab) {
    await meetAnimals(lab);
    await replay(lab, LEVEL, -1);
  },

  async walk({ phone, words, see, back, finishGame }) {
    const { page, lab } = phone;
    const begin = () => page.locator(".build-button button").press("Enter");
    /** Puts a thing down where it was, and so brings the page what the lab has changed. */
    async function rearrange(stop) {
      await page.locator('[data-piece="drink"]').press("Enter");
      await phone.press(words.building.rearrange);
      if (stop) await see(stop);
      await page.keyboard.press("Enter");
      await page.locator(".zoo-foot").waitFor();
    }

    await phone.open("journey");
    await finishGame(LEVELS[LEVEL - 1].moves.at(-1));
    await page.locator(".coin-news").waitFor();
    await see("coins earned");
    await phone.press(words.building.build);
    await page.locator(".build-button").waitFor();
    await see("something to build");
    await begin();
    await see("choosing a thing");
    await page.locator(".placing-card > .button").tap();
    await page.locator('[data-piece="drink"]').press("Enter");
    await bringToRest(phone);
    await see("a thing");

    await furnish(lab, "meadow", PURPOSES.slice(1));
    await rearrange("moving a thing");
    await begin();
    await page.keyboard.press("ArrowLeft");
    await see("choosing a small thing");
    await back();

    await buildElsewhere(lab, "farm", { drink: (await zooOf(lab)).coins + 7 });
    await rearrange();
    await see("saving up");
    await begin();
    await see("too few coins");
    await back();
    await page.locator(".coin-pill button").press("Enter");
    await see("coins spent on two devices");
  },
};
