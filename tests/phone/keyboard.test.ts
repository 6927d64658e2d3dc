import { expect, test } from "vitest";
import { newGame } from "../support/lab.ts";
import { expectText, expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();
const desktop = { width: 1024, height: 720, hasTouch: false, isMobile: false };
const PASTED = "red cat d5 blue cat a5 d5d6 a5a4 d6d7 a4a3 d7d8 a3a2 d8d9";

const focused = (phone) =>
  phone.page.evaluate(() => {
    const { dataset, ariaLabel, textContent } = document.activeElement;
    return dataset.cell ?? ariaLabel ?? textContent;
  });

async function tabTo(phone, pattern) {
  for (let presses = 0; !pattern.test(await focused(phone)); presses++) {
    expect(presses).toBeLessThan(20);
    await phone.page.keyboard.press("Tab");
  }
}

/** From Home, by way of the Games tab. */
async function openByKeys(phone, name) {
  await tabTo(phone, /^Games/);
  await phone.page.keyboard.press("Enter");
  await phone.page.locator(".game-cards").waitFor();
  await tabTo(phone, name);
  await phone.page.keyboard.press("Enter");
}

function arrowTowards(from, to) {
  if (from[0] !== to[0]) return from[0] < to[0] ? "ArrowRight" : "ArrowLeft";
  return from[1] < to[1] ? "ArrowUp" : "ArrowDown";
}

async function walkTo(phone, cell) {
  await tabTo(phone, /^[a-h]\d$/);
  for (let at = await focused(phone); at !== cell; at = await focused(phone)) {
    await phone.page.keyboard.press(arrowTowards(at, cell));
  }
}

test("match-3 is played by keyboard alone, and each move is announced", async () => {
  const phone = await start(desktop);
  const { keyboard } = phone.page;
  await openByKeys(phone, /^Classic/);
  await phone.settled();

  const first = phone.view.swaps[0];
  for (const cell of [first.from, first.to]) {
    await walkTo(phone, cell);
    await keyboard.press("Enter");
  }
  await expectViewDrawn(phone);
  await expectText(phone.page.getByRole("log"), `Score ${phone.view.score}. 29 moves left.`);

  const second = phone.view.swaps[0];
  await walkTo(phone, second.from);
  await keyboard.press(`Shift+${arrowTowards(second.from, second.to)}`);
  await expectViewDrawn(phone);
  expect(phone.view.movesLeft).toBe(28);

  await keyboard.press("l");
  await expect.poll(() => phone.dialog.getByRole("listitem").count()).toBe(phone.view.swaps.length);
  const { to } = phone.view.swaps[0];
  await tabTo(phone, /^\w+ \w\d with \w+ \w\d$/);
  await keyboard.press("Enter");
  await expect.poll(() => phone.view.movesLeft).toBe(27);
  await expectViewDrawn(phone);
  expect(await focused(phone)).toBe(to);

  const animal = ["Pig", "Frog", "Whale", "Chick", "Octopus"][phone.view.tiles.a1.colour - 1];
  expect(await phone.cell("a1").getAttribute("aria-label")).toBe(`${animal}, a1`);
});

test("Jungle is played by keyboard, and by a screen reader's bare clicks", async () => {
  const phone = await start({
    ...desktop,
    prepare: (lab) => lab.playJungle({ position: "6r/7/7/7/L6/7/7/7/7 w" }),
  });
  for (const card of [/^Jungle/, /^A friend/]) {
    await tabTo(phone, card);
    await phone.page.keyboard.press("Enter");
  }
  await phone.settled();
  await walkTo(phone, "a5");
  await phone.page.keyboard.press("Shift+ArrowRight");
  await expectText(phone.page.getByRole("log"), "Red lion jumps a5 to d5, Blue to move");

  await phone.page.getByRole("gridcell", { name: "Blue rat, rank 1, g9" }).dispatchEvent("click");
  await phone.page.getByRole("gridcell", { name: "Empty, g8, legal move" }).dispatchEvent("click");
  await expectViewDrawn(phone);
  expect(phone.view.history).toHaveLength(2);
  expect(await phone.cell("d8").getAttribute("aria-label")).toBe("Blue trap, d8");
});

test("a dialog takes the focus, and gives it back", async () => {
  const phone = await start(desktop);
  await openByKeys(phone, /^Arcade/);
  await phone.settled();
  await tabTo(phone, /^Rules$/);
  await phone.page.keyboard.press("Enter");
  await phone.dialog.waitFor();
  expect(await phone.dialog.evaluate((dialog) => dialog.contains(document.activeElement))).toBe(
    true,
  );
  await phone.page.keyboard.press("Escape");
  await expect.poll(() => focused(phone)).toBe("Rules");
});

const keyDown = ({ page }, init) => page.locator(":focus").dispatchEvent("keydown", init);

test("shortcuts are heard on a Russian keyboard, and through an input method", async () => {
  const phone = await start(desktop);
  await phone.load("#classic");
  await phone.cell("d4").focus();
  await keyDown(phone, { key: "Process", code: "ArrowUp", keyCode: 229 });
  expect(await focused(phone)).toBe("d5");
  await keyDown(phone, { key: "д", code: "KeyL" });
  await expectText(phone.dialog, "Legal moves");
});

test("the Escape that belongs to an input method leaves the paste sheet open", async () => {
  const phone = await start(desktop);
  await phone.load("#jungle");
  await phone.page.locator('[data-game="studies"]').click();
  await phone.page.getByText("Paste a game").click();
  const box = phone.page.getByRole("textbox");
  await box.focus();
  await phone.devtools.send("Input.imeSetComposition", {
    text: "ni",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await phone.page.keyboard.press("Escape");
  await phone.devtools.send("Input.insertText", { text: "你" });
  // Safari has ended the composition by the time that it tells of the key.
  await keyDown(phone, { key: "Escape", code: "Escape", keyCode: 229 });
  await phone.answered();
  expect(await box.inputValue()).toBe("你");

  await box.blur();
  await phone.page.keyboard.press("Escape");
  await phone.dialog.waitFor({ state: "detached" });
});

test.each([
  ["Jungle", "#jungle/pastedReview:0", (lab) => newGame(lab, { kind: "pasted", text: PASTED })],
  ["match-3", "#classic/classicReview:0", (lab) => lab.playUntil("classic", 1, (v) => v.result)],
])("the arrows step through a %s review, whatever was clicked", async (_, place, prepare) => {
  const phone = await start({ ...desktop, prepare });
  const { page } = phone;
  const slider = page.getByRole("slider");
  await phone.load(place);
  for (const clicked of [slider, page.getByLabel("Previous"), phone.cell("d4")]) {
    await clicked.click();
    const step = Number(await slider.inputValue());
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    expect.soft(Number(await slider.inputValue()), String(clicked)).toBe(step + 1);
  }
});
