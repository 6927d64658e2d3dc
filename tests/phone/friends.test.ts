import { expect, test } from "vitest";
import { addPlayer, playAs, switchTo } from "../support/family.ts";
import { acceptLink, acceptShown, pasteLink } from "../support/friends.ts";
import { invite, playAndSend, playByLink, RED_WINS } from "../support/jungle-link.ts";
import { expectText, phones } from "../support/phone-test.ts";

const start = phones();

const card = (phone) => phone.page.locator(".arrival-card");
const groups = (phone) => phone.page.locator(".friend-group > h2").allTextContents();
const saved = async (phone) => (await phone.lab.ask({ type: "export" })).text;

async function rowsOf(lab) {
  return (
    await lab.ask({ type: "catalog", which: { kind: "friends", today: { date: "2027-03-17" } } })
  ).list.rows;
}

test("a link that is declined changes nothing, and Back leads to Friends and then Home", async () => {
  const [friend, phone] = [await start(), await start()];
  const before = await saved(phone);
  await pasteLink(phone, `Look! ${await invite(friend.lab, "a3a4")}. Your move`);
  await expectText(card(phone), "invites you to Jungle");
  await phone.press("Not now");
  expect([await phone.screen(), phone.fragment]).toEqual(["friends", "#friends"]);
  await expectText(phone.page.locator("main"), "Play a friend by link");
  await phone.page.keyboard.press("Escape");
  expect(await phone.screen()).toBe("home");
  expect(await saved(phone)).toBe(before);
});

test("a bad text stays in the box with its cause, and a bad link that is tapped names its own", async () => {
  const [friend, phone] = [await start(), await start()];
  const link = await invite(friend.lab, "a3a4");
  await pasteLink(phone, "See you at six");
  await expectText(phone.dialog.getByRole("alert"), "There is no Menagerie link");
  expect(await phone.dialog.getByRole("textbox").inputValue()).toBe("See you at six");

  await phone.followLink(link.slice(0, -5));
  await expectText(card(phone), "Part of this link is missing.");
  await phone.press("Paste a link");
  await phone.dialog.getByRole("textbox").fill(link);
  await phone.press("Open");
  await expectText(card(phone), "invites you to Jungle");
});

test("the link's screen with no link falls back to Friends", async () => {
  const phone = await start();
  await phone.load("#friends/link");
  await expect.poll(() => phone.screen()).toBe("friends");
});

test("a link can be handed to another player before it is accepted", async () => {
  const friend = await start();
  const phone = await start({
    async prepare(lab) {
      await addPlayer(lab, "fox", "Mei");
      await switchTo(lab, 1);
    },
  });
  await pasteLink(phone, await invite(friend.lab, "a3a4"));
  await phone.press("Not Lion?");
  await phone.page.locator(".chooser").waitFor();
  await playAs(phone, 2);
  await expectText(phone.page.locator("main"), "Not \u2068Mei\u2069?");
  await acceptShown(phone);
  expect(await rowsOf(phone.lab)).toHaveLength(1);
  await switchTo(phone.lab, 1);
  expect(await rowsOf(phone.lab)).toEqual([]);
});

test("a reply that was sent to another player of the phone leads to that player", async () => {
  const [friend, phone] = [await start(), await start()];
  const { id } = await acceptLink(friend.lab, await invite(phone.lab, "a3a4"));
  const reply = await playAndSend(friend.lab, id, "a7a6");
  await switchTo(phone.lab, await addPlayer(phone.lab, "fox", "Mei"));
  await phone.load("");
  await pasteLink(phone, reply);
  await expectText(card(phone), "This link is for Lion");
  await phone.press("Change player");
  await playAs(phone, 1);
  await expectText(card(phone), "has taken up your invitation");
});

test("Friends lists games by whose move it is, and a removed game stays in the score", async () => {
  const friend = await start();
  const phone = await start({
    async prepare(lab) {
      await playByLink(lab, friend.lab, RED_WINS);
      await invite(lab, "a3a4");
      await acceptLink(lab, await invite(friend.lab, "g3g4"));
    },
  });
  await expectText(phone.page.locator('[data-tab="friends"]'), "1 game waiting for you");
  await phone.open("friends");
  await expect.poll(() => groups(phone)).toEqual(["Your move", "Their move", "Finished"]);
  const score = () => phone.page.locator('[data-record="friends"] td').allTextContents();
  expect(await score()).toEqual(["1", "0", "0"]);

  await phone.press("Tidy up");
  await phone.page.locator(".friend-group .round").last().tap();
  await phone.press("Remove");
  await expect.poll(() => groups(phone)).toEqual(["Your move", "Their move"]);
  expect(await score()).toEqual(["1", "0", "0"]);
});
