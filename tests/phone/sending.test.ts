// How a link leaves a phone, and how the system hands one to it.
import { expect, test } from "vitest";
import { addPlayer, answerSum, playAs } from "../support/family.ts";
import { acceptShown } from "../support/friends.ts";
import { invite } from "../support/jungle-link.ts";
import { newGame } from "../support/lab.ts";
import { expectText, phones } from "../support/phone-test.ts";
import { scan } from "../support/qr-code.ts";

const start = phones();

const MESSAGE = "Play Jungle with me! The whole game is in this link.";
/** The longest address, its #, and the longest fragment. */
const MOST_CHARACTERS = 400 + 1 + 2500;

const card = (phone) => phone.page.locator(".link-card");
const arrival = (phone) => phone.page.locator(".arrival-card");
const lastLink = async (phone) => (await phone.lab.ask(phone.asked("send").at(-1))).link;

/** A phone on the board of an invitation that has yet to be sent. */
async function inviting(device = {}, prepare = undefined) {
  const phone = await start({ ...device, prepare });
  const options = { jumps: "sideways", noChasing: false, faceToFace: false };
  const { id } = await newGame(phone.lab, { kind: "jungleInvitation", options, side: "blue" });
  await phone.load(`#friends/jungleLink:${id}`);
  return phone;
}

/** Changes Rust's answer to `send`, for a link that would take hours of play to make. */
function answerSendWith(phone, reply) {
  const answer = phone.answer.bind(phone);
  phone.answer = (command, args) =>
    args?.request?.type === "send" ? { ...reply, notices: [] } : answer(command, args);
}

async function scanScreen(phone) {
  await phone.page.locator(".qr-code path[d]").last().waitFor();
  await phone.finishAnimations();
  return scan(await phone.page.screenshot());
}

test("the QR code, Share and Copy all carry the link that Rust wrote", async () => {
  const phone = await inviting();
  await phone.press("Send invitation");
  const scanned = await scanScreen(phone);
  const link = await lastLink(phone);
  expect(link).toMatch(/^menagerie:\/\/play#link1/);
  expect(scanned).toBe(link);
  await expectText(card(phone), "This link opens only with the Menagerie app.");

  await phone.press("Share");
  expect(await phone.shared()).toEqual([`${MESSAGE}\n${link}`]);
  await phone.page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void Object.assign(window, { copied: text });
  });
  await phone.press("Copy");
  await expectText(card(phone), "Copied");
  expect(await phone.page.evaluate(() => window.copied)).toBe(`${MESSAGE}\n${link}`);
  expect(await phone.dialog.getByRole("alert").count()).toBe(0);
});

test.each([
  [500, "as it is shown", false],
  [MOST_CHARACTERS, "once it is enlarged", true],
])("the code of a link of %i characters is read %s", async (length, _, enlarges) => {
  const phone = await inviting({ deviceScaleFactor: 2 });
  const noise = Array.from({ length }, (_, index) => ((index ** 2 % 1009) % 36).toString(36));
  const link = `https://example.org/#link1${noise.join("")}`.slice(0, length);
  answerSendWith(phone, { ok: { type: "link", link } });
  await phone.press("Send invitation");
  await expectText(card(phone), "needs no app and no account");
  if (enlarges) await phone.press("Enlarge the QR code");
  expect(await scanScreen(phone)).toBe(link);

  await phone.page.keyboard.press("Escape");
  await expect.poll(() => phone.dialog.count()).toBe(enlarges ? 1 : 0);
});

test("a link that cannot be copied is shown, and one that is too long is explained", async () => {
  const phone = await inviting();
  await phone.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
  });
  await phone.press("Send invitation");
  await card(phone).waitFor();
  await phone.press("Copy");
  expect(await phone.dialog.getByRole("textbox").inputValue()).toBe(await lastLink(phone));
  await phone.press("Close");

  answerSendWith(phone, { error: { code: "linkTooLong" } });
  await phone.press("Show link");
  await expectText(phone.dialog, "too long to fit in a link");
});

test("a newcomer sees the name that is sent, and the link on the card takes the one that they choose", async () => {
  const phone = await inviting();
  await phone.press("Send invitation");
  await expectText(card(phone), "Sent asLion");
  await phone.press("Add name");
  await phone.page.getByRole("textbox").fill("Mei");
  await phone.press("Save");
  await phone.page.getByRole("textbox").waitFor({ state: "detached" });
  await expectText(card(phone), "Sent asMei");
  const today = { date: "2027-03-17", utcOffset: 0 };
  const { preview } = await phone.lab.ask({ type: "readLink", text: await lastLink(phone), today });
  expect(preview.sender.name).toBe("Mei");
});

test("for a little one, nothing is sent until a grown-up has answered", async () => {
  const details = { face: "chick", name: "", littleOne: true };
  const phone = await inviting({}, (lab) =>
    lab.ask({ type: "changeFamily", change: { kind: "edit", player: 1, details } }),
  );
  await phone.press("Send invitation");
  await phone.press("Cancel");
  expect(phone.asked("send")).toEqual([]);
  await phone.press("Send invitation");
  await answerSum(phone.page);
  await card(phone).waitFor();
  await phone.press("Share");
  expect(await phone.shared()).toHaveLength(1);
});

test("a link that starts the app is offered until it is answered, and then not again", async () => {
  const [host, phone] = [await start(), await start()];
  phone.link = await invite(host.lab, "a3a4");
  await phone.relaunch();
  await expectText(arrival(phone), "invites you to Jungle");
  await phone.page.reload();
  await expectText(arrival(phone), "invites you to Jungle");

  await phone.press("Not now");
  await expect.poll(() => phone.fragment).toBe("#friends");
  await phone.page.reload();
  await expect.poll(() => phone.screen()).toBe("friends");
});

test("a link that reaches the running app takes the place of an open sheet", async () => {
  const [host, phone] = [await start(), await inviting()];
  await phone.press("Send invitation");
  await card(phone).waitFor();
  await phone.followLink(await invite(host.lab, "a3a4"));
  await arrival(phone).waitFor();
  expect(await phone.dialog.count()).toBe(0);
  await acceptShown(phone);
  expect(await phone.screen()).toBe("jungleLink");
});

test("a link that starts a shared device waits for the chooser", async () => {
  const [host, phone] = [await start(), await start({ prepare: (lab) => addPlayer(lab, "fox") })];
  phone.link = await invite(host.lab, "a3a4");
  await phone.relaunch();
  await playAs(phone, 2);
  await expectText(arrival(phone), "invites you to Jungle");
});

test("Paste opens the link on the clipboard, or says that there was nothing", async () => {
  const [host, phone] = [await start(), await start()];
  await phone.open("friends");
  await phone.press("Open a link");
  await phone.press("Paste");
  await expectText(phone.dialog, "Nothing was pasted.");
  const message = `${MESSAGE}\n${await invite(host.lab, "a3a4")}`;
  await phone.page.evaluate(
    (clipboard) => void Object.assign(window.shell, { clipboard }),
    message,
  );
  await phone.press("Paste");
  await expectText(arrival(phone), "invites you to Jungle");
});
