/** The ninth opponent, in a game that the player is about to win. */
export const parrot = {
  async prepare(lab) {
    const opponent = { level: "parrot", side: "blue" };
    await lab.playJungle({ opponent, position: "7/7/3L3/7/7/7/r6/7/7 w", moves: "d7d8" });
  },

  async walk({ phone, words, see, finishGame, back }) {
    await phone.open("ladder");
    await see("parrot chosen");
    await phone.press(words.ladder.resume);
    await phone.page.getByText(words.jungle.yourMove).first().waitFor();
    await see("parrot's game");
    await finishGame({ from: "d8", to: "d9" });
    await see("parrot beaten");
    await back();
  },
};
