import { expect, test } from "vitest";
import { flipUntil, greedyTurn, playFlip, winsAtOnce } from "../support/flip.ts";
import { expectNote } from "../support/jungle.ts";
import { expectText, expectViewDrawn, phones, watchAnimations } from "../support/phone-test.ts";

const start = phones();

/** Starts a phone on the board of the game that `setUp` leaves. */
async function atTable(setUp, device = {}) {
  async function prepare(lab) {
    const { slot } = await setUp(lab);
    await lab.ask({ type: "visit", place: `jungle/flip/flipGame:${slot}` });
  }
  const phone = await start({ prepare, ...device });
  await phone.settled();
  return phone;
}

/** Plays a turn by taps, and waits until the player is to move again. */
async function play(phone, { from, to }) {
  const plies = phone.view.history.length;
  for (const cell of new Set([from, to])) await phone.tap(cell);
  await expect
    .poll(() => phone.view.history.length > plies && !phone.view.awaitsComputer)
    .toBe(true);
  await phone.settled();
}

const inTray = (phone) =>
  phone.page
    .locator(".tray [data-piece]")
    .evaluateAll((all) => all.map((one) => one.dataset.piece));
const namesOf = (pieces) => pieces.map(({ side, animal }) => `${side} ${animal}`).sort();

test("a newcomer finds it in Jungle's lobby, is taught on the board, and plays the Chick to the end", async () => {
  const phone = await start();
  for (const door of ["jungle", "flip", "flipComputer"]) await phone.open(door);
  await phone.settled();
  const tip = phone.page.locator(".lesson");
  await expectText(tip, "Tap any tile");
  await expectNote(phone, () => play(phone, { from: "b2", to: "b2" }), "You are");
  await expectText(tip, "Each turn, flip a tile");
  await phone.press("Skip");
  await tip.waitFor({ state: "detached" });

  while (!phone.view.result) {
    await play(phone, greedyTurn(phone.view));
    expect(await phone.drawn()).toEqual(phone.expected());
    expect((await inTray(phone)).sort()).toEqual(namesOf(phone.view.hidden));
  }
  const titles = { win: "You win!", draw: "A draw", loss: "The Chick wins" };
  await expectText(phone.dialog, titles[phone.view.result.verdict]);
  await expectText(phone.dialog, "to free the raccoon");
  await phone.press("Play again");
  await expect.poll(() => phone.view.faceDown.length).toBe(16);
  await expectViewDrawn(phone);
});

test("between two players, a tip names the one whom it is for", async () => {
  const phone = await atTable((lab) => playFlip(lab));
  const tip = phone.page.locator(".lesson");
  await expectText(tip, "Player 1: Tap any tile");
  await play(phone, { from: "b2", to: "b2" });
  await expectText(tip, `Player 2: You are ${{ red: "Red", blue: "Blue" }[phone.view.turn]}`);
});

test("the page is the same whatever is face down", async () => {
  const pages = [];
  for (const seed of [1, 2]) {
    const phone = await atTable((lab) => playFlip(lab, { seed, level: "owl" }));
    await phone.press("Hint");
    await phone.page.locator(".mark-best").waitFor();
    pages.push(await phone.page.locator("main").innerHTML());
  }
  expect(pages[0]).toBe(pages[1]);
});

test("a tile turns over, equal ranks both fly off, and undo brings them back but stops at a flip", async () => {
  const canTrade = ({ moves }) => moves.some(({ trade }) => trade);
  const phone = await atTable((lab) =>
    flipUntil(lab, (view) => canTrade(view) && view.undoIsStopped && view.faceDown.length > 0),
  );
  const before = phone.expected();
  const started = await watchAnimations(phone);
  await phone.play(phone.view.moves.find(({ trade }) => trade));
  await expectViewDrawn(phone);
  expect(Object.keys(phone.expected())).toHaveLength(Object.keys(before).length - 2);

  await phone.press("Undo");
  await phone.settled();
  expect(await phone.drawn()).toEqual(before);
  await play(phone, { from: phone.view.faceDown[0], to: phone.view.faceDown[0] });
  expect((await started()).map(({ name }) => name)).toEqual(
    expect.arrayContaining(["knocked-out", "knocked-back", "turn-away", "turn-up"]),
  );
  const undo = () => phone.page.getByRole("button", { name: "Undo" }).tap({ force: true });
  await expectNote(phone, undo, "Undo stops at a flip");
  await expectViewDrawn(phone);
});

