import { expect } from "vitest";
import { linkIn } from "../../support/link-games.ts";
import { openTab } from "./chromium.ts";

/** The page does not hear of a test's requests, so it is made to save as it would on leaving. */
export async function saveNow(player) {
  await player.run(() => {
    for (const name of ["pagehide", "pageshow"]) dispatchEvent(new Event(name));
  });
  await expect.poll(() => player.ask({ type: "saveStatus" })).toMatchObject({ isSettled: true });
}

/** A player of the site in a profile of their own, who has it stored for offline play. */
export async function installedFriend(newProfile, url) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const friend = await openTab(await newProfile({ serviceWorkers: "allow", permissions }), url);
  const { page, reload } = friend;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return Object.assign(friend, {
    copied: () => page.evaluate(() => navigator.clipboard.readText()),
    follow: (message) => page.goto(linkIn(message)),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await page.mouse.up();
    },
    async reload() {
      await saveNow(friend);
      await reload();
    },
  });
}
