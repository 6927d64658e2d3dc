import { acceptShown, linkTo, pasteLink } from "../friends.ts";
import { act } from "../lab.ts";
import { withFriend } from "../race.ts";
import { forkReady, openTrails, stumbleOnWeek, walkWeek } from "../trail.ts";
import { TODAY } from "./guide.ts";

export const trailRace = {
  prepare: () =>
    withFriend("koala", async (lab) => {
      await openTrails(lab);
      await act(lab, await walkWeek(lab, TODAY), { type: "end" });
      return linkTo(lab, { kind: "weekTrail", week: TODAY });
    }),

  async walk({ phone, words, see, back, backTo }) {
    const labels = { openLink: words.friends.openLink, open: words.friends.opening.open };
    const row = phone.page.locator('[data-shared="trail"] > button');
    await pasteLink(phone, phone.prepared, labels);
    await phone.page.locator(".arrival-card .run-list").waitFor();
    await see("trail's challenge");
    await acceptShown(phone);
    await see("trail to race");
    await backTo("friends");
    await see("friends with a trail to race");

    await phone.doneThinking();
    await stumbleOnWeek(phone.lab, TODAY);
    await row.tap();
    await phone.press(words.menu.resume);
    await forkReady(phone);
    await phone.press(words.trails.map.end);
    await phone.press(words.trails.map.end);
    await phone.page.locator("dialog .run-list").waitFor();
    await see("raced trail's ending");
    await back();
    await see("trail's runs side by side");
  },
};
