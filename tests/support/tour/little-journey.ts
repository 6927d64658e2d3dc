import { meetAnimals, teaching, touchMove } from "../journey.ts";
import { nearlyWin, winBalloons } from "../little-one.ts";

const LEVEL = 30;

export const littleJourney = {
  async prepare(lab) {
    await lab.changeSettings({ littleOne: true });
    await winBalloons(lab, LEVEL);
    await meetAnimals(lab);
    await nearlyWin(lab, LEVEL);
  },

  async walk({ phone, words, see, peek, back }) {
    await phone.open("journey");
    await see("little one's level");
    await peek(words.rules, "little one's rules");
    await touchMove(phone, phone.view.hand);
    await phone.dialog.waitFor();
    await see("little one's level won");
    await phone.press(words.journey.next);
    await see("little one's region complete");
    await phone.press(words.zoo.onTo(words.journey.regions[2]));
    await see("little one's goal card");
    await back();
    await see("little one's map");
    await phone.page
      .locator(".stop button")
      .nth(teaching("burst") - 1)
      .press("Enter");
    await phone.dialog.waitFor();
    await phone.press(words.play);
    await see("little one's tip");
  },
};
