import { acceptShown, linkTo, pasteLink } from "../friends.ts";
import { newGame } from "../lab.ts";
import { arriveAt, dragAnimal } from "../set-up.ts";

export const setUp = {
  /** Gives a link to a position, which leads back to the player's own study of it. */
  async prepare(lab) {
    const options = { jumps: "both", noChasing: false, faceToFace: false, dogBeatsWolf: true };
    const position = "7/l1d2c1/7/3w2e/T4R1/3E3/6L/1C5/7 b";
    const source = { kind: "position", options, position };
    const { id } = await newGame(lab, { kind: "study", source });
    return linkTo(lab, { kind: "study", id, foot: "red" });
  },

  async walk({ phone, words, see, peek, back }) {
    await pasteLink(phone, phone.prepared, { ...words.friends, ...words.friends.opening });
    await phone.page.locator(".arrival-card").waitFor();
    await see("link to a position");
    await acceptShown(phone);
    await arriveAt(phone, "analysis");
    await peek(words.playOn.button, "playing on from a study");
    await phone.press(words.setUp.title);
    await arriveAt(phone, "setUp");
    await see("setting up");
    await dragAnimal(phone, "blue leopard", "d9");
    await dragAnimal(phone, "d4", "c4");
    await see("impossible set-up");
    await peek(words.rules, "rules of a set-up");
    await back();
  },
};
