import { expect, test } from "vitest";
import { expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();

const fingers = (phone, type, touchPoints) =>
  phone.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

/** Drags the cat from b2 most of the way to b3, and keeps hold of it. */
async function holdCat(phone) {
  const [from, to] = [await phone.centreOf("b2"), await phone.centreOf("b3")];
  const held = { x: to.x, y: to.y + 5, id: 0 };
  await fingers(phone, "touchStart", [{ ...from, id: 0 }]);
  await fingers(phone, "touchMove", [held]);
  return held;
}

test("a drag that is cut short plays nothing, and leaves nothing for the next touch to play", async () => {
  const phone = await start({ prepare: (lab) => lab.playJungle({ moves: "g3g4 g7g6" }) });
  await phone.open("friend");

  const held = await holdCat(phone);
  await fingers(phone, "touchStart", [held, { ...(await phone.centreOf("a2")), id: 1 }]);
  await fingers(phone, "touchEnd", []);

  await holdCat(phone);
  await fingers(phone, "touchCancel", []);
  await phone.tap("a2");

  await holdCat(phone);
  await phone.page.keyboard.press("l");
  await phone.dialog.waitFor();
  await phone.lift();
  await phone.page.keyboard.press("Escape");

  await holdCat(phone);
  await phone.page.setViewportSize({ width: 844, height: 390 });
  await phone.lift();

  await expectViewDrawn(phone);
  expect(phone.asked("act")).toEqual([]);
  await phone.play({ from: "b2", to: "b3" });
  expect(phone.asked("act")).toHaveLength(1);
});

test("a second finger does not finish a swap that a tap began", async () => {
  const phone = await start();
  await phone.open("classic");
  await phone.settled();
  const { from, to } = phone.view.swaps[0];
  await phone.tap(from);
  const first = { ...(await phone.centreOf(from)), id: 0 };
  await fingers(phone, "touchStart", [first]);
  await fingers(phone, "touchStart", [first, { ...(await phone.centreOf(to)), id: 1 }]);
  await fingers(phone, "touchEnd", []);
  await expectViewDrawn(phone);
  expect(phone.asked("act")).toEqual([]);
});

test("the second half of a double tap is not given to what comes next, however long it is held", async () => {
  const prepare = (lab) => lab.playUntil("classic", 1, (view) => view.movesLeft === 1);
  const phone = await start({ prepare });
  await phone.open("classic");
  await phone.swipe(phone.view.swaps[0]);
  const home = phone.dialog.getByRole("button", { name: "Home" });
  await home.tap({ trial: true });
  const { x, y, width, height } = await home.boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2 };

  // The page's clock stands still between the taps, so that a slow machine cannot part them.
  await phone.page.clock.install();
  await phone.page.clock.pauseAt(Date.now() + 600_000);
  await phone.touch("touchStart", spot);
  await phone.lift();
  await expect.poll(() => phone.screen()).toBe("home");
  await phone.page.clock.runFor(300);
  await phone.touch("touchStart", spot);
  await phone.page.clock.runFor(300);
  await phone.lift();
  await phone.page.clock.resume();
  await phone.page.locator(".tap-shield").waitFor({ state: "detached" });
  expect(await phone.screen()).toBe("home");

  await phone.touch("touchStart", spot);
  await phone.lift();
  await expect.poll(() => phone.screen()).not.toBe("home");
});
