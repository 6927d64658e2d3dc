// Jungle by link, between two phones or two labs.
//
// By touch:
//   const invitation = await inviteByTouch(fox, "a3a4");
//   await openByTouch(owl, invitation);              // from any tab or game, ends on the board
//   const reply = await moveAndSend(owl, "a7a6");
//   await openByTouch(fox, reply);
//
// With no page, on anything that can `ask`: `invite`, then `answer` for each move.

import { acceptLink, acceptShown, linkTo, pasteLink } from "./friends.ts";
import { act, makeMove, newGame, USUAL_RULES } from "./lab.ts";

/** Red enters the den on the 23rd ply. */
// biome-ignore format: a list of moves
export const RED_WINS = ["g3g4", "a7a6", "g4g5", "a6a5", "g5g6", "a5a4", "g6g7", "a4a3", "g7f7", "a3b3", "c3d3", "b3c3", "d3d4", "c3d3", "d4d5", "d3d4", "d5d6", "d4d5", "d6d7", "d5d6", "d7d8", "d6d7", "d8d9"];

const cellsOf = (move) => ({ from: move.slice(0, 2), to: move.slice(2) });

/** Does one thing, which is a move like "a3a4" or an action, and gives the link that results. */
export async function playAndSend(lab, id, deed = undefined) {
  const { view } = await lab.ask({ type: "open", game: { kind: "jungleLink", id } });
  if (typeof deed === "string") await makeMove(lab, view, cellsOf(deed));
  else if (deed) await act(lab, view, deed);
  return linkTo(lab, { kind: "jungle", id });
}

/** The link of an invitation: as Red with this first move, or as Blue with none. */
export async function invite(lab, move = undefined, { odds = undefined, ...rules } = {}) {
  const [options, side] = [{ ...USUAL_RULES, ...rules }, move ? "red" : "blue"];
  const { id } = await newGame(lab, { kind: "jungleInvitation", options, odds, side });
  return playAndSend(lab, id, move);
}

/** Accepts a link, does one thing, and gives the link that goes back. */
export async function answer(lab, link, deed) {
  return playAndSend(lab, (await acceptLink(lab, link)).id, deed);
}

/** Plays these moves from Red's invitation on, and gives every link. The last is not yet opened. */
export async function playByLink(red, blue, moves) {
  const links = [await invite(red, moves[0])];
  for (const move of moves.slice(1))
    links.push(await answer(links.length % 2 ? blue : red, links.at(-1), move));
  return links;
}

/** Presses a button that sends, closes the sheet, and gives the link that was on it. */
export async function sendByTouch(phone, button = /^Send /) {
  await phone.press(button);
  await phone.page.locator(".link-card").waitFor();
  await phone.page.keyboard.press("Escape");
  await phone.page.locator(".link-card").waitFor({ state: "detached" });
  await phone.answered();
  // Sending again gives the same link.
  return (await phone.lab.ask(phone.asked("send").at(-1))).link;
}

/** Plays a move on the open board, and sends it. */
export async function moveAndSend(phone, move) {
  await phone.play(cellsOf(move));
  if (phone.view.isOver) await phone.dialog.waitFor();
  return sendByTouch(phone);
}

/** From any tab, invites someone by the usual rules, as Red with this first move. */
export async function inviteByTouch(phone, move) {
  if ((await phone.screen()) !== "friends") await phone.open("friends");
  await phone.press("Invite someone");
  await phone.dialog.waitFor();
  await phone.press("Start");
  await phone.page.locator(".board").waitFor();
  await phone.settled();
  return moveAndSend(phone, move);
}

/** Leaves any game by link, and shows what a link is. */
export async function previewByTouch(phone, link) {
  while (["jungleLink", "link"].includes(await phone.screen())) {
    await phone.page.keyboard.press("Escape");
    await phone.answered();
  }
  await pasteLink(phone, link);
  await phone.page.locator(".arrival-card").waitFor();
}

/** Accepts a link, and waits until the board has played the friend's move. */
export async function openByTouch(phone, link) {
  await previewByTouch(phone, link);
  await acceptShown(phone);
  await phone.page.locator(".board").waitFor();
  await phone.settled();
}
