// Games between two real hosts, which share nothing but the messages that their players copy.
//
// Each friend is a `Player` of tests/web who can also `follow(message)`, say what was `copied()`,
// `drag(from, to)` and `reload()`. To save time, the protocol plays all but a match-3 game's end.
import { expect } from "vitest";
import { catalog, newGame, playOn } from "./lab.ts";
import { nearlyWin, shelfOf } from "./workshop.ts";

/** Red walks into the den, while Blue keeps out of the way. */
// biome-ignore format: a list of moves
const SHORT_GAME = ["c3d3", "a7a6", "d3d4", "a6a5", "d4d5", "a5a4", "d5d6", "g7g6", "d6d7", "g6g5", "d7d8", "g5g4", "d8d9"];

export function linkIn(message) {
  return message.split("\n").at(-1);
}

export function reads(friend, selector, words) {
  const textOf = (selector) => document.querySelector(selector)?.textContent ?? "";
  return expect.poll(() => friend.run(textOf, selector)).toContain(words);
}

/** Presses a button that sends, and gives the message that its sheet copies. */
export async function send(friend, button) {
  await friend.press(button);
  await friend.sees(".qr-code path[d]");
  await friend.press("Copy");
  await reads(friend, ".link-card", "Copied");
  const message = await friend.copied();
  await friend.press("Close");
  return message;
}

export async function accept(friend, message, words) {
  await friend.follow(message);
  await reads(friend, ".arrival-card", words);
  await friend.click(".arrival-actions .primary");
}

/** A move is dragged, since a tap on a special would fire it. */
async function play(friend, { from, to }) {
  const start = await friend.find(`[data-cell="${from}"]`);
  if (to) await friend.drag(start, await friend.find(`[data-cell="${to}"]`));
  else await friend.clickAt(start);
}

/** Presses Escape until a tab shows. */
function goToTabs(friend) {
  const stepBack = () => {
    const isThere = document.querySelector("[data-tab]") !== null;
    if (!isThere) dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    return isThere;
  };
  return expect.poll(() => friend.run(stepBack)).toBe(true);
}

async function scoresOf(friend) {
  return (await catalog(friend, "friends", { today: { date: "2027-01-01" } })).list.scores;
}

export async function playJungle(red, blue) {
  await red.open("friends");
  await red.press("Invite someone");
  await red.press("Start");
  for (const [ply, move] of SHORT_GAME.entries()) {
    const [mover, other] = ply % 2 === 0 ? [red, blue] : [blue, red];
    await play(mover, { from: move.slice(0, 2), to: move.slice(2) });
    if (move === SHORT_GAME.at(-1)) await mover.sees("dialog");
    const words = ["invites you to Jungle", "has taken up your invitation"][ply] ?? "Jungle with";
    await accept(other, await send(mover, "Send "), words);
    await other.isAt("jungleLink");
  }
  await reads(blue, "dialog h2", "wins");
  expect(await scoresOf(red)).toMatchObject([{ jungle: { wins: 1, losses: 0 } }]);
  expect(await scoresOf(blue)).toMatchObject([{ jungle: { wins: 0, losses: 1 } }]);
}

/** Plays all but the last move of the game on screen unseen, and that one by hand. */
async function finish(friend, game, choose) {
  const { view: first } = await friend.ask({ type: "open", game });
  const view = await playOn(friend, first, ({ movesLeft }) => movesLeft === 1, choose);
  await friend.reload();
  await play(friend, choose(view));
  await friend.sees("dialog");
  return (await friend.ask({ type: "open", game })).view.score;
}

export async function raceAndAnswer(challenger, racer) {
  const { game } = await newGame(challenger, { kind: "mode", mode: "classic", seed: 4 });
  await goToTabs(challenger);
  await challenger.open("classic");
  await challenger.sees("[data-cell]");
  const dared = await finish(challenger, game, (view) => view.swaps[0]);
  await accept(racer, await send(challenger, "Challenge a friend"), dared.toLocaleString("en"));

  await racer.sees(".race-hud");
  const id = Number(await racer.run(() => location.hash.split(":").pop()));
  const raced = await finish(racer, { kind: "race", id }, (view) => view.swaps.at(-1));
  await accept(challenger, await send(racer, "Send your answer"), raced.toLocaleString("en"));
  await challenger.sees(".comparison .timeline");
  const wins = Number(dared > raced);
  expect(await scoresOf(challenger)).toMatchObject([{ races: { wins, losses: 1 - wins } }]);
  expect(await scoresOf(racer)).toMatchObject([{ races: { wins: 1 - wins, losses: wins } }]);
}

export async function buildAndPlayLevel(maker, guest) {
  const PROVED = '[data-verdict="proved"][data-settled="true"]';
  await goToTabs(maker);
  await maker.open("workshop");
  await maker.press("New level");
  for (const cell of ["c3", "f3"]) await maker.click(`[data-cell="${cell}"]`);
  await maker.sees('[data-cell="f3"] [data-picture="ice-1"]:not(.dab)');
  await maker.sees(PROVED);
  await maker.press("Send this level");
  await accept(guest, await send(maker, "Send"), "sent you a level");

  await guest.sees(PROVED);
  const [[draft], [level]] = [(await shelfOf(maker)).drafts, (await shelfOf(guest)).received];
  expect(level.board).toEqual(draft.board);
  await guest.press("Play");
  const lastMove = await nearlyWin(guest, level.id);
  await guest.reload();
  await play(guest, lastMove);
  await guest.sees("dialog");
  await accept(maker, await send(guest, "Send my score"), "Won in");
}
