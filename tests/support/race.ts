// Driving a challenge by link. In the order of play:
//
//   const link = await challengeOn(fox.lab);        // Or `await sendShown(fox, "Challenge a friend")`.
//   await pasteLink(koala, link);                   // From friends.ts.
//   await acceptShown(koala);                       // On a level, then press "Play" on the tip card.
//   await finishRace(koala);                        // It waits for the result card.
//   const answer = await sendShown(koala, "Send your answer");
//   await pasteLink(fox, answer);
//   await acceptShown(fox);
//   await comparison(fox);                          // The scores are the figures "mine" and "theirs".
//
// The verbs that take a `core` work with anything that can `ask`.
import { acceptLink, linkTo } from "./friends.ts";
import { newGame, playOn, withSpareLab } from "./lab.ts";

export const firstSwap = (view) => view.swaps[0];
export const lastSwap = (view) => view.swaps.at(-1);

/** Gives what `play` makes with the Rust of a new player, who has this face and no page. */
export function withFriend(face, play) {
  return withSpareLab(async (lab) => {
    const { current } = (await lab.ask({ type: "overview" })).overview.family;
    const details = { face, name: "", littleOne: false };
    await lab.ask({ type: "changeFamily", change: { kind: "edit", player: current, details } });
    return play(lab);
  });
}

/** Plays a whole game, and gives the link that challenges a friend to it. */
export async function challengeOn(core, spec = { kind: "mode", mode: "classic", seed: 1 }) {
  const { game } = await playOn(core, await newGame(core, spec), (view) => view.isOver);
  return linkTo(core, { kind: "challenge", game });
}

/** Accepts a challenge with no page, and races until `found` likes the view. Gives the race's id. */
export async function raceUntil(core, link, found, { choose = lastSwap, date = undefined } = {}) {
  const today = { date: date ?? new Date().toISOString().slice(0, 10) };
  const { id } = await acceptLink(core, link, today);
  await playOn(core, await newGame(core, { kind: "race", id }, { today }), found, choose);
  return id;
}

/** Races a challenge to its end with no page, and gives the answer's link. */
export async function answerTo(core, link, options = undefined) {
  const id = await raceUntil(core, link, (view) => view.isOver, options);
  return linkTo(core, { kind: "race", id });
}

/** Plays the race on screen to its end by touch. */
export async function finishRace(phone, choose = lastSwap) {
  await phone.page.locator(".race-hud").waitFor();
  await phone.settled();
  while (!phone.view.isOver) await phone.play(choose(phone.view));
  await phone.page.locator("dialog .run-list").waitFor();
}

/** Presses a button that sends something, closes its sheet, and gives the link. */
export async function sendShown(phone, button) {
  await phone.press(button);
  await phone.page.locator("dialog .link-card").waitFor();
  await phone.page.keyboard.press("Escape");
  await phone.page.locator("dialog .link-card").waitFor({ state: "detached" });
  return linkTo(phone.lab, phone.asked("send").at(-1).subject);
}

/** Waits until the coach has been through both games. */
export function comparison(phone) {
  return phone.page.locator(".comparison .timeline").waitFor({ timeout: 120_000 });
}
