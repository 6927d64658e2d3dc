import { expect, test } from "vitest";
import { acceptShown, pasteLink } from "../support/friends.ts";
import { reach, touchMove } from "../support/journey.ts";
import { expectText, phones } from "../support/phone-test.ts";
import {
  cellsWith,
  chooseBrush,
  draftOf,
  friendsLevel,
  HEART,
  nearlyWin,
  openPainter,
  prove,
  proved,
  shelfOf,
  stroke,
} from "../support/workshop.ts";

const start = phones();

const verdict = (phone) => phone.page.locator(".verdict").last();
const expectCells = (phone, picture, cells) =>
  expect.poll(async () => (await cellsWith(phone, picture)).join(" ")).toBe(cells);
const newest = async (phone) => (await shelfOf(phone.lab)).drafts[0];

/** Keeps requests of one type from Rust, until the returned function is called. */
function holdBack({ lab }, type) {
  const { send } = lab;
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  lab.send = async (request) => {
    if (request.type === type) await released;
    return send(request);
  };
  return release;
}

async function painter(options = {}) {
  const phone = await start(options);
  await openPainter(phone);
  return phone;
}

test("a fast drag skips no cell, is one undo, and is there after a restart", async () => {
  const phone = await painter();
  await stroke(phone, "b2", "g2", "g4");
  const cells = "b2 c2 d2 e2 f2 g2 g3 g4";
  await expectCells(phone, "ice-1", cells);
  await phone.press("Undo");
  await expectCells(phone, "ice-1", "");
  await phone.press("Redo");
  await expectCells(phone, "ice-1", cells);
  await phone.relaunch(phone.fragment);
  await expectCells(phone, "ice-1", cells);
});

test("the paint is under the finger before Rust has answered, and other cells are left alone", async () => {
  const phone = await painter();
  await stroke(phone, "a1");
  await phone
    .cell("a1")
    .locator("[data-picture]")
    .evaluate((ice) => ice.classList.add("first"));
  const release = holdBack(phone, "change");
  await phone.drag("c3", "e3");
  await expect.poll(() => phone.page.locator(".dab").count()).toBe(3);
  release();
  await expectCells(phone, "ice-1", "a1 c3 d3 e3");
  await phone.lift();
  await phone.answered();
  expect(await phone.page.locator(".dab").count()).toBe(0);
  expect(await phone.page.locator(".first").count()).toBe(1);
});

test("the mirror paints both sides, and a second tap on a brush gives its next kind", async () => {
  const phone = await painter();
  await phone.press("Mirror");
  await phone.press("Crate");
  await phone.press("Crate");
  await stroke(phone, "b1");
  await expectCells(phone, "tile-crate-2", "b1 g1");
  await phone.press("Hole");
  await stroke(phone, "a8");
  expect(await phone.page.locator(".easel .floor").count()).toBe(62);
});

test("streams and burrows are dragged, and a burrow's ends can be tapped in turn", async () => {
  const phone = await painter();
  await chooseBrush(phone, "Stream");
  await stroke(phone, "b5", "e5");
  await chooseBrush(phone, "Burrow");
  await stroke(phone, "a3", "c3");
  await stroke(phone, "h2");
  expect(await phone.marked("digging")).toEqual(["h2"]);
  await stroke(phone, "f6");
  const { streams, burrows } = (await newest(phone)).board;
  expect(streams).toEqual([["b5", "c5", "d5", "e5"]]);
  expect(burrows).toEqual([
    { from: "a1", to: "c8" },
    { from: "h1", to: "f8" },
  ]);
  expect(await phone.marked("digging")).toEqual([]);
});

test("the keyboard and the mouse paint, and a screen reader hears the cell", async () => {
  const phone = await painter();
  const { keyboard, mouse } = phone.page;
  await keyboard.press("4");
  await phone.cell("c1").focus();
  for (const key of ["Enter", "ArrowRight", "Space", "Shift+ArrowRight"]) await keyboard.press(key);
  await expectCells(phone, "tile-crate-1", "c1 d1 e1");
  expect(await phone.cell("e1").getAttribute("aria-label")).toBe("Crate with 1 layer, e1");
  await expectText(phone.page.locator("[aria-live]").first(), "Crate with 1 layer, e1");
  await keyboard.press("Delete");
  await expectCells(phone, "tile-crate-1", "c1 d1");
  await keyboard.press("Control+z");
  await keyboard.press("Control+z");
  await keyboard.press("Control+y");
  await expectCells(phone, "tile-crate-1", "c1 d1 e1");

  const [from, to] = [await phone.centreOf("c1"), await phone.centreOf("d1")];
  await mouse.move(from.x, from.y);
  await mouse.down({ button: "right" });
  await mouse.move(to.x, to.y);
  await mouse.up({ button: "right" });
  await expectCells(phone, "tile-crate-1", "e1");
});

