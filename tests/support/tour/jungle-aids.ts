import { makeMove, newGame } from "../lab.ts";

/** A game at odds, with a move that waits to be confirmed. */
export const jungleAids = {
  async prepare(lab) {
    await lab.changeSettings({ confirmMoves: true, markAttacked: true, pieceFaces: "characters" });
    const options = { jumps: "lion", noChasing: true, faceToFace: false };
    const odds = { giver: "blue", animals: ["lion", "tiger", "leopard"] };
    let view = await newGame(lab, { kind: "jungle", options, odds });
    for (const [, from, to] of "g3g4 g7g6 a3a4 a7a6 a4a5 e7d7".matchAll(/(\w\d)(\w\d)/g))
      view = await makeMove(lab, view, { from, to });
  },

  async walk({ phone, words, see, peek, back }) {
    await phone.open("friend");
    await phone.cell("a5").press("Enter");
    await see("jungle threats");
    await phone.cell("a4").press("Enter");
    await see("move preview");
    await back();
    await peek(words.rules, "rules at odds");
    await phone.press(words.jungle.more);
    await phone.press(words.jungle.reset);
    await phone.press(words.jungle.reset);
    await see("odds sheet");
  },
};
