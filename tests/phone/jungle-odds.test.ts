import { expect, test } from "vitest";
import { makeMove, newGame } from "../support/lab.ts";
import { expectText, expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();
const animal = (phone, name) => phone.page.getByRole("checkbox", { name, exact: true });
const radio = (phone, name) => phone.page.getByRole("radio", { name });
const sign = (phone) => phone.page.locator(".odds-sign").getAttribute("aria-label");

test("friends choose up to three animals, and the odds last through a restart and a rematch", async () => {
  const phone = await start();
  await phone.load("#jungleGame:friend");
  await radio(phone, "Blue gives").tap();
  for (const name of ["Rat", "Lion", "Tiger"]) await animal(phone, name).tap();
  expect(await animal(phone, "Elephant").isDisabled()).toBe(true);
  await animal(phone, "Tiger").press("Space");
  await animal(phone, "Elephant").tap();
  await phone.press("Start");
  await expectViewDrawn(phone);
  const begun = phone.view;
  expect(begun.odds).toEqual({ giver: "blue", animals: ["elephant", "lion", "rat"] });

  await phone.play({ from: "a3", to: "a4" });
  await phone.relaunch("#jungleGame:friend");
  expect(await sign(phone)).toBe("Blue gives odds of the elephant, lion and rat.");
  for (const button of ["More", "Resign", "Blue resigns"]) await phone.press(button);
  await expectText(phone.dialog, "Blue played without the elephant, lion and rat.");
  for (const button of ["Review", "Details"]) await phone.press(button);
  await expectText(phone.dialog, "Blue played without the elephant, lion and rat.");
  await phone.load("#jungleGame:friend");
  await phone.dialog.waitFor();
  await phone.press("Play again");
  await expect.poll(() => phone.view.id).not.toBe(begun.id);
  expect(phone.view.position).toBe(begun.position);

  await phone.load("#records");
  await expectText(phone.page.locator(".game-list"), "Red wins · At odds");
});

test("the player goes on giving odds in the other colour, and still plays for the crown", async () => {
  const phone = await start();
  await phone.load("#jungleGame:computer");
  await radio(phone, "You give").tap();
  await animal(phone, "Lion").tap();
  await radio(phone, "Blue: move second").tap();
  expect(await radio(phone, "You give").isChecked()).toBe(true);
  await phone.press("Start");
  expect(await sign(phone)).toBe("You give odds of the lion.");
  expect(phone.view).toMatchObject({ odds: { giver: "blue" }, crown: "atStake" });
});

test("a giver with no animals is an even game", async () => {
  const phone = await start();
  await phone.load("#jungleGame:computer");
  await radio(phone, "The Rat gives").tap();
  await expectText(phone.dialog, "doesn't count for the ladder");
  await phone.press("Start");
  await phone.settled();
  expect(phone.view).toMatchObject({ odds: null, crown: "atStake" });
});

test("a win with odds received says what it counts for, and offers the same game again", async () => {
  const odds = { giver: "blue", animals: ["wolf", "leopard", "dog"] };
  const options = { jumps: "sideways", noChasing: false, faceToFace: false };
  const opponent = { level: "cat", side: "blue" };
  // A backup brings the game to its last move, whatever the Cat would have played.
  const dealer = await start();
  const dealt = await newGame(dealer.lab, { kind: "jungle", options, opponent, odds });
  await makeMove(dealer.lab, dealt, { from: "e3", to: "d3" });
  const { text } = await dealer.lab.ask({ type: "export" });
  const moves = "e3d3 a7a6 d3d4 a6a5 d4d5 a5a4 d5d6 a4b4 d6d7 b4b5 d7d8 b5b6";
  async function prepare(lab) {
    await lab.ask({ type: "preview", text: text.replace("e3d3", moves) });
    await lab.ask({ type: "import" });
  }
  const phone = await start({ prepare });
  await phone.load("#jungleGame:computer");
  await phone.swipe({ from: "d8", to: "d9" });
  await expectText(phone.dialog, "The Cat played without the leopard, wolf and dog.");
  await expectText(phone.dialog, "doesn't count for the ladder, a crown or the zoo");
  await phone.press("Play again");
  await expect.poll(() => phone.view.history).toEqual([]);
  expect(phone.view).toMatchObject({ opponent, odds: { giver: "blue" } });

  await phone.load("#records");
  const record = phone.page.locator('[data-record="computer"]');
  await expectText(record, "With odds received");
  expect(await record.locator("td").allTextContents()).toEqual(["1", "0", "0"]);
});
