import { expect, test } from "vitest";
import { reachMove, replay } from "../support/journey.ts";
import { against } from "../support/jungle.ts";
import { phones } from "../support/phone-test.ts";

const start = phones();
const moodOf = (phone, scope) => phone.page.locator(`${scope} .actor`).getAttribute("data-mood");

/** Records the gestures from now on. It reads styles, since a hurried animation may never start. */
async function watchGestures(phone) {
  await phone.page.evaluate(() => {
    window.gestures = [];
    new MutationObserver((changes) => {
      for (const target of new Set(changes.map(({ target }) => target))) {
        const name = target.matches(".actor-body") && target.style.animationName;
        if (name && name !== "actor-talk") window.gestures.push(name.replace("actor-", ""));
      }
    }).observe(document.body, { subtree: true, attributeFilter: ["style"] });
  });
  return () => phone.page.evaluate(() => window.gestures.splice(0));
}

/** A swap of neighbours that makes no match. */
function refusedSwap({ swaps }) {
  const isLegal = (cells) =>
    swaps.some(({ from, to }) => [from, to].sort().join() === cells.join());
  const [from, to] = [..."abcdefgh"].map((x) => [`${x}1`, `${x}2`]).find((two) => !isLegal(two));
  return { from, to };
}

test("the companion turns to a held tile, and flinches at a swap that is refused", async () => {
  const phone = await start();
  await phone.open("classic");
  await phone.settled();
  const turn = () =>
    phone.page
      .locator(".companion .actor-neck")
      .evaluate(({ style }) => Number(style.transform.match(/-?\d+/)));
  await phone.drag("a8", "b8", 0.1);
  await expect.poll(turn).toBeLessThan(0);
  await phone.touch("touchCancel");

  const gestures = await watchGestures(phone);
  await phone.play(refusedSwap(phone.view));
  expect(await gestures()).toEqual(["flinch"]);
  await expect.poll(() => moodOf(phone, ".companion")).toBe("calm");
});

test("the companion stands on a board only where the top row can bear it", async () => {
  // This level's top row has only its two ends, and level 1's has four cells together.
  const phone = await start({ prepare: (lab) => reachMove(lab, 143, 1) });
  await phone.open("journey");
  expect(await phone.page.locator(".hud .companion").count()).toBe(1);
  await replay(phone.lab, 1, 1);
  await phone.load("#level:1");
  await phone.page.locator(".praise-room .companion").waitFor();
});

test("the computer flinches at a capture and winds up to reply, but not when they are redone", async () => {
  const phone = await against(start, "cat", { position: "6r/7/7/7/L2w3/7/7/7/7 w" });
  const gestures = await watchGestures(phone);
  await phone.play({ from: "a5", to: "d5" });
  await expect.poll(() => phone.view.history.length).toBe(2);
  await phone.settled();
  expect(await gestures()).toEqual(["flinch", "windUp"]);

  await phone.press("Undo");
  await phone.settled();
  await phone.press("Redo");
  await phone.settled();
  expect([phone.view.history.length, await gestures()]).toEqual([2, []]);
});

test("a beaten opponent sulks on the card too, and after a reload, until the win is undone", async () => {
  const phone = await against(start, "rat", { position: "7/3L3/7/7/7/7/7/7/r6 w" });
  await phone.play({ from: "d8", to: "d9" });
  expect(await moodOf(phone, "dialog")).toBe("sulk");
  await phone.load(phone.fragment);
  expect(await moodOf(phone, "dialog")).toBe("sulk");
  await phone.press("See the board");
  await phone.press("Undo");
  await expect.poll(() => moodOf(phone, ".rival")).toBe("calm");
});

test("under reduced motion a face shows the mood, and no body moves", async () => {
  const settings = { reducedMotion: "on" };
  const phone = await against(start, "rat", { position: "7/3L3/7/7/7/7/7/7/r6 w" }, { settings });
  const gestures = await watchGestures(phone);
  await phone.play({ from: "d8", to: "d9" });
  expect(await phone.dialog.locator(".eyes").getAttribute("data-expression")).toBe("sad");
  expect(await gestures()).toEqual([]);
});
