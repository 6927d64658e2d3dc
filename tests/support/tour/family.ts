import { addPlayer, answerSum, changeFamily, playAs, switchTo, tapFace } from "../family.ts";
import { act } from "../lab.ts";
import { TODAY } from "./guide.ts";

export const family = {
  /** The longest names are the ones that can break a layout. */
  async prepare(lab) {
    await lab.playDay(TODAY, 0);
    await addPlayer(lab, "fox", "Great-Grandma Wilhelmina");
    await addPlayer(lab, "chick", "", true);
    await addPlayer(lab, "owl", "爷爷");
    await changeFamily(lab, { kind: "remove", player: await addPlayer(lab, "panda", "Max") });
    await switchTo(lab, 2);
    await lab.playDay(TODAY, 12);
    await switchTo(lab, 1);
    await lab.ask({
      type: "changeFamily",
      change: { kind: "seat", game: "jungle", seats: [1, 2] },
    });
    await act(lab, await lab.playJungle({ moves: "a3a4 a7a6" }), { type: "resign", side: "blue" });
  },

  async walk({ phone, words, see, peek, back, backTo, review }) {
    await tapFace(phone);
    await see("who is playing");
    await peek(words.players.add, "new player");
    await playAs(phone, 1);
    await phone.open("daily");
    await see("family's daily table");
    await backTo("home");
    await phone.open("friend");
    await see("who plays each side");
    await back();
    await see("two players at the board");
    await phone.press(words.history.result);
    await see("score between two");
    await review("review between two");
    await phone.page.getByRole("slider").fill("1");
    await see("review with a long name");
    await backTo("home");
    await phone.open("records");
    await see("head to head");
    await backTo("home");

    await playAs(phone, 2);
    await see("home with a long name");
    await playAs(phone, 3);
    await phone.press(words.settings.title);
    await see("question for grown-ups");
    await answerSum(phone.page);
    await see("players in settings");
    await phone.press(words.backup.export);
    await phone.page.locator(".toast").waitFor();
    // With another id she is a stranger, and is asked about.
    const backup = JSON.parse(phone.file);
    backup.profiles[1].player.ids = [1];
    phone.file = Buffer.from(JSON.stringify(backup));
    await phone.press(words.backup.import);
    await phone.dialog.waitFor();
    await see("import of a family");
    await back();
    await phone.page.locator(".player-rows .row").nth(1).tap();
    await see("player");
    await peek(words.playerForm.remove, "removal");
  },
};
