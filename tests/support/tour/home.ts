import { daily } from "./daily.ts";
import { jungle } from "./jungle.ts";
import { modes } from "./modes.ts";

export const home = {
  /** The tabs say most while their games are in progress. */
  async prepare(lab) {
    for (const leg of [modes, daily, jungle]) await leg.prepare(lab);
  },

  async walk({ phone, words, see, peek, back }) {
    await see("home");
    await phone.open("games");
    await see("games tab");
    await phone.open("records");
    await see("records");
    await back();
    await phone.open("jungle");
    await see("jungle tab");
    await phone.open("home");
    await phone.press(words.settings.title);
    await see("settings");
    await phone.press(words.backup.export);
    await phone.page.locator(".toast").waitFor();
    await peek(words.backup.import, "import");
    await peek(words.backup.paste, "paste-backup");
    await peek(words.about.title, "about");
  },
};
