import { expect, test } from "vitest";
import { acceptShown, pasteLink } from "../support/friends.ts";
import { moveAndSend, previewByTouch, sendByTouch } from "../support/jungle-link.ts";
import { expectText, expectViewDrawn, phones } from "../support/phone-test.ts";
import { arriveAt, carry, dragAnimal, slotOf } from "../support/set-up.ts";

const start = phones();

const TWO_ANIMALS = "l6-7-7-7-7-7-7-7-6T-w";

async function settingUp(position = TWO_ANIMALS) {
  const phone = await start();
  await phone.load(`#jungle/setUp:${position}`);
  await arriveAt(phone, "setUp");
  return phone;
}

async function studying(position = TWO_ANIMALS) {
  const phone = await settingUp(position);
  await phone.press("Done");
  await arriveAt(phone, "analysis");
  return phone;
}

const expectDrawn = (phone, pieces) => expect.poll(() => phone.drawn()).toEqual(pieces);
const verdict = (phone) => phone.page.locator(".set-up-verdict");
const choose = (phone, name) => phone.dialog.getByRole("radio", { name, exact: true }).check();

test("animals are dragged on, about and off, and two that meet change places", async () => {
  const phone = await settingUp();
  await carry(phone, "red rat", "b5");
  await expect.poll(() => phone.marked("hovered")).toEqual(["b5"]);
  await phone.lift();
  await dragAnimal(phone, "g1", "a9");
  await expectDrawn(phone, { b5: "red rat", a9: "red tiger", g1: "blue lion" });
  await dragAnimal(phone, "blue cat", "g1");
  await dragAnimal(phone, "b5", "blue dog");
  await expectDrawn(phone, { a9: "red tiger", g1: "blue cat" });
  await expect.poll(() => phone.page.locator(".tray-slot.vacant").count()).toBe(2);

  await phone.press("Undo");
  await expectDrawn(phone, { b5: "red rat", a9: "red tiger", g1: "blue cat" });
  await phone.press("Clear");
  await expectText(verdict(phone), "The board is empty");
  await phone.press("Usual start");
  await expect.poll(async () => Object.keys(await phone.drawn()).length).toBe(16);
});

test("a drag from a tray is no fling, which would swallow the next tap", async () => {
  const phone = await settingUp();
  await phone.page.evaluate(() => {
    window.refused = [];
    addEventListener("touchmove", (event) => window.refused.push(event.defaultPrevented));
  });
  await dragAnimal(phone, "red rat", "b5");
  expect(new Set(await phone.page.evaluate(() => window.refused))).toEqual(new Set([true]));
});

test("taps, the mouse and the keyboard do the same, and each step is spoken", async () => {
  const phone = await settingUp();
  const { keyboard, mouse } = phone.page;
  const log = phone.page.getByRole("log");
  await slotOf(phone, "blue wolf").tap();
  await phone.tap("d5");
  await phone.tap("a9");
  await slotOf(phone, "red tiger").tap();
  await expectDrawn(phone, { d5: "blue wolf", g1: "red tiger" });

  await slotOf(phone, "red rat").focus();
  for (const key of ["ArrowRight", "Enter"]) await keyboard.press(key);
  await expectText(log, "Red cat picked up");
  await phone.cell("a1").focus();
  for (const key of ["Enter", "Shift+ArrowUp"]) await keyboard.press(key);
  await expectText(log, "Red cat is on a2.");
  await phone.cell("d5").press("Delete");
  await expectText(log, "Blue needs an animal on the board.");

  await slotOf(phone, "blue dog").hover();
  await mouse.down();
  const { x, y } = await phone.centreOf("c7");
  await mouse.move(x, y, { steps: 3 });
  await mouse.up();
  await expectText(log, "The position can be played now.");
  await expectDrawn(phone, { a2: "red cat", c7: "blue dog", g1: "red tiger" });
  expect(await phone.page.locator('[aria-pressed="true"].tray-slot').count()).toBe(0);
});

test("an impossible set-up is marked, cannot be finished, and outlasts Back and a reload", async () => {
  const phone = await studying();
  await phone.press("Set up");
  await arriveAt(phone, "setUp");
  await dragAnimal(phone, "g1", "e4");
  await phone.press("Red to move");
  await phone.press("Rules");
  await phone.dialog.getByRole("switch").check();
  await phone.press("Close");
  await phone.page.getByRole("button", { name: "Done" }).tap({ force: true });
  await phone.answered();
  expect(await phone.screen()).toBe("setUp");

  async function expectAsLeft() {
    await arriveAt(phone, "setUp");
    await expectText(verdict(phone), "Blue to moveRed's tiger on e4 can't swim.");
    expect(await phone.marked("flawed")).toEqual(["e4"]);
    await expect.poll(() => phone.fragment).toContain("4T2-7-7-7-b:sideways-noChasing");
  }
  await phone.page.keyboard.press("Escape");
  await arriveAt(phone, "analysis");
  await phone.press("Set up");
  await expectAsLeft();
  await phone.relaunch(phone.fragment);
  await expectAsLeft();

  await dragAnimal(phone, "e4", "d4");
  await phone.press("Done");
  await arriveAt(phone, "analysis");
  await expectViewDrawn(phone);
  expect(phone.view).toMatchObject({
    position: "l6/7/7/7/7/3T3/7/7/7 b",
    options: { noChasing: true },
  });
  const { studies } = await phone.lab.ask({ type: "catalog", which: { kind: "studies" } });
  expect(studies).toHaveLength(2);
});

test("an address with no position in it says so, and gives the usual start", async () => {
  const phone = await settingUp("LL5-w");
  await expectText(phone.page.getByRole("log"), "The address holds no position");
  expect(Object.keys(await phone.drawn())).toHaveLength(16);
});

test("a position is played on with either side, and asks before it replaces practice", async () => {
  const phone = await studying();
  await phone.press("Play on");
  await choose(phone, "Blue");
  await choose(phone, "Cat");
  await phone.press("Start");
  await expect.poll(() => phone.view.history.length).toBe(1);
  expect(phone.view).toMatchObject({ slot: "practice", opponent: { level: "cat", side: "red" } });
  await phone.settled();
  await phone.play({ from: "a9", to: "a8" });

  await phone.page.keyboard.press("Escape");
  await arriveAt(phone, "analysis");
  await phone.press("Play on");
  await choose(phone, "A friend here");
  await phone.press("Start");
  await phone.page.getByRole("button", { name: "Replace" }).press("Enter");
  await arriveAt(phone, "jungleGame");
  expect(phone.view).toMatchObject({ opponent: null, history: [] });
});

test("a friend is shown a position that is sent, and one that they are invited to play", async () => {
  const [fox, owl] = [await studying(), await start()];
  await fox.press("Moves");
  await pasteLink(owl, await sendByTouch(fox, "Send link"));
  const diagram = owl.page.getByRole("img", { name: "Blue lion on a9, Red tiger on g1" });
  await diagram.waitFor();
  await acceptShown(owl);
  await arriveAt(owl, "analysis");
  expect(owl.view.position).toBe(fox.view.position);
  await owl.page.keyboard.press("Escape");

  await fox.page.keyboard.press("Escape");
  await fox.press("Play on");
  await choose(fox, "A friend by link");
  await fox.press("Start");
  await arriveAt(fox, "jungleLink");
  await previewByTouch(owl, await moveAndSend(fox, "g1g2"));
  await owl.page.getByRole("img", { name: "Blue lion on a9, Red tiger on g2" }).waitFor();
  await expectText(owl.page.locator(".arrival-card"), "earns no coins");
});
