import { cpSync } from "node:fs";
import { en } from "../../../ui/src/i18n/en/index.ts";
import { zh } from "../../../ui/src/i18n/zh/index.ts";
import { zh as zhHant } from "../../../ui/src/i18n/zh/index.ts?traditional";
import { WELL_USED } from "../lab.ts";

export const TODAY = "2027-03-17";

/** The options for a phone that walks a leg in the usual look, well used unless the leg `isNew`. */
export function tourist({ prepare, isNew = false }, settings) {
  return {
    time: `${TODAY}T12:00`,
    lessons: isNew,
    seed: (data) => isNew || cpSync(WELL_USED, data, { recursive: true }),
    prepare,
    settings: { plainTiles: false, highContrast: false, reducedMotion: "off", ...settings },
  };
}

/** Walks a leg from Home, and calls `visit` with the name of each screen and dialog, at rest. */
export function walk(leg, phone, language, visit) {
  const words = { en, zh, "zh-Hant": zhHant }[language];
  const back = () => phone.page.keyboard.press("Escape");

  async function see(name) {
    await phone.answered();
    await phone.finishAnimations();
    await visit(name);
  }

  /** Sees what a button opens, and closes it. */
  async function peek(button, name) {
    await phone.press(button);
    await see(name);
    await back();
  }

  async function finishGame(move) {
    if (move.to && phone.view.fires?.length) await phone.swipe(move);
    else
      for (const cell of move.to ? [move.from, move.to] : [move.from])
        await phone.cell(cell).press("Enter");
    await phone.dialog.waitFor();
  }

  async function backTo(screen) {
    while ((await phone.screen()) !== screen) {
      await back();
      await phone.answered();
    }
  }

  async function review(name) {
    await phone.press(words.review.title);
    await phone.page.locator(".timeline").waitFor();
    await see(name);
  }

  return leg.walk({ phone, words, see, peek, back, backTo, finishGame, review });
}
