import { tapFace } from "../family.ts";
import { act, viewIn } from "../lab.ts";
import { giveRatings, playRat, solveByHints } from "../ratings.ts";

/** Years of games, a few puzzles, a game too far on to be left, and a puzzle one move from its end. */
export const ratings = {
  async prepare(lab) {
    await giveRatings(lab, { games: 2000, puzzles: 5 });
    await playRat(lab, 5);
    const steps = await solveByHints(lab, 30);
    await act(lab, await viewIn(lab, "jungle", "puzzle"), { type: "undo" });
    return steps.at(-1).move;
  },

  async walk({ phone, words, see, peek, back, backTo, finishGame }) {
    await tapFace(phone);
    await see("chooser with a rating");
    await back();
    await phone.open("ratings");
    await see("ratings");
    await phone.press(words.menu.chooseOpponent);
    await see("rated ladder");
    await phone.open("computer");
    await phone.press(words.jungle.more);
    await peek(words.jungle.reset, "leaving a rated game");
    await phone.press(words.jungle.more);
    await phone.press(words.jungle.resign);
    await phone.press(words.jungle.resign);
    await phone.page.locator(".rating-news").waitFor();
    await see("rated result");
    await backTo("jungle");
    await phone.open("puzzles");
    await finishGame(phone.prepared);
    await see("rated puzzle");
    await phone.press(words.puzzles.next);
    await phone.dialog.waitFor({ state: "hidden" });
    await peek(words.coach.hint, "hint in a rated puzzle");
    await backTo("puzzles");
    await see("puzzles with a rating");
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
