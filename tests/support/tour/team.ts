import { act } from "../lab.ts";
import { openTeamLevel, startWithTeam, tapSeat } from "../team.ts";

export const team = {
  async prepare(lab) {
    // The tourist's own practice is in the slot that the team needs.
    await lab.ask({ type: "discard", game: { kind: "journey", slot: "practice" } });
    const view = await startWithTeam(lab, ["elephant", "monkey", "dog"], { strength: 2 });
    await act(lab, view, { type: "power", teammate: 2, at: "b3" });
  },

  async walk({ phone, words, see, peek, back }) {
    await openTeamLevel(phone);
    await see("team");
    await peek(words.rules, "team rules");
    await tapSeat(phone, 2);
    await see("team note");
    await back();
    await phone.cell("d6").focus();
    await phone.page.keyboard.press("1");
    await see("team aiming");
    await back();
  },
};
