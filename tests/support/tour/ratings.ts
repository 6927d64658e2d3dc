import { tapFace } from "../family.ts";
import { giveRatings, playRat, solveByHints } from "../ratings.ts";

/** Years of games and a few puzzles, and a rated game that has gone too far to be left. */
export const ratings = {
  async prepare(lab) {
    await giveRatings(lab, { games: 2000, puzzles: 5 });
    await playRat(lab, 5);
    await solveByHints(lab, 30);
  },

  async walk({ phone, words, see, peek, back }) {
    await tapFace(phone);
    await see("chooser with a rating");
    await back();
    await phone.open("ratings");
    await see("ratings");
    await phone.press(words.ratings.chooseOpponent);
    await see("rated ladder");
    await phone.open("computer");
    await phone.press(words.jungle.more);
    await peek(words.jungle.reset, "leaving a rated game");
    await phone.press(words.jungle.more);
    await phone.press(words.jungle.resign);
    await phone.press(words.jungle.resign);
    await phone.page.locator(".rating-news").waitFor();
    await see("rated result");
    await phone.load("#jungle/puzzles/puzzle:30");
    await phone.page.locator(".rating-news").waitFor();
    await see("rated puzzle");
    await phone.press(words.puzzles.next);
    await phone.dialog.waitFor({ state: "hidden" });
    await peek(words.coach.hint, "hint in a rated puzzle");
  },
};

/** One game, and no puzzle. */
export const newRatings = {
  prepare: (lab) => giveRatings(lab, { games: 1 }),

  async walk({ phone, see, back }) {
    await phone.open("ratings");
    await see("new ratings");
    await back();
    await see("door to the ratings");
  },
};
