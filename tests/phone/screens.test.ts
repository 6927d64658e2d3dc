import axe from "axe-core";
import { expect, test } from "vitest";
import { phones } from "../support/phone-test.ts";
import { LEGS, tourist, walk } from "../support/tour/index.ts";

const start = phones();

/** Runs in the page: lists text that is cut off or overlaps, and a board smaller than it could be. */
function findLayoutFaults() {
  const root = document.querySelector("dialog") ?? document.querySelector("main");
  const faults = [];
  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (!parent.checkVisibility() || parent.closest(".offstage, .board, .token")) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    const holder = parent.closest(
      ".button, .choice label, .card, .lesson, .player, .dialog-card, .header, main",
    );
    const scroller = parent.closest(".dialog-body, .page-scroll");
    const bounds = holder.getBoundingClientRect();
    for (const box of range.getClientRects()) {
      const text = texts.currentNode.data.slice(0, 30);
      if (
        box.left < Math.max(0, bounds.left) - 1 ||
        box.right > Math.min(innerWidth, bounds.right) + 1
      )
        faults.push(`cut off: ${text}`);
      lines.push({ text, box, scroller });
    }
  }

  const board = root.querySelector(".board");
  if (board) {
    const [box, host] = [board, board.parentElement].map((element) =>
      element.getBoundingClientRect(),
    );
    const spare = Math.min(host.width - box.width, host.height - box.height);
    if (spare < 0 || spare > 10) faults.push(`the board leaves ${spare}px unused`);
    lines.push({ text: "the board", box, scroller: null });
  }

  for (const [index, one] of lines.entries()) {
    for (const other of lines
      .slice(index + 1)
      .filter(({ scroller }) => scroller === one.scroller)) {
      const across =
        Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down =
        Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      // A line's box is taller than its letters.
      if (across > 1 && down > 0.4 * Math.min(one.box.height, other.box.height))
        faults.push(`overlap: ${one.text} and ${other.text}`);
    }
  }
  return faults;
}

/** Runs in the page: lists all that would take a touch meant for a cell of the board. */
function findThingsInTheWay() {
  if (document.querySelector("dialog")) return [];
  const things = [...document.querySelectorAll(".board .cell")].flatMap((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return [0.1, 0.9]
      .map((share) => document.elementFromPoint(x + width * share, y + height * share))
      .filter((thing) => thing !== cell && !thing?.matches(".tap-shield"));
  });
  return [...new Set(things.map((thing) => `in the way: ${thing?.className}`))];
}

/** The displays that each language is laid out on, as [width, height, text size in percent]. */
const DISPLAYS = {
  en: [
    [320, 568, 100],
    [320, 568, 200],
    [568, 320, 200],
    [1920, 1080, 200],
  ],
  zh: [
    [320, 568, 200],
    [568, 320, 100],
    [820, 1180, 100],
  ],
};

/** Runs in the page. */
async function findViolations() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} at ${html}`));
}

test.each(Object.keys(LEGS).flatMap((name) => ["en", "zh"].map((language) => [name, language])))(
  "the %s leg in %s: nothing is cut off or overlaps, and axe finds no violation",
  async (name, language) => {
    const phone = await start(tourist(LEGS[name], { language, highContrast: language === "zh" }));
    await phone.page.evaluate(axe.source);
    const displays = [...DISPLAYS[language]];
    const faults = [];
    await walk(LEGS[name], phone, language, async (stop) => {
      const note = (found, where) => faults.push(...found.map((fault) => `${where}: ${fault}`));
      for (const display of displays) {
        await phone.resize(...display);
        note(await phone.page.evaluate(findLayoutFaults), `${stop} at ${display}`);
      }
      note(await phone.page.evaluate(findThingsInTheWay), `${stop} at ${displays.at(-1)}`);
      note(await phone.page.evaluate(findViolations), `${stop} at ${displays.at(-1)}`);
      // The displays take turns at being the one that axe reads and that the tour goes on from.
      displays.unshift(displays.pop());
    });
    expect(faults).toEqual([]);
  },
);

test("the board takes no zoom, scroll, selection or long-press menu", async () => {
  const phone = await start();
  await phone.open("classic");
  const board = await phone.cell("d4").evaluate((cell) => ({
    touchAction: getComputedStyle(cell.closest(".board")).touchAction,
    userSelect: getComputedStyle(cell).userSelect,
    menu: cell.dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true })),
  }));
  expect(board).toEqual({ touchAction: "none", userSelect: "none", menu: false });
});
