import { linesSettled, studyOfPosition } from "../lines.ts";

/** Red has a win, and blue threatens a capture. */
const SHARP = "e5t/5c1/2C4/7/l6/D3R2/7/7/T5L w";

export const lines = {
  prepare: (lab) => studyOfPosition(lab, SHARP),

  async walk({ phone, words, see }) {
    await phone.open("studies");
    await phone.page.locator(".study-list .row").first().tap();
    await linesSettled(phone);
    await phone.page.getByRole("switch", { name: words.lines.threats }).tap();
    await see("forced lines and threats");
    for (const _ of [1, 2, 3, 4, 5]) {
      await phone.page.locator(".engine-line[data-move]").first().tap();
      await phone.settled();
    }
    await see("end of a line");
  },
};
