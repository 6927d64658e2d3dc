import { expect, test } from "vitest";
import { addPlayer } from "../support/family.ts";
import { invite } from "../support/jungle-link.ts";
import {
  buildAndPlayLevel,
  playJungle,
  raceAndAnswer,
  reads,
  send,
} from "../support/link-games.ts";
import { openTab, profiles, serve } from "./support/chromium.ts";
import { installedFriend, saveNow } from "./support/friend.ts";
import { startWasm } from "./support/node.ts";

const newProfile = profiles();

const INVITED = "invites you to Jungle";
const fragmentOf = ({ page }) => new URL(page.url()).hash;

/** An invitation from somebody else, at this site. */
async function invitationTo({ url }) {
  return url + new URL(await invite(await startWasm(), "a3a4")).hash;
}

test("two profiles play Jungle, a race and a built level by links alone, with the server gone", async () => {
  const server = await serve();
  const fox = await installedFriend(newProfile, server.url);
  const owl = await installedFriend(newProfile, server.url);
  server.stop();
  await playJungle(fox, owl);
  await raceAndAnswer(owl, fox);
  await buildAndPlayLevel(fox, owl);
});

test("a link starts the installed site offline, and is offered until it is answered", async () => {
  const server = await serve();
  const first = await installedFriend(newProfile, server.url);
  server.stop();
  await first.page.close();

  const player = await openTab(first.page.context(), await invitationTo(server));
  await reads(player, ".arrival-card", INVITED);
  await player.reload();
  await reads(player, ".arrival-card", INVITED);
  await player.press("Not now");
  await expect.poll(() => fragmentOf(player)).toBe("#friends");
  await player.reload();
  await player.isAt("friends");
  await player.run(() => history.back());
  await player.isAt("home");
  expect(fragmentOf(player)).toBe("");
});

test.each(["home", "games"])(
  "a link followed in a tab that is open at %s needs no reload, and Back never meets it again",
  async (tab) => {
    const server = await serve();
    const player = await openTab(await newProfile(), server.url);
    await player.open(tab);
    await player.run(() => void Object.assign(window, { isSamePage: true }));
    const link = await invitationTo(server);
    // The second takes the place of the first.
    for (const address of [link.slice(0, -9), link]) {
      await player.page.goto(address);
      await reads(player, ".arrival-card", address === link ? INVITED : "is missing");
      await expect.poll(() => player.page.url()).toBe(address);
    }
    expect(await player.run(() => window.isSamePage)).toBe(true);

    for (const [screen, fragment] of Object.entries({ friends: "#friends", home: "" })) {
      await player.run(() => history.back());
      await player.isAt(screen);
      await expect.poll(() => fragmentOf(player)).toBe(fragment);
    }
    await expect.poll(() => player.run(() => history.state)).toBeNull();
    await player.page.goBack();
    expect(player.page.url()).toBe("about:blank");
  },
);

test("a link in a tab that has given way takes the game back", async () => {
  const [server, profile] = [await serve(), await newProfile()];
  const [older, newer] = [await openTab(profile, server.url), await openTab(profile, server.url)];
  await older.sees("dialog");
  await older.page.goto(await invitationTo(server));
  await older.page.locator(".arrival-card").waitFor();
  await newer.sees("dialog");
});

test("a link waits for a family to say who is playing, even through a reload", async () => {
  const [server, profile] = [await serve(), await newProfile()];
  const first = await openTab(profile, server.url);
  await addPlayer(first, "fox");
  await saveNow(first);
  await first.page.close();

  const player = await openTab(profile, await invitationTo(server));
  await player.sees(".chooser");
  await player.reload();
  await player.click('button:has([data-player="2"])');
  await reads(player, ".arrival-card", INVITED);
});

test("a link leads to the site with no query, says how far it reaches, and may go unshared", async () => {
  const server = await serve();
  const profile = await newProfile({ permissions: ["clipboard-read", "clipboard-write"] });
  await profile.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("", window.refusal));
  });
  const player = await openTab(profile, `${server.url}index.html?from=a-chat`);
  await player.open("friends");
  await player.press("Invite someone");
  await player.press("Start");
  await player.sees("[data-cell]");
  await player.move({ from: "a3", to: "a4" });
  player.copied = () => player.run(() => navigator.clipboard.readText());
  expect(await send(player, "Send ")).toContain(`\n${server.url}#link1`);

  await player.press("Show link");
  await reads(player, ".link-card", "This link opens only on this device.");
  for (const refusal of ["NotAllowedError", "AbortError"]) {
    await player.run((refusal) => void Object.assign(window, { refusal }), refusal);
    await player.press("Share");
    await expect.poll(() => player.has("dialog [role=alert]")).toBe(refusal !== "AbortError");
  }
});
