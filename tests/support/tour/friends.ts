import { pasteLink } from "../friends.ts";
import { invite } from "../jungle-link.ts";

export const friends = {
  async walk({ phone, words, see, back }) {
    await phone.open("friends");
    await see("friends with no game");
    await pasteLink(phone, "See you at six", { ...words.friends, ...words.friends.opening });
    await see("opening a link");
    await phone.followLink((await invite(phone.lab, "a3a4")).slice(0, -5));
    await phone.page.locator(".arrival-card").waitFor();
    await see("link that is cut");
    await back();
    await phone.press(words.friends.removing.tidy);
    await see("tidying friends");
    await phone.page.locator(".friend-group .round").tap();
    await see("removing a game by link");
  },
};