test("a refusal is explained on the board, and changes nothing", async () => {
  const phone = await atTable((lab) => playFlip(lab, { turns: "a1" }));
  await expectNote(phone, () => phone.tap("a1"), "isn't yours");
  await expectNote(phone, () => phone.swipe({ from: "c3", to: "c4" }), "can't move");
  await play(phone, { from: "d4", to: "d4" });
  await expectNote(phone, () => phone.swipe({ from: "a1", to: "a2" }), "in the way");
  await expectViewDrawn(phone);
  expect(phone.view.history).toHaveLength(2);
});

test("a second tap that comes before the answer to the first flips nothing", async () => {
  const phone = await atTable((lab) => playFlip(lab));
  await phone.page.evaluate(() => {
    for (const cell of ["a1", "d4"]) document.querySelector(`[data-cell="${cell}"]`).click();
  });
  await expectViewDrawn(phone);
  expect(Object.keys(phone.view.pieces)).toEqual(["a1"]);
});

test("face to face, the far player's animals are turned, and the other flips first next time", async () => {
  const phone = await atTable((lab) => flipUntil(lab, winsAtOnce, { faceToFace: true }));
  const { mover, turn, setup } = phone.view;
  const turned = await phone.page
    .locator(".board .sprite:not([hidden]) .token")
    .evaluateAll((tokens) =>
      tokens
        .filter((token) => new DOMMatrix(getComputedStyle(token).transform).a < 0)
        .map((token) => token.dataset.piece),
    );
  const isFar = ({ side }) => (side === turn) !== (mover === setup.near);
  expect(turned.sort()).toEqual(namesOf(Object.values(phone.view.pieces).filter(isFar)));

  await play(phone, greedyTurn(phone.view));
  await expectText(phone.dialog, `Player ${mover === setup.near ? 1 : 2} wins!`);
  await phone.press("Play again");
  await expect.poll(() => phone.view.setup).toEqual({ ...setup, near: "second" });
});

test("a game left on the computer's turn goes on after a relaunch", async () => {
  const phone = await start({ prepare: (lab) => playFlip(lab, { level: "fox", turns: "b3" }) });
  await phone.relaunch();
  await phone.open("flipComputer");
  await expect.poll(() => phone.view?.history.length).toBe(2);
  await expectViewDrawn(phone);

  await phone.page.keyboard.press("Escape");
  await phone.open("flip");
  await phone.page.getByRole("radio", { name: "Owl" }).tap();
  await phone.press("Play the Owl");
  await expectText(phone.dialog, "will be thrown away");
});

test("a finished game is in the records, and can be watched again", async () => {
  const phone = await start({ prepare: (lab) => flipUntil(lab, ({ result }) => result) });
  await phone.open("records");
  await expectText(phone.page.locator('[data-record="flip"]'), "Two players");
  await phone.page.locator(".game-list button").tap();
  await expectText(phone.dialog, `${phone.prepared.history.length} moves`);
  const started = await watchAnimations(phone);
  await phone.press("Watch again");
  await phone.page.getByRole("button", { name: "Stop" }).waitFor();
  const status = phone.page.locator(".player-status");
  expect(await status.allTextContents()).toEqual(["Your turn"]);
  await expectViewDrawn(phone);
  expect(await status.first().textContent()).toMatch(/Winner|A draw/);
  const flips = phone.prepared.history.filter(({ from, to }) => from === to);
  expect((await started()).filter(({ name }) => name === "turn-up")).toHaveLength(flips.length);
  expect((await inTray(phone)).sort()).toEqual(namesOf(phone.prepared.hidden));
});
