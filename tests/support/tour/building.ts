import { buildElsewhere, earnStarsOn } from "../building.ts";
import { bringToRest, furnish } from "../habitats.ts";
import { LEVELS, replay } from "../journey.ts";

/** Its recorded win frees no animal, and pays for the first thing. */
const LEVEL = 2;

export const building = {
  async prepare(lab) {
    await earnStarsOn(lab, LEVEL - 1);
    await replay(lab, LEVEL, -1);
  },

  async walk({ phone, words, see, back, finishGame }) {
    const { page, lab } = phone;
    const begin = () => page.locator(".build-button button").tap();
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
    await begin();
    await page.keyboard.press("ArrowLeft");
    await see("too few coins");
    await back();

    await buildElsewhere(lab, { drink: 4, shelter: 8 });
    await phone.load("#zoo");
    await page.locator(".coin-pill button").tap();
    await see("coins spent on two devices");

    await earnStarsOn(lab, 30);
    await furnish(lab, "meadow", ["eat", "climb", "play"]);
    await phone.load("#zoo:meadow");
    await begin();
    await see("choosing a small thing");
  },
};