test("a change takes the old figure away, and one tap takes the suggested moves", async () => {
  const phone = await painter();
  await proved(phone);
  await expectText(verdict(phone), " in 10 tries.");
  const release = holdBack(phone, "think");
  await phone.swipe({ from: "b2", to: "g2" });
  await expectText(verdict(phone), "Looking for a win… Measuring…");
  expect(await phone.page.locator(".difficulty .bare-face").count()).toBe(0);
  release();
  await proved(phone);

  const { suggestedMoves } = (await newest(phone)).measure;
  await phone.page.locator(".terms-row .quiet").tap();
  await expectText(phone.page.locator(".terms"), `${suggestedMoves} moves`);
});

test("a refused level has its cause in words and on the board, and cannot be played", async () => {
  const phone = await painter();
  await phone.press("Coconut");
  await stroke(phone, "d1");
  await expectText(verdict(phone), "A coconut can't start at the foot of its column.");
  expect(await phone.marked("faulty")).toEqual(["d1"]);
  await phone.page.getByRole("button", { name: "Play it" }).tap({ force: true });
  expect(await phone.screen()).toBe("painter");
  await phone.press("Undo");
  await proved(phone);
  expect(await phone.marked("faulty")).toEqual([]);
});

test("a level with no win found is not called impossible, and cannot be sent", async () => {
  const prepare = (lab) => draftOf(lab, HEART, { type: "moves", moves: 1 });
  const phone = await start({ prepare });
  await phone.load(`#workshop/painter:${phone.prepared.id}`);
  await phone.page.locator('[data-verdict="unproved"]').waitFor();
  await expectText(verdict(phone), "No win found. It may still have one");
  await phone.press("Send this level");
  expect(await phone.dialog.getByRole("button", { name: "Send" }).isDisabled()).toBe(true);
});

test("the sheet sets all that is not painted, and Back keeps a title that was being typed", async () => {
  const phone = await painter();
  const page = (name) => phone.dialog.getByRole("radio", { name }).check();
  await phone.press("Set up the level");
  await phone.dialog.getByRole("textbox", { name: "Moves" }).fill("500");
  await phone.press("Fire rockets");
  await page("Boss");
  await phone.press("The Crab");
  await page("Board");
  await phone.dialog.getByRole("switch", { name: "New timers enter" }).click();
  await phone.press("Colours: more");
  // A paste that was cut in the middle of an emoji leaves half of it.
  await phone.dialog.getByRole("textbox", { name: "Title" }).evaluate((box) => {
    box.focus();
    box.value = "<b>Mine</b>\ud83e";
    box.dispatchEvent(new Event("input"));
  });
  await phone.page.keyboard.press("Escape");
  await phone.answered();
  const level = await newest(phone);
  expect(level).toMatchObject({
    title: "<b>Mine</b>",
    moves: 99,
    colours: 6,
    boss: { kind: "crab" },
  });
  expect(level.newFuses).not.toBeNull();
  expect(level.goals.map(({ target }) => target.kind)).toContain("stripe");
});

test("the scores for stars can be typed in either order", async () => {
  const phone = await painter();
  await phone.press("Set up the level");
  await phone.dialog.getByRole("switch", { name: "Use the suggested stars" }).click();
  for (const [name, typed, stars] of [
    ["Two stars", "90000", [90000, 90100]],
    ["Three stars", "5000", [4900, 5000]],
  ]) {
    await phone.dialog.getByRole("textbox", { name }).fill(typed);
    await phone.page.keyboard.press("Enter");
    await expect.poll(async () => (await newest(phone)).stars).toEqual(stars);
  }
});

