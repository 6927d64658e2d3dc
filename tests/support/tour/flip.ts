import { flipUntil, greedyTurn, playFlip, winsAtOnce } from "../flip.ts";
import { markSeen } from "../lab.ts";

export const flip = {
  /** The game between friends is one move from its end. */
  async prepare(lab) {
    await playFlip(lab, { level: "fox" });
    await flipUntil(lab, winsAtOnce, { faceToFace: true });
    await markSeen(lab, "flipTips", { all: false });
  },

  async walk({ phone, words, see, peek, back, finishGame }) {
    await phone.open("flip");
    await see("flip lobby");
    await phone.open("flipComputer");
    await phone.settled();
    await see("flip tip");
    await phone.tap("b2");
    await phone.page.locator(".board .token").nth(1).waitFor();
    await phone.settled();
    await phone.press(words.coach.hint);
    await phone.page.locator(".mark-best").waitFor();
    await see("flip hint");
    await peek(words.rules, "flip rules");
    await back();
    await phone.open("flipFriend");
    await see("flip for two");
    await peek(words.jungle.reset, "flip sheet");
    await finishGame(greedyTurn(phone.view));
    await see("flip result");
    await phone.press(words.jungle.seeBoard);
    await back();
    await phone.page.locator(".game-list button").first().tap();
    await phone.dialog.waitFor();
    await see("past flip game");
  },
};
