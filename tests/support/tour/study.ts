import { makeStudy } from "../study.ts";

export const study = {
  async prepare(lab) {
    await makeStudy(lab, ["a3a4 a7a6"]);
    const lines = [
      "g3g4 a7a6 g4f4 a6b6 c3d3 e7d7 d3d4 d7d6 g1g2 a9a8 g2g3 a8a7 g3g4 d6d5 a3a4 d5d4",
      "g3g4 a7a6 g4f4 g7g6 f4f5 g9g8 g1g2",
      "g3g4 a7a6 g4f4 g7g6 a3a4 a6b6",
      "g3g4 a7a6 g4f4 c7d7 e3d3",
      "g3g4 a7a6 g4f4",
    ];
    await makeStudy(lab, lines, "What if the rat takes a swim?");
  },

  async walk({ phone, words, see, peek, back, backTo }) {
    await phone.open("studies");
    await phone.page.locator(".study-list").waitFor();
    await see("studies");
    await peek(words.study.deleteNamed(words.study.origins.empty), "delete study");
    await phone.page.locator(".study-list .row").first().tap();
    await phone.page.locator(".board").waitFor();
    await see("analysis");
    // A large window has the moves beside the board, and no button for them.
    await phone.resize(390, 844);
    await phone.press(words.jungle.moveList);
    await see("study's moves");
    await peek(words.study.name, "study's name");
    await backTo("studies");
    await phone.press(words.study.newStudy);
    await phone.page.locator(".board").waitFor();
    await see("new study");
    await back();
  },
};