test("a brush that adds a colour says so, and a title that is still being saved is sent", async () => {
  const phone = await painter();
  await chooseBrush(phone, "Panda");
  await stroke(phone, "a1");
  await expectText(phone.page.locator(".toast"), "The level now has 6 colours.");
  await proved(phone);

  await phone.press("Send this level");
  const release = holdBack(phone, "change");
  await phone.dialog.getByRole("textbox").fill("For Mum");
  await phone.dialog.getByRole("button", { name: "Send" }).tap();
  release();
  await phone.page.locator(".link-card").waitFor();
  await phone.press("Share");
  expect(await phone.shared()).toEqual([expect.stringContaining("level? For Mum\n")]);
});

test("its maker plays a level, sends it from the win, and comes back to the painter", async () => {
  const prepare = async (lab) => prove(lab, (await draftOf(lab, HEART)).id);
  const phone = await start({ prepare });
  const { id } = phone.prepared;
  const lastMove = await nearlyWin(phone.lab, id);
  await phone.load(`#workshop/painter:${id}`);
  await phone.press("Play it");
  await phone.settled();
  await expectText(phone.page.locator("h1"), "Cold heart");
  await touchMove(phone, lastMove);
  await expectText(phone.dialog, "3 stars");
  await phone.press("Send");
  await expect.poll(() => phone.asked("send")).toMatchObject([{ subject: { kind: "level", id } }]);
  await phone.page.getByRole("dialog", { name: "Send this level" }).waitFor();
  await phone.page.keyboard.press("Escape");
  await phone.press("Keep painting");
  await expectCells(phone, "tile-crate-1", "d3 d4 e3 e4");
});

test("a stranger plays a friend's level in two taps, sends a score and remixes it", async () => {
  const phone = await start({ lessons: true });
  await pasteLink(phone, await friendsLevel());
  await expectText(phone.page.locator(".arrival-card"), "Cold heart");
  expect((await shelfOf(phone.lab)).received).toEqual([]);
  await acceptShown(phone);
  await proved(phone);
  for (const tip of ["Swipe a tile", "Match on ice", "beside a crate", "beside an egg"])
    await expectText(phone.dialog, tip);
  await phone.press("Play");
  await phone.play(phone.view.swaps[0]);
  expect(phone.view.movesPlayed).toBe(1);

  const lastMove = await nearlyWin(phone.lab, (await shelfOf(phone.lab)).received[0].id);
  await phone.load("#friends");
  await phone.page.locator('[data-shared="level"] .card').tap();
  await phone.settled();
  await touchMove(phone, lastMove);
  await phone.dialog.waitFor();
  await phone.press("Send my score");
  await phone.page.getByRole("dialog", { name: /^Send your score/ }).waitFor();
  await phone.page.keyboard.press("Escape");
  await phone.press("Remix");
  await expectCells(phone, "tile-crate-1", "d3 d4 e3 e4");
  expect((await shelfOf(phone.lab)).drafts).toHaveLength(1);
});

test("a level goes to a file and back, and a file that is no level is refused with its cause", async () => {
  const phone = await start({ prepare: (lab) => draftOf(lab, HEART) });
  await phone.open("workshop");
  await phone.press("More about Cold heart");
  await phone.press("Save as a file");
  await expectText(phone.page.locator(".toast"), "The level is saved.");
  await phone.press("Delete");
  await phone.press("Delete");
  await expect.poll(() => phone.page.locator(".shelf li").count()).toBe(0);

  await phone.press("Open a file");
  await expectCells(phone, "tile-crate-1", "d3 d4 e3 e4");
  await phone.press("Back");
  phone.file = Buffer.from("Dear Fox,\nSee you on Monday.");
  await phone.press("Open a file");
  await expectText(phone.dialog, "Couldn't open the file");
  expect((await shelfOf(phone.lab)).drafts).toHaveLength(1);
});

test("a draft starts from a level that has been won", async () => {
  const phone = await start({ prepare: (lab) => reach(lab, 3) });
  await phone.open("workshop");
  await phone.press("From a level won");
  expect(await phone.page.locator(".levels-won button").allTextContents()).toEqual(["1", "2"]);
  await phone.press("Level 2");
  await proved(phone);
  expect(await phone.screen()).toBe("painter");
});
