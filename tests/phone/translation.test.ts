import { expect, test } from "vitest";
import { newGame } from "../support/lab.ts";
import { expectFigure, phones } from "../support/phone-test.ts";

const start = phones();

/** Runs in the page: rewrites all its text as a translator or an extension does. */
function meddle(how) {
  const wrapped = (tag, child) => {
    const wrapper = document.createElement(tag);
    wrapper.append(child);
    return wrapper;
  };
  const ways = {
    // As Chrome's translator does.
    swaps: (text) => text.replaceWith(wrapped("font", wrapped("font", text.data.toUpperCase()))),
    wraps: (text) => text.parentNode.insertBefore(wrapped("mark", ""), text).append(text),
    splits: (text) => text.splitText(text.length >> 1),
    merges: (text) => text.parentNode?.normalize(),
    copies: ({ parentNode }) =>
      parentNode.matches("b, strong, small, span") &&
      parentNode.replaceWith(parentNode.cloneNode(true)),
  };
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) ways[how](text);
}

const wordsOn = async ({ page }) => (await page.locator("main").textContent()).toLowerCase();

/** Goes through some steps, with `before` ahead of each, and lists what the screen says after it. */
async function readThrough(phone, place, steps, before) {
  await phone.load(place);
  const read = [];
  for (const step of steps) {
    await step.waitFor();
    await before();
    await step.dispatchEvent("click");
    await phone.answered();
    read.push(await wordsOn(phone));
  }
  return read;
}

test("the coach, and all else, goes on changing whatever is done to the page's text", async () => {
  const text = "red cat d7 blue cat a5 d7d6 a5a4 d6d7 a4a3 d7d8 a3a2 d8d9";
  const phone = await start({ prepare: (lab) => newGame(lab, { kind: "pasted", text }) });
  const { page } = phone;
  const next = page.getByLabel("Next", { exact: true });
  const portrait = (index) => page.locator(".ladder input").nth(index);
  for (const [place, steps] of [
    ["#pastedReview:0", [next, next]],
    ["#jungle/ladder", [portrait(5), portrait(2)]],
  ]) {
    const untouched = await readThrough(phone, place, steps, () => {});
    expect(new Set(untouched).size).toBe(steps.length);
    for (const how of ["swaps", "wraps", "splits", "merges", "copies"]) {
      const read = await readThrough(phone, place, steps, () => page.evaluate(meddle, how));
      expect.soft(read, `${how} at ${place}`).toEqual(untouched);
    }
  }
});

test("words that do not change stay translated, and an element that was wrapped is no obstacle", async () => {
  const phone = await start();
  const { page } = phone;
  await phone.open("classic");
  await page.evaluate(meddle, "swaps");
  await phone.play(phone.view.swaps[0]);
  await expectFigure(phone, "moves", 29);
  expect(await page.locator("h1").textContent()).toBe("CLASSIC");

  await page.evaluate(() => {
    for (const next of document.querySelectorAll("main, main ~ *"))
      next.parentNode.insertBefore(document.createElement("font"), next).append(next);
  });
  await phone.press("Settings");
  await expect.poll(() => page.locator("#app > main h1").allTextContents()).toEqual(["Settings"]);
});
