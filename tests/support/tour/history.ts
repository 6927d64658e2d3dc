import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { reachMove } from "../journey.ts";
import { newGame, playOn } from "../lab.ts";

const ANOTHER_PHONE = resolve(import.meta.dirname, "../../fixtures/backups/v2.json");

export const history = {
  async prepare(lab) {
    const unfinished = (view) => view.movesPlayed === 1;
    await lab.playUntil("classic", 1, (view) => view.result);
    await lab.playDay("2027-03-16", 0);
    await reachMove(lab, 3, 1);
    const game = { kind: "match3", slot: "classic" };
    await playOn(lab, await newGame(lab, { kind: "practice", game, moves: 0 }), unfinished);
    await lab.playUntil("arcade", 1, unfinished);
  },

  async walk({ phone, words, see }) {
    await phone.open("records");
    await phone.page.locator(".game-list").waitFor();
    await see("recent games");
    await phone.press(words.history.all);
    await phone.page.locator(".game-list li").nth(3).waitFor();
    await see("history");
    await phone.page
      .getByRole("button", { name: words.journey.level(2) })
      .first()
      .tap();
    await phone.dialog.waitFor();
    await see("past level");
    for (const screen of ["history", "records", "games"]) {
      await phone.press(words.back);
      await phone.page.locator(`[data-screen="${screen}"] h1`).waitFor();
    }

    await phone.open("home");
    await phone.press(words.settings.title);
    phone.file = readFileSync(ANOTHER_PHONE);
    await phone.press(words.backup.import);
    await phone.dialog.waitFor();
    await see("whose backup");
    await phone.dialog.getByRole("radio", { name: words.familyBackup.mine }).tap();
    await see("import with a choice");
    await phone.press(words.backup.import);
    await phone.answered();
    await phone.press(words.back);
    const { aside } = (await phone.lab.ask({ type: "overview" })).overview;
    await phone.open("games");
    await see("games tab with unfinished games");
    await phone.press(words.menu.aside(aside.length));
    await phone.page.locator(".merged-games").waitFor();
    await see("set aside");
  },
};
