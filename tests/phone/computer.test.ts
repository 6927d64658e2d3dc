import { expect, test } from "vitest";
import { against, expectNote } from "../support/jungle.ts";
import { expectText, expectViewDrawn, freeze, phones } from "../support/phone-test.ts";

const start = phones();
const bar = (phone, side) => phone.page.locator(`:is(.player, .rival).${side}`);
const nameOf = ({ from, to }) => `${from}${to}`;

async function expectPlies(phone, plies) {
  await expect.poll(() => phone.view.history.length).toBe(plies);
  await expectViewDrawn(phone);
}

/** Keeps the page from hearing that a job has ended, so that the computer thinks on and on. */
function holdJobs(phone) {
  const { send } = phone.lab;
  const running = (id) => ({ id, state: "running", done: 1, total: 4, result: null });
  phone.lab.send = async (request) =>
    request.type === "poll"
      ? { notices: [], ok: { type: "job", job: running(request.job) } }
      : send(request);
  return () => {
    phone.lab.send = send;
  };
}

/** Plays the move that Hint draws. */
async function followHint(phone) {
  await phone.press("Hint");
  await expect.poll(() => phone.drawnMoves("best")).toHaveLength(1);
  const { move } = phone.jobResult.view.advice;
  expect(await phone.drawnMoves("best")).toEqual([nameOf(move)]);
  await phone.play(move);
  await expect.poll(() => phone.view.awaitsComputer).toBe(false);
  await expectViewDrawn(phone);
  expect(await phone.drawnMoves("best")).toEqual([]);
}

test("as Blue, the player sits at the foot of the board and the computer opens", async () => {
  const phone = await start({ prepare: (lab) => lab.playJungle({ moves: "a3a4" }) });
  await phone.open("ladder");
  await phone.page.getByRole("radio", { name: "Dog" }).tap();
  await phone.press("Rules");
  await phone.page.getByRole("radio", { name: "Blue: move second" }).tap();
  await phone.press("Start");
  await expectPlies(phone, 1);
  expect((await phone.centreOf("d9")).y).toBeGreaterThan((await phone.centreOf("d1")).y);
  const names = (edge) =>
    phone.page.locator(edge).evaluateAll((all) => all.map((one) => one.dataset.name).join(""));
  expect([await names(".of-row"), await names(".of-column")]).toEqual(["123456789", "gfedcba"]);
  await expectText(bar(phone, "red"), "The Dog");
  await expectText(bar(phone, "blue"), "YouYour move");

  await expectNote(
    phone,
    () => phone.tap(phone.view.history[0].to),
    "Pick one of your animals first",
  );
  await phone.play({ from: "a7", to: "a6" });
  await expectPlies(phone, 3);
  await phone.press("Undo");
  await expectText(phone.dialog, "After an undo you can still win this game, but not the crown.");
  await phone.press("Undo");
  await expectPlies(phone, 1);
  await phone.press("Redo");
  await expectPlies(phone, 3);

  await phone.relaunch();
  await phone.open("ladder");
  await expectText(phone.page.locator(".ladder-actions"), "Continue");
  expect(await phone.page.getByRole("radio", { name: "Dog" }).isChecked()).toBe(true);
  await expectText(phone.page.locator(".doors"), "A friend1 move in");
});

test("Undo and Back stop the thinking, and it starts again on return", async () => {
  const phone = await against(start, "elephant");
  const release = holdJobs(phone);
  await phone.play({ from: "a3", to: "a4" });
  await expectText(bar(phone, "blue"), "Thinking…");
  for (const _ of ["asks", "answers"]) await phone.press("Undo");
  await expectPlies(phone, 0);
  expect(phone.asked("cancel")).toHaveLength(1);

  await phone.play({ from: "g3", to: "g4" });
  await phone.press("Back");
  await expect.poll(() => phone.asked("cancel")).toHaveLength(2);
  release();
  await phone.open("computer");
  await expectPlies(phone, 2);
});

