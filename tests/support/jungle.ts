import { expect } from "vitest";
import { watchAnimations } from "./phone-test.ts";

/** Does something, and waits for the note that it puts on Jungle's board. */
export async function expectNote(phone, act, words) {
  const started = await watchAnimations(phone);
  await act();
  const notes = async () => (await started()).filter(({ on }) => on === "board-note");
  await expect.poll(async () => (await notes()).map(({ text }) => text).join()).toContain(words);
}

/** Starts a phone on the board of a game against the computer, which plays Blue. */
export async function against(start, level, game = {}, device = {}) {
  const opponent = { level, side: "blue" };
  async function prepare(lab) {
    await lab.playJungle({ opponent, ...game });
    await lab.ask({ type: "visit", place: "jungle/jungleGame:computer" });
  }
  const phone = await start({ prepare, ...device });
  await phone.settled();
  return phone;
}
