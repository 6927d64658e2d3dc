import { expect, test } from "vitest";
import { makeMove, newGame } from "../support/lab.ts";
import { linesSettled, studyOfPosition } from "../support/lines.ts";
import { expectText, phones } from "../support/phone-test.ts";
import { makeStudy } from "../support/study.ts";

const start = phones();

/** Red's cat enters the den in two moves, and blue's lion could take red's dog. */
const RACE = "t6/7/3C3/7/7/l6/D6/7/6R w";
/** Blue's dog will enter the den, whatever red does, so the search has soon nothing to add. */
const LOST = "6e/7/7/7/l6/C6/7/3d3/6T w";

async function open(prepare, options = {}) {
  const phone = await start({ prepare, ...options });
  await phone.open("studies");
  await phone.page.locator(".study-list .row").first().tap();
  await rows(phone).first().waitFor();
  return phone;
}

const rows = ({ page }) => page.locator(".engine-line[data-move]");
const listed = (phone) => rows(phone).evaluateAll((all) => all.map((row) => row.dataset.move));
const heard = (phone) => phone.page.getByRole("log");

async function arrows(phone) {
  return (await Promise.all([1, 2, 3].map((place) => phone.drawnMoves(`line-${place}`)))).flat();
}

test("three lines deepen, each with its arrow, and then stop and are spoken once", async () => {
  const phone = await open((lab) => makeStudy(lab, ["a3a4"]));
  await expectText(rows(phone).first(), "to win");
  await linesSettled(phone);
  expect(await listed(phone)).toHaveLength(3);
  expect(await arrows(phone)).toEqual(await listed(phone));

  const rounds = phone.asked("think").length;
  await expectText(heard(phone), "The chances are");
  expect((await heard(phone).textContent()).match(/Best moves: Blue/g)).toHaveLength(1);
  expect(phone.asked("think")).toHaveLength(rounds);
});

test("a tap or Enter plays a line, a result is said, and the card keeps its height", async () => {
  const phone = await open((lab) => studyOfPosition(lab, RACE));
  const card = phone.page.locator(".lines-card");
  const { height } = await card.boundingBox();
  await expectText(rows(phone).first(), "wins in\u00a02");
  await expectText(rows(phone).first(), "Threatens the den");
  await phone.page.getByRole("img", { name: /^Red can force a win/ }).waitFor();

  await phone.settled();
  await rows(phone).first().tap();
  await expectText(rows(phone).first(), "loses in\u00a01");
  await rows(phone).first().focus();
  await phone.page.keyboard.press("Enter");
  await expectText(rows(phone).first(), "Enters the den");
  await phone.page.keyboard.press("Enter");
  await expectText(card, "den.");
  expect(phone.view.result.winner).toBe("red");
  expect(await arrows(phone)).toEqual([]);
  expect((await card.boundingBox()).height).toBe(height);
  expect(await card.locator(":focus").count()).toBe(1);
});

test("stepping shows no other position's lines, cancels no round, and remembers", async () => {
  const phone = await open((lab) => makeStudy(lab, ["g3g4 a7a6 g4f4 a6b6 c3d3 e7d7"]));
  await phone.page.evaluate(() => {
    window.turns = [];
    const sideIn = (selector) => document.querySelector(`${selector} .token`)?.classList[1];
    const note = () =>
      window.turns.push([sideIn(".study-move[aria-current]"), sideIn(".engine-line")]);
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
    });
  });
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft"]) await phone.page.keyboard.press(key);
  await rows(phone).locator(".blue").first().waitFor();
  const turns = await phone.page.evaluate(() => window.turns.filter(([, next]) => next));
  expect(turns.length).toBeGreaterThan(0);
  expect(turns.filter(([moved, next]) => moved === next)).toEqual([]);
  expect(phone.asked("cancel")).toEqual([]);

  // With the page hidden nothing is searched, so these can only have been remembered.
  await phone.emit("tauri://suspended");
  await phone.doneThinking();
  const rounds = phone.asked("think").length;
  await phone.page.keyboard.press("End");
  await rows(phone).locator(".red").first().waitFor();
  expect(phone.asked("think")).toHaveLength(rounds);
  await phone.emit("tauri://resumed");
  await expect.poll(() => phone.asked("think").length).toBeGreaterThan(rounds);

  await phone.press("Back");
  await phone.page.locator(".study-list").waitFor();
  await phone.doneThinking();
  expect(phone.jobResult.lines.isSettled).toBe(false);
});

test("the switch shows and tells the threats, and the bar follows the board round", async () => {
  const phone = await open((lab) => studyOfPosition(lab, LOST));
  await phone.settled();
  expect(await phone.drawnMoves("threat")).toEqual([]);
  await phone.page.getByRole("switch", { name: "Threats" }).tap();
  await expect.poll(() => phone.drawnMoves("threat")).toEqual(["a5a4", "d2d1"]);
  await expectText(heard(phone), "Blue dog threatens to enter the den.");
  await phone.page.keyboard.press("x");
  await expect.poll(() => phone.drawnMoves("threat")).toEqual([]);

  const atFoot = () => phone.page.locator(".lead-bar [data-end=foot]").getAttribute("data-side");
  expect(await atFoot()).toBe("red");
  await phone.page.keyboard.press("f");
  await expect.poll(atFoot).toBe("blue");
});

test("a player is told when the lines cost a live game its crown", async () => {
  const phone = await open(async (lab) => {
    const options = { jumps: "sideways", noChasing: false, faceToFace: false };
    const game = await newGame(lab, {
      kind: "jungle",
      options,
      opponent: { level: "rat", side: "blue" },
    });
    await makeMove(lab, game, { from: "a3", to: "a4" });
    await makeStudy(lab, ["a3a4"]);
  });
  await expectText(heard(phone), "counts as a hint");
});