test("a suspend stops the thinking; a resume, or a new web view, starts it again", async () => {
  const phone = await against(start, "wolf");
  let release = holdJobs(phone);
  await phone.play({ from: "a3", to: "a4" });
  await phone.emit("tauri://suspended");
  await expect.poll(() => phone.asked("cancel")).toHaveLength(1);
  release();
  await phone.answered();
  expect(phone.asked("think")).toHaveLength(1);
  await phone.emit("tauri://resumed");
  await expectPlies(phone, 2);

  release = holdJobs(phone);
  await phone.play({ from: "g3", to: "g4" });
  await phone.page.goto("about:blank");
  release();
  await phone.load();
  await expectPlies(phone, 4);
});

test("following the hints beats the computer, and the records say so", async () => {
  const phone = await against(start, "cat", { position: "7/7/3L3/7/7/7/7/7/r6 w" });
  while (!phone.view.result) await followHint(phone);
  await expectText(phone.dialog, "You win!");
  await phone.press("See the board");
  await phone.press("Back");
  await phone.open("records");
  await expectText(phone.page.locator(".results tbody"), "Cat100");
});

test("resigning to the computer asks first, and names the winner", async () => {
  const phone = await against(start, "leopard");
  await phone.press("More");
  await phone.press("Resign");
  await expectText(phone.dialog, "as a loss");
  await phone.press("Resign");
  await expectText(phone.dialog, "The Leopard winsYou resigned.");
});

test("the aid marks the pieces under attack, only when it is on", async () => {
  const game = { position: "6r/7/7/7/7/7/Cl5/7/6T w" };
  const attacked = (phone) =>
    phone.page
      .locator(".attacked [data-piece]")
      .evaluateAll((all) => all.map((one) => one.dataset.piece));
  expect(await attacked(await against(start, "rat", game))).toEqual([]);
  const aided = await against(start, "rat", game, { settings: { markAttacked: true } });
  expect(await attacked(aided)).toEqual(["red cat"]);
  expect(await aided.cell("a3").getAttribute("aria-label")).toContain("under attack");
});

test("a review can be cancelled, marks a blunder with the better move, and plays on", async () => {
  // Red walks away from the den, and loses the race.
  const game = { position: "7/3L3/7/7/7/7/3l3/7/7 w", moves: "d8d7 d3d2 d7d8" };
  const phone = await start({ prepare: (lab) => lab.playJungle(game) });
  await phone.open("friend");
  await phone.swipe({ from: "d2", to: "d1" });
  await expectText(phone.dialog, "Blue wins!");

  const release = holdJobs(phone);
  await phone.press("Review");
  await expect
    .poll(() => phone.page.getByRole("progressbar").getAttribute("aria-valuenow"))
    .toBe("25");
  await phone.press("Cancel");
  await expect.poll(() => phone.asked("cancel")).toHaveLength(1);
  release();

  await phone.press("Review");
  await phone.page.getByRole("slider").press("Home");
  await expectText(phone.page.locator(".bubble"), "Move 1, Red · A blunder");
  await expect.poll(() => phone.drawnMoves("best")).toEqual(["d8d9"]);
  expect(await phone.drawnMoves("played")).toEqual(["d8d7"]);
  await phone.press("Details");
  await expectText(phone.dialog, "blunder");
  await phone.press("Close");
  await phone.page.keyboard.press("ArrowRight");
  await expectText(phone.page.locator(".bubble"), "Move 1, Blue");
  await phone.settled();
  expect(await phone.drawn()).toEqual({ d7: "red lion", d3: "blue lion" });
  await phone.page.getByRole("slider").press("End");
  await expectText(phone.page.locator(".bubble"), "Blue entered Red's den.");

  await phone.press("Next mistake");
  await phone.press("Play on");
  await expect.poll(() => phone.view.slot).toBe("practice");
  await expectViewDrawn(phone);
  await phone.swipe({ from: "d8", to: "d9" });
  await expectText(phone.dialog, "Red wins!");
  const { records } = await phone.lab.ask({ type: "records" });
  expect(records.jungle).toMatchObject({ played: 1, redWins: 0, blueWins: 1 });
});

