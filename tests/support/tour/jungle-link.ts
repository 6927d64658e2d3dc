import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { changeFamily } from "../family.ts";
import { acceptLink, acceptShown, pasteLink } from "../friends.ts";
import { invite, playAndSend, playByLink, RED_WINS } from "../jungle-link.ts";
import { startLab } from "../lab.ts";

export const jungleLink = {
  /** A friend with the longest of names has sent several links, and one game waits for her. */
  async prepare(lab) {
    const data = mkdtempSync(join(tmpdir(), "menagerie-friend-"));
    const [friend, third] = ["friend", "third"].map((name) => startLab(join(data, name)));
    const details = { face: "panda", name: "Great-Grandma Wilhelmina", littleOne: false };
    await changeFamily(friend, { kind: "edit", player: 1, details });
    const odds = { giver: "red", animals: ["lion", "tiger"] };
    const invitation = await invite(friend, "a3a4", { odds, dogBeatsWolf: true, noChasing: true });
    await playByLink(lab, friend, RED_WINS.slice(0, 3));
    const links = await playByLink(lab, friend, RED_WINS.slice(0, 12));
    const { id } = await acceptLink(friend, links.at(-2));
    const offer = await playAndSend(friend, id, { type: "offerDraw" });
    const lost = (await playByLink(friend, lab, RED_WINS)).at(-1);
    // Her game with somebody else, which she has posted to a group.
    const stray = (await playByLink(friend, third, RED_WINS.slice(0, 9))).at(-1);
    await Promise.all([friend.stop(), third.stop()]);
    rmSync(data, { recursive: true });
    return { invitation, offer, lost, stray, old: links[1] };
  },

  async walk({ phone, words, see, peek, back, backTo, review }) {
    const { invitation, offer, lost, stray, old } = phone.prepared;

    async function show(link, name) {
      await pasteLink(phone, link, { ...words.friends, ...words.friends.opening });
      await phone.page.locator(".arrival-card").waitFor();
      await see(name);
      await acceptShown(phone);
      await phone.settled();
    }

    await phone.open("jungleInvite");
    await see("inviting to jungle");
    await phone.press(words.start);
    await phone.settled();
    await see("first move of an invitation");
    await backTo("jungle");
    await show(invitation, "invitation to jungle");
    await see("friend's move");
    for (const cell of ["a7", "a6"]) await phone.cell(cell).press("Enter");
    await phone.settled();
    await see("move not sent");
    await peek(words.jungle.more, "more of a game by link");
    await backTo("friends");
    await show(offer, "link with an offer");
    await see("offer of a draw");
    await phone.press(words.jungleLink.acceptDraw);
    await phone.dialog.waitFor();
    await see("result not sent");
    await backTo("friends");
    await show(stray, "link for another player");
    await backTo("friends");
    await show(old, "old link");
    await backTo("friends");
    await show(lost, "link with a result");
    await see("result by link");
    await review("review of a game by link");
    await backTo("friends");
    await see("jungle in friends");
    await phone.page.locator(".friend-group").nth(1).getByRole("button").tap();
    await phone.settled();
    await see("move sent");
    await back();
  },
};
