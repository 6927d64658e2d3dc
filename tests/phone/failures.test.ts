import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playFlip } from "../support/flip.ts";
import { against } from "../support/jungle.ts";
import { expectText, phones } from "../support/phone-test.ts";

const start = phones();

/** The next request of a type is refused, and never reaches Rust. */
function refuseNext(phone, type) {
  const { send } = phone.lab;
  phone.lab.send = async (request) => {
    if (request.type !== type) return send(request);
    phone.lab.send = send;
    return { error: { code: "jobFailed", detail: "on purpose" }, notices: [] };
  };
}

function expectFailure(phone) {
  return expectText(phone.page.locator('[role="log"]'), "Something went wrong");
}

async function expectComputerToMove(phone) {
  await expect.poll(() => phone.view.history.length).toBe(2);
  phone.problems = phone.problems.filter((problem) => !problem.includes("on purpose"));
}

test("if a new game of Jungle cannot be started, the old one's computer plays on", async () => {
  const phone = await against(start, "rat");
  await phone.press("More");
  await phone.press("New game");
  refuseNext(phone, "start");
  await phone.press("Start");
  await expectFailure(phone);
  await phone.press("Cancel");
  await phone.swipe({ from: "a3", to: "a4" });
  await expectComputerToMove(phone);
});

test("if a new game of Flip Jungle cannot be started, the old one's computer plays on", async () => {
  const phone = await start({ prepare: (lab) => playFlip(lab, { level: "chick" }) });
  await phone.load("#flipGame:computer");
  await phone.settled();
  await phone.press("New game");
  refuseNext(phone, "start");
  await phone.press("Start");
  await expectFailure(phone);
  await phone.press("Cancel");
  await phone.tap("b2");
  await expectComputerToMove(phone);
});

test("a reply that fails is asked for again", async () => {
  const phone = await against(start, "rat");
  refuseNext(phone, "think");
  await phone.swipe({ from: "a3", to: "a4" });
  await expectComputerToMove(phone);
});

test("Can't save shows after the very move that was not saved, and goes once it is", async () => {
  const phone = await start();
  await phone.open("classic");
  await phone.settled();
  await phone.lab.ask({ type: "flush" });
  // Folders in the files' places stop even root from writing.
  const obstacles = ["save-a.json", "save-b.json"].map((name) => join(phone.data, name));
  for (const path of obstacles) {
    rmSync(path, { force: true });
    mkdirSync(path);
  }
  await phone.play(phone.view.swaps[0]);
  await expectText(phone.page.getByRole("alert"), "Can't save");
  for (const path of obstacles) rmSync(path, { recursive: true });
  await expect.poll(() => phone.page.getByRole("alert").textContent()).toBe("");
});
