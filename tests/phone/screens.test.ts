import axe from "axe-core";
import { expect, test } from "vitest";
import { phones } from "../support/phone-test.ts";
import {
  findHardToUse,
  findLayoutFaults,
  findThingsInTheWay,
  findUnderBackGesture,
} from "../support/tour/faults.ts";
import { LEGS, tourist, walk } from "../support/tour/index.ts";

const start = phones();

/** The displays that each language is laid out on, as [width, height, text size in percent]. */
const DISPLAYS = {
  en: [
    [320, 568, 100],
    [320, 568, 200],
    [568, 320, 200],
    [844, 290, 100],
    [1920, 1080, 200],
  ],
  zh: [
    [320, 568, 200],
    [360, 560, 100],
    [568, 320, 100],
    [820, 1180, 100],
  ],
};

/** More of what a browser's toolbars leave, for Home and the zoo, which fill the height. */
const UNDER_TOOLBARS = [
  [390, 664, 100],
  [375, 548, 100],
];

/** How far in Android's Back begins, unless the player has changed it. */
const BACK_STRIP = 30;

/** Runs in the page. */
async function findViolations() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} at ${html}`));
}

/** Runs in the page. Axe passes over text on a gradient, so the panels are flat while it looks. */
async function findFaintText() {
  const flat = new CSSStyleSheet();
  flat.replaceSync(`
    * { --paper-fill: var(--paper) !important; --gold-fill: var(--gold) !important }
    .dialog-body { background: none !important }`);
  const sheets = [...document.adoptedStyleSheets];
  document.adoptedStyleSheets = [...sheets, flat];
  const { violations } = await window.axe.run({
    runOnly: ["color-contrast"],
    resultTypes: ["violations"],
  });
  document.adoptedStyleSheets = sheets;
  return violations.flatMap(({ nodes }) => nodes.map(({ html }) => `faint text at ${html}`));
}

test.each(Object.keys(LEGS).flatMap((name) => ["en", "zh"].map((language) => [name, language])))(
  "the %s leg in %s: nothing is cut off, overlaps or is out of reach, and axe finds no violation",
  async (name, language) => {
    const phone = await start(tourist(LEGS[name], { language, highContrast: language === "zh" }));
    await phone.page.evaluate(axe.source);
    await phone.setInsets({ gestures: { left: BACK_STRIP, right: BACK_STRIP } });
    const displays = [...DISPLAYS[language]];
    const faults = [];
    await walk(LEGS[name], phone, language, async (stop) => {
      const note = (found, where) => faults.push(...found.map((fault) => `${where}: ${fault}`));
      const more = /^(home|habitat)/.test(stop) ? UNDER_TOOLBARS : [];
      for (const display of [...more, ...displays]) {
        await phone.resize(...display);
        const checks = [findLayoutFaults, findUnderBackGesture];
        if (display[2] === 100) checks.push(findHardToUse);
        const found = await Promise.all(
          checks.map((check) => phone.page.evaluate(check, BACK_STRIP)),
        );
        note(found.flat(), `${stop} at ${display}`);
      }
      note(await phone.page.evaluate(findThingsInTheWay), `${stop} at ${displays.at(-1)}`);
      note(await phone.page.evaluate(findViolations), `${stop} at ${displays.at(-1)}`);
      // The dark theme changes only colours, so only their contrast is checked again.
      await phone.page.emulateMedia({ colorScheme: "dark" });
      note(await phone.page.evaluate(findFaintText), `${stop} in the dark`);
      await phone.page.emulateMedia({ colorScheme: "light" });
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
