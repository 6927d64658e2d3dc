import { think } from "../lab.ts";
import { findMistakes, SLIPS, slip } from "../mistakes.ts";
import { TODAY } from "./guide.ts";

/** The player's own mistakes, and one of their puzzles with a wrong move and then the right one. */
export const mistakes = {
  async prepare(lab) {
    for (const game of [SLIPS.openBlueDen, SLIPS.lostElephant, SLIPS.missedWin])
      await slip(lab, game, "leopard");
    const { puzzles } = await findMistakes(lab, TODAY);
    const { id } = puzzles.find(({ played }) => played.from === "f7");
    const spec = { kind: "mistake", id };
    // A hint that was taken yesterday leaves it due.
    const { view } = await lab.ask({ type: "start", spec, today: { date: "2027-03-16" } });
    const hinted = await think(lab, { type: "hint", game: view.game, revision: view.revision });
    return hinted.view.advice.move;
  },

  async walk({ phone, words, see, back, finishGame }) {
    await phone.open("mistakes");
    await phone.page.locator(".mistake-kinds").waitFor();
    await see("mistakes");
    await phone.page.locator(".game-list").getByText(words.aims.saveDen(1)).tap();
    await phone.settled();
    await see("mistake");
    for (const cell of ["f7", "e7"]) await phone.cell(cell).press("Enter");
    await phone.page.locator(".bubble-heading").getByText(words.aims.saveDen(1)).waitFor();
    await phone.settled();
    await see("refutation");
    await finishGame(phone.prepared);
    await see("mistake solved");
    await back();
    await back();
    await phone.page.getByRole("heading", { name: words.mistakes.later }).tap();
    await see("mistakes to come");
  },
};
