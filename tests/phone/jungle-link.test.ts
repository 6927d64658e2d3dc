import { expect, test } from "vitest";
import { acceptLink, acceptShown } from "../support/friends.ts";
import {
  answer,
  invite,
  inviteByTouch,
  moveAndSend,
  openByTouch,
  playAndSend,
  playByLink,
  previewByTouch,
  RED_WINS,
  sendByTouch,
} from "../support/jungle-link.ts";
import { expectText, expectViewDrawn, phones, watchAnimations } from "../support/phone-test.ts";

const start = phones();

const bubble = (phone) => phone.page.locator(".friend-seat");
const card = (phone) => phone.page.locator(".arrival-card");
const row = (phone) => phone.page.locator('[data-shared="jungle"]');
const back = (phone) => phone.page.keyboard.press("Escape");

async function pair(options = {}) {
  const [red, blue] = [await start(), await start(options)];
  const player = (await red.lab.ask({ type: "overview" })).overview.family.current;
  const details = { face: "fox", name: "<b>Mei</b>", littleOne: false };
  const change = { kind: "edit", player, details };
  await red.lab.ask({ type: "changeFamily", change });
  return [red, blue];
}

test("an invitation is answered from the guest's own side, and each move is seen played", async () => {
  const [red, blue] = await pair();
  const invitation = await inviteByTouch(red, "a3a4");
  await expectText(bubble(red), "Sent today.");

  await previewByTouch(blue, invitation);
  await expectText(card(blue), "<b>Mei</b>\u2069 invites you to Jungle");
  await expectText(card(blue), "You play Blue.");
  const started = await watchAnimations(blue);
  await acceptShown(blue);
  await expect.poll(async () => (await started()).map(({ name }) => name)).toContain("stride");
  await expectViewDrawn(blue);
  expect((await blue.centreOf("d9")).y).toBeGreaterThan((await blue.centreOf("d1")).y);
  await expectText(bubble(blue), "Moved the elephant.");
  expect(await blue.page.getByRole("button", { name: "Hint" }).count()).toBe(0);

  await openByTouch(red, await moveAndSend(blue, "a7a6"));
  await expectViewDrawn(red);
  await back(red);
  await expectText(row(red), "Jungle with LionMoved the ratYour move");
});

test("a capture is named in the link and in the row, and the board ends with the animal gone", async () => {
  const [red, blue] = await pair();
  await previewByTouch(blue, (await playByLink(red.lab, blue.lab, RED_WINS.slice(0, 7))).at(-1));
  await expectText(card(blue), "Took your elephant.");
  const started = await watchAnimations(blue);
  await acceptShown(blue);
  await expect.poll(async () => (await started()).map(({ name }) => name)).toContain("knocked-out");
  await expectViewDrawn(blue);
  await back(blue);
  await expectText(row(blue), "Took your elephant");
});

test("a move waits for the player until it is sent, through a restart, and can be undone till then", async () => {
  const [red, blue] = await pair();
  await openByTouch(blue, await invite(red.lab, "a3a4"));
  await blue.play({ from: "a7", to: "a6" });
  await blue.tap("a4");
  expect(await blue.marked("reachable")).toEqual([]);
  await blue.relaunch("#friends");
  await expectText(row(blue), "Your move is waiting to be sentNot sent");
  await row(blue).getByRole("button").tap();
  await blue.page.locator(".board").waitFor();
  await blue.press("Undo");
  await expectViewDrawn(blue);

  const link = await moveAndSend(blue, "g7g6");
  expect(await blue.page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
  expect(await sendByTouch(blue, "Show link")).toBe(link);
  await blue.press("More");
  expect(await blue.dialog.getByRole("button", { name: "Copy game" }).count()).toBe(0);
});

test("a draw is offered and accepted, and the rematch swaps the sides", async () => {
  const [red, blue] = await pair();
  await openByTouch(red, (await playByLink(red.lab, blue.lab, ["a3a4", "a7a6"])).at(-1));
  await red.play({ from: "g3", to: "g4" });
  await red.press("More");
  await red.press("Offer a draw");
  await expectText(bubble(red), "offer of a draw");
  await openByTouch(blue, await sendByTouch(red));
  await expectText(bubble(blue), "offers a draw");
  await blue.press("Accept draw");
  await expectText(blue.dialog, "won't know until you send the link");
  await openByTouch(red, await sendByTouch(blue));
  await expectText(red.dialog, "Both sides agreed to a draw.");

  await red.press("Rematch");
  await expectText(bubble(red), "Your rematch is waiting to be sent");
  await previewByTouch(blue, await sendByTouch(red));
  await expectText(card(blue), "A rematch with");
  await expectText(card(blue), "You play Red.");
});

test("the winning move is sent from the result card, and both players have the review", async () => {
  const [red, blue] = await pair();
  await openByTouch(red, (await playByLink(red.lab, blue.lab, RED_WINS.slice(0, -1))).at(-1));
  await openByTouch(blue, await moveAndSend(red, RED_WINS.at(-1)));
  await expectText(red.dialog, "You win!");
  await expectText(blue.dialog, "Red entered Blue's den.");
  for (const phone of [red, blue]) {
    await phone.press("Review");
    await phone.page.locator(".timeline").waitFor();
  }
});

test("a link that changes nothing says why, and opens the game as it stands", async () => {
  const [red, blue] = await pair();
  const links = await playByLink(red.lab, blue.lab, ["a3a4", "a7a6", "g3g4"]);
  await acceptLink(blue.lab, links[2]);
  const elsewhere = await start();
  const rewritten = await answer(elsewhere.lab, links[1], "g1g2");
  for (const [link, title] of [
    [links[0], "This is an old link"],
    [links[1], "This is your own link"],
    [links[2], "You have this link already"],
    [rewritten, "This link has different moves"],
  ]) {
    await previewByTouch(blue, link);
    await expectText(card(blue), title);
  }
  await acceptShown(blue);
  await expectViewDrawn(blue);
  expect(blue.view.history.at(-1).to).toBe("g4");
});

test("a stranger with an invitation as Red gets the first tips, and moves first", async () => {
  const [host, stranger] = await pair({ lessons: true });
  const odds = { giver: "blue", animals: ["lion"] };
  await previewByTouch(stranger, await invite(host.lab, undefined, { odds, dogBeatsWolf: true }));
  await expectText(card(stranger), "gives odds of the lion.");
  await acceptShown(stranger);
  await expectText(stranger.page.locator(".lesson"), "Move an animal");
  await stranger.settled();
  const { id } = await acceptLink(host.lab, await moveAndSend(stranger, "a3a4"));
  await openByTouch(stranger, await playAndSend(host.lab, id, { type: "resign", side: "blue" }));
  await expectText(stranger.dialog, "resigned.");
});
