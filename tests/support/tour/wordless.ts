import { flipUntil, greedyTurn, playFlip, winsAtOnce } from "../flip.ts";
import { markSeen } from "../lab.ts";
import { awaitHand, followHand, installVoices } from "../wordless.ts";

/** A little one's Flip Jungle and lessons, on a phone that has a voice. */
export const wordless = {
  async prepare(lab) {
    await playFlip(lab, { level: "chick" });
    await flipUntil(lab, winsAtOnce, { faceToFace: true });
    await markSeen(lab, "flipTips", { all: false });
    await lab.changeSettings({ littleOne: true, sound: true });
  },

  async walk({ phone, words, see, peek, back, finishGame }) {
    await installVoices(phone, ["en-US", "zh-CN"]);
    await phone.open("jungle");
    await see("little jungle");
    await phone.open("flip");
    await awaitHand(phone);
    await see("little flip lobby");
    await followHand(phone);
    await awaitHand(phone);
    await see("little flip");
    await followHand(phone);
    await awaitHand(phone);
    await see("little flip colours");
    await peek(words.jungle.reset, "little flip sheet");
    await back();
    await phone.open("flipFriend");
    await see("little flip for two");
    await finishGame(greedyTurn(phone.view));
    await see("little flip result");

    await back();
    await back();
    await back();
    await phone.open("jungleLessons");
    await phone.open("jumps");
    await awaitHand(phone);
    await see("little lesson");
    await followHand(phone);
    await followHand(phone);
    await phone.dialog.waitFor();
    await see("little lesson done");
  },
};
