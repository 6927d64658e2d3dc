import { pasteLink } from "../friends.ts";
import { draftOf, friendsLevel, HEART, nearlyWin, prove, proved, shelfOf } from "../workshop.ts";

/** It has a boss, four goals and most that can be painted, so that every line is at its longest. */
const CROWDED = `title: The crab's garden by the sea
colours: 5
goals: 20 colour3, ice, 12 honey, animal
boss: crab every 4
new fuses: 15 every 6
hidden: 2x2
burrows: a>h
streams: b7 g7

board:
  .  .  .   .    .  .  .   .
  .  .  .   .    .  .  .   .
  .  S  .v  .!9  3  U  .   .
  .  .  .   .    .  .  M   .
  .~ .~ .   .^   .^ .  .~~ .~~
  .~ .~ .   .^^  .^ .  .~~ .~~
  .  .  .   .    .  .  .   .
  .  .  xxx H    H  xx .   .
`;

const LONG_TITLE = "Brrrrrrrrrrrrrrrrrr";

export const workshop = {
  async prepare(lab) {
    await draftOf(lab, CROWDED);
    await prove(lab, (await draftOf(lab, HEART)).id);
  },

  async walk({ phone, words, see, peek, back, backTo, finishGame }) {
    const { painter, setup, sending } = words.workshop;
    const [heart, crowded] = (await shelfOf(phone.lab)).drafts;
    const paint = async ({ id }) => {
      await phone.page.locator(`[data-built="${id}"] .row`).tap();
      await phone.page.locator('[data-settled="true"]').waitFor();
    };

    await phone.open("games");
    await see("games with the Workshop");
    await phone.open("workshop");
    await see("shelf");
    await peek(words.workshop.fromWon, "levels won");
    await peek(words.workshop.more(heart.title), "draft's card");

    await paint(crowded);
    await see("crowded painter");
    await phone.press(setup.title);
    for (const page of ["goals", "board", "boss"]) {
      await phone.dialog.getByRole("radio", { name: setup.pages[page] }).check();
      await see(`setup ${page}`);
    }
    await backTo("workshop");

    await paint(heart);
    await see("painter");
    await peek(painter.allBrushes, "brushes");
    await peek(sending.title, "send level");
    await phone.page.keyboard.press("8");
    await phone.cell("d1").press("Enter");
    await see("refused level");
    await phone.press(painter.undo);
    await proved(phone);
    await phone.press(painter.play);
    await phone.dialog.waitFor();
    await see("own level's card");
    await backTo("home");

    await pasteLink(phone, await friendsLevel(HEART.replace("Cold heart", LONG_TITLE)), {
      ...words.friends,
      ...words.friends.opening,
    });
    await see("level arrives");
    await phone.press(words.play);
    await proved(phone);
    await see("friend's level card");
    await back();
    await phone.answered();
    await see("friend's level row");
    const lastMove = await nearlyWin(phone.lab, (await shelfOf(phone.lab)).received[0].id);
    await phone.page.locator('[data-shared="level"] .card').tap();
    await phone.settled();
    await see("built level");
    await finishGame(lastMove);
    await see("built level won");
  },
};
