import { once } from "node:events";
import { expect, test } from "vitest";
import { invite } from "../support/jungle-link.ts";
import { markSeen } from "../support/lab.ts";
import {
  buildAndPlayLevel,
  linkIn,
  playJungle,
  raceAndAnswer,
  reads,
} from "../support/link-games.ts";
import { AppWindow } from "../support/window-app";
import { BINARY, Desktop } from "../support/window-desktop";
import { profiles, serve } from "../web/support/chromium.ts";
import { installedFriend } from "../web/support/friend.ts";
import { startWasm } from "../web/support/node.ts";
import { Player } from "../web/support/player.ts";

const newProfile = profiles();

/** The app's player. A link reaches them as the desktop would bring it, by a second launch. */
function playerOf(app) {
  const { page, desktop } = app;
  return new Player({
    ask: (request) => app.ask(request),
    run: (script, argument = null) => page.execute(script, argument),
    clickAt: (point) => page.action("pointer").move(point).down().up().perform(),
    drag: (from, to) => page.action("pointer").move(from).down().move(to).up().perform(),
    reload: () => page.refresh(),
    copied: () => desktop.copied(),
    async follow(message) {
      const link = `menagerie://play${new URL(linkIn(message)).hash}`;
      expect(await once(desktop.start(BINARY, [link]), "exit")).toEqual([0, null]);
    },
  });
}

async function makeBrisk(player) {
  const { settings } = (await player.ask({ type: "overview" })).overview;
  const brisk = { music: false, sound: false, speed: "fast", reducedMotion: "on" };
  await player.ask({ type: "setSettings", settings: { ...settings, ...brisk } });
  for (const lesson of ["classic", "jungle"]) await markSeen(player, "lesson", { lesson });
  await player.reload();
}

test("the app and the site play Jungle, a race and a built level by links alone", async () => {
  const server = await serve();
  const site = await installedFriend(newProfile, server.url);
  server.stop();
  // Whatever address the app was built with, its fragment opens on this site.
  site.follow = (message) => site.page.goto(server.url + new URL(linkIn(message)).hash);
  const app = playerOf(await AppWindow.launch(await Desktop.open(), { composited: false }));
  await makeBrisk(app);

  await playJungle(app, site);
  await raceAndAnswer(site, app);
  await buildAndPlayLevel(app, site);
});

test("a link that launches the app is offered, and not again once it is answered", async () => {
  const link = await invite(await startWasm(), "a3a4");
  const player = playerOf(await AppWindow.launch(await Desktop.open(), { args: [link] }));
  await reads(player, ".arrival-card", "Lion invites you to Jungle");
  await player.press("Not now");
  await player.isAt("friends");
  await player.reload();
  await player.isAt("friends");
});
