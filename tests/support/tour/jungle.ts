export const jungle = {
  /** The game between friends is one move from its end. */
  async prepare(lab) {
    await lab.playJungle({ opponent: { level: "rat", side: "blue" }, moves: "a3a4" });
    await lab.playJungle({
      moves:
        "g3g4 a7a6 g4g5 a6a5 g5g6 a5a4 g6g7 a4a3 g7f7 a3b3 c3d3 b3c3 d3d4 c3d3 d4d5 d3d4 d5d6 d4d5 d6d7 d5d6 d7d8 d6d7",
    });
  },

  async walk({ phone, words, see, peek, back, backTo, finishGame, review }) {
    await phone.open("ladder");
    await see("jungle lobby");
    await phone.open("computer");
    await see("computer");
    await phone.press(words.coach.hint);
    await see("crown question");
    await phone.press(words.coach.hint);
    await phone.page.getByRole("button", { name: words.review.showMe }).waitFor();
    await see("jungle hint");
    await peek(words.rules, "game's rules");
    await back();
    await peek(words.rules, "computer's sheet");
    await phone.press(words.rules);
    await phone.page.getByRole("radio", { name: words.houseRules.sets.own[0] }).tap();
    await see("house rules");
    await phone.press(words.cancel);
    await backTo("jungle");
    await phone.open("studies");
    await phone.press(words.pasting.title);
    await phone.page.getByRole("textbox").fill("1. a3a4 a7a6\n2. c3c4");
    await phone.press(words.pasting.playOn);
    await phone.dialog.getByText(/c3c4/).first().waitFor();
    await see("paste");
    await phone.press(words.cancel);
    await back();
    await phone.open("jungleLessons");
    await see("lessons");
    await phone.open("race");
    await see("lesson");
    await back();
    await back();
    await phone.open("puzzles");
    if ((await phone.screen()) !== "puzzles") await back();
    await phone.page.locator(".puzzle-choice").waitFor();
    await see("puzzles");
    await phone.open("nextPuzzle");
    await phone.page.locator(".board").waitFor();
    await see("puzzle");
    await back();
    await back();
    await phone.open("friend");
    await see("jungle");
    await phone.press(words.jungle.more);
    await see("move list");
    await peek(words.jungle.resign, "resign");
    await phone.press(words.rules);
    await peek(words.jungle.rules.title, "jungle rules");
    await finishGame({ from: "d8", to: "d9" });
    await see("jungle result");
    await review("jungle review");
    await peek(words.review.details, "jungle details");
    await back();
    await phone.dialog.waitFor();
    await backTo("jungle");
    await phone.open("ladder");
    await phone.page.locator(".game-list button").first().tap();
    await phone.dialog.waitFor();
    await see("past jungle game");
  },
};
