import { cpSync } from "node:fs";
import { en } from "../../ui/src/i18n/en/index.ts";
import { zh } from "../../ui/src/i18n/zh/index.ts";
import { LEVELS, nearlyLose, reachMove } from "./journey.ts";
import { WELL_USED } from "./lab.ts";

const TOURED_LEVEL = 30;
const TODAY = "2027-03-17";

/** A well-used profile, with a level, a Classic and a Jungle game one move from their ends. */
export const TOURIST = {
  time: `${TODAY}T12:00`,
  seed: (data) => cpSync(WELL_USED, data, { recursive: true }),
  async prepare(lab) {
    await lab.playUntil("classic", 7, (view) => view.movesLeft === 1);
    await lab.playUntil("arcade", 7, (view) => view.score > 1_000_000);
    await lab.ask({ type: "match3New", mode: "endless" });
    for (const day of ["2027-03-15", "2027-03-16"]) await lab.playDay(day, 0);
    await lab.playDay(TODAY, 1);
    await lab.playJungle({ opponent: { level: "elephant", side: "blue" } });
    await reachMove(lab, TOURED_LEVEL, -1);
    await lab.playJungle({
      moves:
        "g3g4 a7a6 g4g5 a6a5 g5g6 a5a4 g6g7 a4a3 g7f7 a3b3 c3d3 b3c3 d3d4 c3d3 d4d5 d3d4 d5d6 d4d5 d6d7 d5d6 d7d8 d6d7",
    });
  },
};

/** Walks a `TOURIST` through every screen and dialog, and calls `visit` with the name of each. */
export async function tour(phone, language, visit) {
  const words = { en, zh }[language];
  const back = () => phone.page.keyboard.press("Escape");
  async function see(name) {
    await phone.answered();
    await phone.page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    await visit(name);
  }
  async function peek(button, name) {
    await phone.press(button);
    await see(name);
    await back();
  }
  async function finishGame(move) {
    if (!move.to) await phone.tapTwice(move.from, 120);
    else for (const cell of [move.from, move.to]) await phone.cell(cell).press("Enter");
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
    await phone.page.locator(".stepper").waitFor();
    await see(name);
  }

  await see("home");
  await phone.open("journey");
  await see("level");
  await peek(words.rules, "level rules");
  await finishGame(LEVELS[TOURED_LEVEL - 1].moves.at(-1));
  await see("level won");
  await phone.press(words.journey.next);
  await see("goal card");
  await back();
  await see("map");
  await nearlyLose(phone.lab, TOURED_LEVEL);
  await phone.page.locator(".here button").waitFor();
  await back();
  await phone.answered();
  await phone.open("journey");
  await finishGame(phone.view.swaps[0]);
  await see("level lost");
  await review("level review");
  await backTo("home");

  await phone.open("classic");
  await see("classic");
  await peek(words.restart, "restart");
  await phone.page.keyboard.press("l");
  await see("legal moves");
  await back();
  await finishGame(phone.view.swaps[0]);
  await see("classic result");
  await review("classic review");
  await phone.press(words.review.tryFromHere);
  await phone.page.locator(".hud-score").waitFor();
  await see("practice");
  await backTo("home");

  await phone.open("daily");
  await see("daily");
  await finishGame(phone.view.swaps[0]);
  await see("daily result");
  await phone.press(words.daily.calendar);
  await phone.page.locator(".day button").first().waitFor();
  await see("calendar");
  await phone.page.locator(".day button").first().tap();
  await phone.dialog.waitFor();
  await see("day card");
  await back();
  await back();

  await phone.open("arcade");
  await see("arcade");
  await peek(words.rules, "arcade rules");
  await back();
  await phone.open("endless");
  await see("endless opening");
  await phone.press(words.start);
  await see("endless");
  await back();

  await phone.open("jungle");
  await see("jungle lobby");
  await phone.open("computer");
  await see("computer");
  await peek(words.jungle.reset, "computer's sheet");
  await back();
  await phone.open("puzzles");
  if ((await phone.screen()) !== "puzzles") await back();
  await phone.page.locator(".puzzle-list").first().waitFor();
  await see("puzzles");
  await phone.page.locator(".puzzle-list button").last().tap();
  await phone.page.locator(".board").waitFor();
  await see("puzzle");
  await back();
  await back();
  await phone.open("friend");
  await see("jungle");
  await peek(words.jungle.moveList, "move list");
  await peek(words.jungle.resign, "resign");
  await peek(words.rules, "jungle rules");
  await finishGame({ from: "d8", to: "d9" });
  await see("jungle result");
  await peek(words.playAgain, "new game");
  await review("jungle review");
  await backTo("home");

  await peek(words.records.title, "records");
  await phone.press(words.settings.title);
  await see("settings");
  await phone.press(words.backup.export);
  await phone.page.locator(".toast").waitFor();
  await peek(words.backup.import, "import");
  await peek(words.about.title, "about");
}
