import { newGame } from "../lab.ts";

export const modes = {
  async prepare(lab) {
    await lab.playUntil("classic", 7, (view) => view.movesLeft === 1);
    await lab.playUntil("arcade", 7, (view) => view.score > 1_000_000);
    await newGame(lab, { kind: "mode", mode: "endless" });
  },

  async walk({ phone, words, see, peek, back, backTo, finishGame, review }) {
    await phone.open("classic");
    await see("classic");
    await peek(words.restart, "restart");
    await phone.page.keyboard.press("l");
    await see("legal moves");
    await back();
    await finishGame(phone.view.swaps[0]);
    await see("classic result");
    await review("classic review");
    await phone.press(words.review.tryFromHere);
    await phone.dialog.waitFor();
    await see("replace practice");
    await phone.press(words.leaving.replace);
    await phone.page.locator(".hud-score").waitFor();
    await see("practice");
    await backTo("games");

    await phone.open("arcade");
    await see("arcade");
    await peek(words.rules, "arcade rules");
    await back();
    await phone.open("endless");
    await see("endless opening");
    await phone.press(words.start);
    await see("endless");
  },
};
