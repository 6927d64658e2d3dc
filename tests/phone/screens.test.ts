import axe from "axe-core";
import { expect, test } from "vitest";
import { phones } from "../support/phone-test.ts";
import { TOURIST, tour } from "../support/tour.ts";

const start = phones();
const PLAIN_LOOK = { plainTiles: false, highContrast: false, speed: "fast", reducedMotion: "off" };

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

test.each([
  [320, 568, "en", 100],
  [320, 568, "en", 200],
  [320, 568, "zh", 200],
  [568, 320, "zh", 100],
  [568, 320, "en", 200],
  [820, 1180, "zh", 100],
  [1920, 1080, "en", 200],
])(
  "at %i×%i in %s with text at %i percent, nothing is cut off or overlaps",
  async (width, height, language, textSize) => {
    const phone = await start({ ...TOURIST, width, height, settings: { ...PLAIN_LOOK, language } });
    await phone.page.evaluate(
      (size) => document.documentElement.style.setProperty("font-size", `${size}%`),
      textSize,
    );
    const faults = [];
    await tour(phone, language, async (name) => {
      faults.push(
        ...(await phone.page.evaluate(findLayoutFaults)).map((fault) => `${name}: ${fault}`),
      );
    });
    expect(faults).toEqual([]);
  },
);

test.each([
  ["en", false],
  ["zh", true],
])("axe finds no violation in %s, with high contrast %s", async (language, highContrast) => {
  const phone = await start({ ...TOURIST, settings: { ...PLAIN_LOOK, language, highContrast } });
  await phone.page.evaluate(axe.source);
  const found = [];
  await tour(phone, language, async (name) => {
    const { violations } = await phone.page.evaluate(() => window.axe.run());
    found.push(
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${name}: ${id} at ${html}`),
      ),
    );
  });
  expect(found).toEqual([]);
});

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
