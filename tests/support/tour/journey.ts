import { LEVELS, nearlyLose, reachMove } from "../journey.ts";

const LEVEL = 30;

export const journey = {
  prepare: (lab) => reachMove(lab, LEVEL, -1),

  async walk({ phone, words, see, peek, back, finishGame, review }) {
    await see("home in a level");
    await phone.open("journey");
    await see("level");
    await peek(words.rules, "level rules");
    await finishGame(LEVELS[LEVEL - 1].moves.at(-1));
    await see("level won");
    await phone.press(words.journey.next);
    await see("region complete");
    await phone.press(words.zoo.onTo(words.journey.regions[2]));
    await see("goal card");
    await back();
    await see("map");
    await phone.page.evaluate(() => {
      window.scrolled = new Promise((end) => addEventListener("scrollend", () => end(), true));
    });
    await phone.page.locator(".far-boss button").press("Enter");
    await phone.page.evaluate(() => window.scrolled);
    await phone.page.locator(".far-boss").waitFor({ state: "detached" });
    await see("boss on the map");
    await nearlyLose(phone.lab, LEVEL);
    await phone.page.locator(".here button").waitFor();
    await back();
    await phone.answered();
    await phone.open("journey");
    await finishGame(phone.view.swaps[0]);
    await see("level lost");
    await review("level review");
  },
};
