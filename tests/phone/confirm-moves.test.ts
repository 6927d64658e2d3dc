import { expect, test } from "vitest";
import { playFlip } from "../support/flip.ts";
import { against, expectNote } from "../support/jungle.ts";
import { expectText, expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();
const settings = { confirmMoves: true };

async function open(fragment, prepare, device = {}) {
  const phone = await start({ settings, prepare, ...device });
  await phone.load(fragment);
  await phone.settled();
  return phone;
}

const withFriend = (game, device) =>
  open("#jungleGame:friend", (lab) => lab.playJungle(game), device);

/** The actions that Rust has been sent. */
async function sent(phone) {
  await phone.answered();
  return phone.asked("act").map(({ action }) => Object.values(action).join(" "));
}

async function expectCalledOff(phone) {
  await expect.poll(() => phone.marked("previewed")).toEqual([]);
  expect(await phone.page.locator(".move-buttons, .faded, .sprite.chosen").count()).toBe(0);
  await expectViewDrawn(phone);
}

test("a tap or a drag only previews, and a second tap or the tick plays", async () => {
  const phone = await withFriend();
  await phone.tap("a3");
  await phone.tap("b3");
  await phone.tap("a4");
  expect([await phone.marked("previewed"), await sent(phone)]).toEqual([["a4"], []]);
  await expectText(phone.page.getByRole("log"), "Preview: Red elephant a3 to a4.");
  await phone.tap("a4");
  await expectViewDrawn(phone);

  await phone.swipe({ from: "g7", to: "g6" });
  expect(await sent(phone)).toEqual(["move a3 a4"]);
  await phone.press("Confirm");
  expect(await sent(phone)).toEqual(["move a3 a4", "move g7 g6"]);
  await expectCalledOff(phone);
});

test.each([
  ["the cross", (phone) => phone.press("Call off")],
  ["a tap elsewhere", (phone) => phone.tap("d9")],
  ["a tap on the piece", (phone) => phone.tap("g3")],
  ["Back", (phone) => phone.page.keyboard.press("Escape")],
  ["a restart", (phone) => phone.relaunch("#jungleGame:friend")],
])("%s calls the move off, and does no more", async (_, callOff) => {
  const phone = await withFriend({ moves: "a3a4 a7a6" });
  await phone.swipe({ from: "g3", to: "g4" });
  await callOff(phone);
  await expectCalledOff(phone);
  expect([await phone.screen(), await sent(phone)]).toEqual(["jungleGame", []]);
  expect(phone.view.history).toHaveLength(2);
});

test("leaving drops the move, and Back then works as usual", async () => {
  const phone = await withFriend();
  await phone.swipe({ from: "g3", to: "g4" });
  await phone.press("Settings");
  await expect.poll(() => phone.screen()).toBe("settings");
  await phone.page.keyboard.press("Escape");
  await expect.poll(() => phone.screen()).toBe("jungleGame");
  await expectCalledOff(phone);
  expect(await sent(phone)).toEqual([]);
});

test("the cross takes the place of Undo, and costs no crown", async () => {
  const phone = await against(start, "rat", { moves: "a3a4" }, { settings });
  await expect.poll(() => phone.view.history.length).toBe(2);
  await phone.settled();
  await phone.swipe({ from: "g3", to: "g4" });
  await expect.poll(() => phone.page.getByRole("button", { name: "Undo" }).count()).toBe(0);
  await phone.press("Call off");
  await expectCalledOff(phone);
  expect([await phone.dialog.count(), phone.view.crown]).toEqual([0, "atStake"]);
});

test("a move that breaks a rule is refused at once", async () => {
  const phone = await withFriend();
  await expectNote(phone, () => phone.swipe({ from: "c3", to: "c4" }), "can't swim");
  await expectCalledOff(phone);
});

test("the keyboard previews a jump, and confirms it where it lands or from the tick", async () => {
  const phone = await withFriend({ position: "6r/7/7/7/L2w3/7/7/7/7 w" });
  const { keyboard } = phone.page;
  await phone.cell("a5").press("Shift+ArrowRight");
  expect([await phone.marked("previewed"), await sent(phone)]).toEqual([["d5"], []]);
  await keyboard.press("Enter");
  await expectViewDrawn(phone);
  expect(await sent(phone)).toEqual(["move a5 d5"]);

  await phone.cell("g9").press("Shift+ArrowDown");
  for (const key of ["Shift+Tab", "Shift+Tab", "Enter"]) await keyboard.press(key);
  expect(await sent(phone)).toEqual(["move a5 d5", "move g9 g8"]);
  expect(await phone.page.evaluate(() => document.activeElement.dataset.cell)).toBe("g8");
});

test("the mouse previews and confirms", async () => {
  const phone = await withFriend({}, { width: 1280, height: 800 });
  for (const cell of ["a3", "a4"]) await phone.cell(cell).click();
  expect(await sent(phone)).toEqual([]);
  await phone.cell("a4").click();
  expect(await sent(phone)).toEqual(["move a3 a4"]);
});

test("a tile stays face down until its flip is confirmed", async () => {
  const phone = await open("#flipGame:friend", (lab) => playFlip(lab, { turns: "d4" }));
  await phone.tap("a1");
  await phone.press("Call off");
  await phone.tap("a4");
  await phone.tap("c4");
  expect([await phone.marked("previewed"), await sent(phone)]).toEqual([["c4"], []]);
  await phone.tap("c4");
  expect(await sent(phone)).toEqual(["flip c4"]);
  await expectCalledOff(phone);
});

test.each([
  [320, 568],
  [844, 290],
])("at %i×%i the board stays put while a move is previewed", async (width, height) => {
  const phone = await withFriend({}, { width, height });
  const before = await phone.cell("a1").boundingBox();
  await phone.swipe({ from: "g3", to: "g4" });
  await phone.page.locator(".move-buttons").waitFor();
  await phone.answered();
  expect(await phone.cell("a1").boundingBox()).toEqual(before);
});
