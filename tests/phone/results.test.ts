import { expect, test } from "vitest";
import { flipUntil } from "../support/flip.ts";
import { nearlyLose, reach, replay } from "../support/journey.ts";
import { act, makeMove, newGame, think } from "../support/lab.ts";
import { expectFigure, expectText, phones } from "../support/phone-test.ts";

const start = phones();

async function closeCard(phone) {
  await phone.dialog.waitFor();
  await phone.page.keyboard.press("Escape");
  await phone.dialog.waitFor({ state: "detached" });
}

/** Plays a puzzle or a lesson to its end, by its hints. */
async function solve(lab, spec) {
  let view = await newGame(lab, spec);
  while (!view.isOver) {
    const task = { game: view.game, revision: view.revision };
    if (view.awaitsComputer) ({ view } = await think(lab, { type: "reply", ...task }));
    else
      view = await makeMove(
        lab,
        view,
        (await think(lab, { type: "hint", ...task })).view.advice.move,
      );
  }
}

test("a loss keeps its five more moves through Back, the map and a restart", async () => {
  async function prepare(lab) {
    await reach(lab, 4);
    const view = await nearlyLose(lab, 2);
    return makeMove(lab, view, view.swaps[0]);
  }
  const phone = await start({ prepare });
  await phone.relaunch();
  await expectText(phone.page.locator('[data-game="journey"]'), "Level 2Continue · 5 more moves");
  await phone.open("journey");
  await phone.press("Map");
  await phone.page.getByRole("button", { name: /^Level 2,.*unfinished/ }).tap();
  await closeCard(phone);
  await phone.press("5 more moves");
  await expectFigure(phone, "moves", 5);
  expect(phone.view).toMatchObject({ id: phone.prepared.id, extended: true });
});

test("a win keeps its Next after Back", async () => {
  const phone = await start({ prepare: (lab) => replay(lab, 1) });
  await phone.load("#journey/level:1");
  await closeCard(phone);
  await phone.press("Next level");
  await expectText(phone.dialog, "Level 2");
});

test("a win is celebrated once, and not again when its card is brought back", async () => {
  const phone = await start({ prepare: (lab) => replay(lab, 1) });
  await phone.load("#journey/level:1");
  await expect.poll(() => phone.haptics).toContain("win");
  await closeCard(phone);
  phone.haptics = [];
  await phone.press("Result");
  await closeCard(phone);
  expect(phone.haptics).not.toContain("win");
});

test("every game's result card is there after a reload, and can be opened again after Back", async () => {
  async function prepare(lab) {
    await replay(lab, 1);
    await lab.playUntil("classic", 1, (view) => view.result);
    await lab.playDay("2027-03-17", 0);
    await solve(lab, { kind: "puzzle", number: 1 });
    await solve(lab, { kind: "lesson", lesson: "den" });
    await newGame(lab, { kind: "text", text: "a3a4 Blue resigns" });
    const jungle = await lab.playJungle({ moves: "a3a4" });
    await act(lab, jungle, { type: "resign", side: "blue" });
    return { jungle, flip: await flipUntil(lab, (view) => view.result) };
  }
  const phone = await start({ prepare, time: "2027-03-17T12:00" });
  const { jungle, flip } = phone.prepared;
  for (const [place, onward] of [
    ["level:1", "Next level"],
    ["classic", "Play again"],
    ["day:2027-03-17", "Practise"],
    ["puzzle:1", "Next puzzle"],
    ["lesson:den", "Next lesson"],
    ["jungleGame:friend", "Play again"],
    ["jungleGame:practice", "Back"],
    [`pastJungle:${jungle.id}`, "Back"],
    ["flipGame:friend", "Play again"],
    [`pastFlip:${flip.id}`, "Back"],
  ]) {
    await phone.load(`#${place}`);
    await expectText(phone.dialog, onward);
    await closeCard(phone);
    await phone.press("Result");
    await expectText(phone.dialog, onward);
  }
});