test("a puzzle takes back a move that is too slow, and is solved for good", async () => {
  const phone = await start();
  await phone.open("puzzles");
  await phone.page.getByRole("heading", { name: "Win in 2" }).tap();
  await phone.press("Puzzle 1");
  await expectText(phone.page.locator(".bubble"), "Win in 2 moves");
  await phone.press("Hint");
  await phone.press("Hint");
  await expect.poll(() => phone.drawnMoves("best")).toHaveLength(1);
  await phone.settled();
  const { moves, advice } = phone.view;
  const slow = moves.find((move) => nameOf(move) !== nameOf(advice.move));
  await phone.swipe(slow);
  await expectText(phone.page.locator(".bubble-heading"), "Win in 2");
  await phone.settled();
  await expectPlies(phone, 0);

  await followHint(phone);
  await expectText(phone.page.locator(".bubble"), "Win with this move");
  await followHint(phone);
  await expectText(phone.dialog, "Solved!");
  await phone.press("See the board");
  await phone.press("Settings");
  await phone.press("Back");
  await expectText(bar(phone, "red"), "Winner");
  await phone.press("Next puzzle");
  await expect.poll(() => phone.view.puzzle.number).not.toBe(1);

  await phone.relaunch();
  await phone.open("puzzles");
  await expectText(phone.page.locator(".page-cards"), "Win in 21 of 55 solved");
});

test("a newcomer's puzzle says what to do without hiding Hint, and the list keeps its place", async () => {
  const phone = await start({ lessons: true });
  await phone.open("puzzles");
  await phone.page.getByRole("heading", { name: "Win in 6" }).tap();
  await phone.press("Puzzle 90");
  await expectText(phone.page.locator(".bubble"), "Win in 6 moves");
  expect(await phone.page.getByRole("button", { name: "Skip" }).count()).toBe(0);
  expect(await phone.page.getByRole("button", { name: "Hint" }).isVisible()).toBe(true);
  await phone.press("Back");
  const { y } = await phone.page.getByRole("button", { name: "Puzzle 90" }).boundingBox();
  expect(y).toBeLessThan(phone.page.viewportSize().height);
});

test("another opponent replaces an unfinished game only when asked, even one undone to its start", async () => {
  const phone = await against(start, "cat");
  await phone.play({ from: "a3", to: "a4" });
  await expectPlies(phone, 2);
  for (const _ of ["asks", "answers"]) await phone.press("Undo");
  await expectPlies(phone, 0);
  await phone.press("Back");
  await phone.open("ladder");
  await phone.page.getByRole("radio", { name: "Lion" }).tap();
  await phone.press("Play the Lion");
  await expectText(phone.dialog, "unfinished game with the Cat");
  expect(phone.asked("start")).toEqual([]);
  await phone.press("New game");
  await expectText(bar(phone, "blue"), "The Lion");
});

test("Cancel leaves the aid as it was, and Start keeps the change", async () => {
  const phone = await start();
  await phone.open("ladder");
  for (const [button, kept] of [
    ["Cancel", false],
    ["Start", true],
  ]) {
    await phone.press("Rules");
    await phone.page.getByRole("switch", { name: /under attack/ }).tap();
    await phone.press(button);
    await phone.answered();
    const { overview } = await phone.lab.ask({ type: "overview" });
    expect(overview.settings.markAttacked).toBe(kept);
  }
});

test("a hint that is a jump is announced as one", async () => {
  const phone = await against(start, "rat", { position: "7/7/7/7/L2w3/7/7/7/7 w" });
  await phone.press("Hint");
  await expectText(phone.page.locator("#app"), "Red lion jumps a5 to d5");
});

test("Back during the winning move brings the result first", async () => {
  const phone = await against(start, "rat", { position: "7/3L3/7/7/7/7/7/7/r6 w" });
  await freeze(phone);
  await phone.swipe({ from: "d8", to: "d9" });
  await phone.answered();
  await phone.press("Back");
  await expectText(phone.dialog, "You win!");
});
