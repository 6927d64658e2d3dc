import { expect, test } from "vitest";
import { addPlayer, answerSum, cardOf, playAs, switchTo, tapFace } from "../support/family.ts";
import { viewIn } from "../support/lab.ts";
import { expectText, expectViewDrawn, freeze, phones } from "../support/phone-test.ts";

const start = phones();

const withMei = (lab) => addPlayer(lab, "fox", "Mei");
const shown = (phone, selector) => phone.page.locator(selector).count();
const familyOf = async (phone) => (await phone.lab.ask({ type: "overview" })).overview.family;

async function editPlayer(phone, row) {
  await phone.page.locator(".player-rows .row").nth(row).tap();
  await phone.page.locator(".player-form").waitFor();
}

test("someone alone meets no chooser, and with a second player every launch asks", async () => {
  const phone = await start();
  await phone.relaunch();
  expect([await shown(phone, ".home"), await shown(phone, ".portrait-name")]).toEqual([1, 0]);

  await tapFace(phone);
  await phone.press("Add a player");
  expect(await phone.page.getByRole("radio", { name: "Lion" }).count()).toBe(0);
  await phone.page.getByRole("radio", { name: "Owl" }).tap();
  await phone.press("Add");
  await expectText(cardOf(phone.page, 2), "OwlLevel 1");

  await phone.relaunch();
  await expectText(phone.page.locator("h1"), "Who is playing?");
  expect(await shown(phone, ".tab-bar, .header .button")).toBe(0);
  await phone.press("Add a player");
  await phone.press("Back");
  await playAs(phone, 2);
  await expectText(phone.page.locator(".portrait-name"), "Owl");
  // A web view that the system killed comes back without asking again.
  await phone.load();
  await expectText(phone.page.locator(".portrait-name"), "Owl");
});

test("an address opens after the chooser, and only for the player who left it", async () => {
  const phone = await start({ prepare: withMei });
  await phone.relaunch("#games/classic");
  await playAs(phone, 1);
  await expect.poll(() => phone.screen()).toBe("classic");
  await phone.relaunch("#games/classic");
  await playAs(phone, 2);
  expect([await phone.screen(), phone.fragment]).toEqual(["home", ""]);
});

test("a switch changes the language, and keeps the sound as it is", async () => {
  const phone = await start({
    settings: { sound: false },
    async prepare(lab) {
      await switchTo(lab, await withMei(lab));
      await lab.changeSettings({ language: "zh" });
      await switchTo(lab, 1);
    },
  });
  await playAs(phone, 2);
  await expectText(phone.page.locator("h1"), "百兽园");
  await phone.press("设置");
  expect(await phone.page.getByRole("switch", { name: "音效" }).isChecked()).toBe(false);
});

test("a switch in mid-cascade or while the computer thinks loses nothing", async () => {
  const phone = await start({
    pace: 1,
    async prepare(lab) {
      await withMei(lab);
      await lab.playJungle({ opponent: { level: "elephant", side: "red" } });
    },
  });
  await phone.open("classic");
  await phone.settled();
  await freeze(phone);
  await phone.swipe(phone.view.swaps[0]);
  await phone.answered();
  const moved = phone.view;
  await phone.page.keyboard.press("Escape");
  await phone.page.keyboard.press("Escape");
  await freeze(phone, false);
  await playAs(phone, 2);
  expect((await phone.lab.ask({ type: "overview" })).overview.inProgress).toEqual([]);
  await playAs(phone, 1);
  await phone.open("classic");
  await expectViewDrawn(phone);
  expect([phone.view, moved.movesPlayed]).toEqual([moved, 1]);

  await phone.load("#jungleGame:computer");
  await expect.poll(() => phone.asked("think").length).toBeGreaterThan(0);
  await phone.page.keyboard.press("Escape");
  await playAs(phone, 2);
  await expect(viewIn(phone.lab, "jungle", "computer")).rejects.toThrow("noGame");
  await playAs(phone, 1);
  await phone.load("#jungleGame:computer");
  await expect.poll(() => phone.view.history?.length).toBe(1);
});

test("a name stays text, and one that is too long is kept for mending", async () => {
  const phone = await start();
  await phone.press("Settings");
  await editPlayer(phone, 0);
  const box = phone.page.getByRole("textbox");
  await box.fill("🇨🇳".repeat(25));
  await phone.press("Save");
  await expectText(phone.page.locator(".paste-fault"), "up to 24 characters");
  expect(await box.inputValue()).toBe("🇨🇳".repeat(25));

  const name = "<img src=x> مريم &amp;";
  await box.fill(` ${name} `);
  await phone.press("Save");
  await phone.page.locator(".player-rows").waitFor();
  await phone.press("Back");
  expect(await phone.page.locator(".portrait bdi").textContent()).toBe(name);
  expect(await phone.page.locator(".portrait bdi").getAttribute("translate")).toBe("no");
});

test("a removal needs the right answer, and can be undone", async () => {
  const phone = await start({
    async prepare(lab) {
      await switchTo(lab, await withMei(lab));
      await lab.playUntil("arcade", 1, (view) => view.movesPlayed === 2);
    },
  });
  await phone.open("arcade");
  await phone.press("Settings");
  await editPlayer(phone, 1);
  await phone.press("Remove this player");
  await expectText(phone.dialog, "for 30 days");
  for (const _ of [1, 2, 3]) await answerSum(phone.page, 1);
  await phone.dialog.waitFor({ state: "detached" });
  expect((await familyOf(phone)).players).toHaveLength(2);

  await phone.press("Remove this player");
  await answerSum(phone.page);
  await expectText(phone.page.locator(".removed-player"), "30 days left");
  expect(phone.fragment).toBe("#settings");
  await phone.relaunch();
  await phone.press("Settings");
  await phone.page.getByRole("button", { name: /^Bring back/ }).tap();
  await expect.poll(() => shown(phone, ".player-rows .row")).toBe(2);
  await phone.press("Back");
  await playAs(phone, 2);
  expect((await viewIn(phone.lab, "match3", "arcade")).movesPlayed).toBe(2);
});

test("for a little one, settings, new players and sharing ask for a grown-up", async () => {
  const phone = await start({
    time: "2027-03-17T12:00",
    prepare: (lab) => lab.playDay("2027-03-17", 0),
  });
  await phone.press("Settings");
  await editPlayer(phone, 0);
  await phone.page.getByRole("switch", { name: /Little one/ }).tap();
  await phone.press("Save");
  await expectText(phone.page.locator(".player-rows"), "Little one");
  await phone.press("Back");

  await phone.press("Settings");
  await phone.press("Cancel");
  expect(await phone.screen()).toBe("home");
  for (const place of ["#settings", "#player", "#player:1"]) {
    await phone.load(place);
    await phone.page.locator(".keypad").waitFor();
    expect(await shown(phone, "input, .player-rows")).toBe(0);
  }
  const [tens, units] = (await phone.page.locator("[data-sum]").textContent()).match(/\d+/g);
  await phone.page.keyboard.type("9");
  await phone.page.keyboard.press("Backspace");
  await phone.page.keyboard.type(`${tens * units}`);
  await phone.page.locator(".player-form").waitFor();

  await phone.load("#daily");
  await phone.press("Copy result");
  await answerSum(phone.page);
  await expectText(phone.page.locator(".today"), "Copied");
});

test("a little one who taps a grown-up's face is asked too, and the grown-up only once", async () => {
  const phone = await start({ prepare: (lab) => addPlayer(lab, "chick", "", true) });
  for (const _ of [1, 2]) {
    await playAs(phone, 1);
    await phone.press("Settings");
    await answerSum(phone.page);
    await phone.page.locator(".player-rows").waitFor();
    await phone.press("Back");
    await phone.press("Settings");
    await phone.page.locator(".player-rows").waitFor();
    await phone.press("Back");
    await playAs(phone, 2);
  }
  await phone.press("Settings");
  expect(await phone.dialog.locator("h2").textContent()).toBe("For grown-ups");
});

test("an import asks whose a stranger's backup is, and knows them the next time", async () => {
  const other = await start({
    prepare: (lab) => lab.playUntil("arcade", 1, (view) => view.movesPlayed === 2),
  });
  const phone = await start({
    prepare: (lab) => lab.playUntil("classic", 1, (view) => view.movesPlayed === 1),
  });
  phone.file = Buffer.from((await other.lab.ask({ type: "export" })).text);
  await phone.press("Settings");
  await phone.press("Import");
  await phone.dialog.waitFor();
  await phone.press("Import");
  await expectText(phone.dialog, "Say whose progress it is first.");
  await phone.dialog.getByRole("radio", { name: "New player" }).tap();
  await expectText(phone.dialog, "join as a new player");
  await phone.press("Import");
  await expectText(phone.page.locator(".player-rows"), "Fox");
  await expect(viewIn(phone.lab, "match3", "arcade")).rejects.toThrow("noGame");

  await phone.press("Import");
  await expectText(phone.dialog, "Fox already has all of this.");
  await phone.press("Close");
  await phone.press("Export");
  await expect.poll(() => JSON.parse(phone.file).profiles?.length).toBe(2);
  await phone.page.getByRole("radio", { name: "Only Lion" }).tap();
  await phone.press("Export");
  await expect.poll(() => JSON.parse(phone.file).profile?.games.match3.classic).toBeDefined();
});

test("the daily board has the family's scores, and nobody spends another's attempt", async () => {
  const phone = await start({
    time: "2027-03-17T12:00",
    async prepare(lab) {
      await withMei(lab);
      return lab.playDay("2027-03-17", 0);
    },
  });
  const table = `Lion${phone.prepared.score.toLocaleString("en")}MeiNot yet`;
  await phone.relaunch();
  await expectText(phone.page.locator(".family-scores"), table);
  await playAs(phone, 2);
  await phone.load("#daily");
  await expectText(phone.page.locator(".family-scores"), table);
  await phone.press("Play");
  await expect.poll(() => phone.view?.daily?.counts).toBe(true);
});

test("two of the family sit down to Jungle, are named in its review, and each has the result", async () => {
  const phone = await start({ prepare: withMei });
  await phone.open("friend");
  await phone.dialog.getByRole("group", { name: "Blue" }).getByRole("radio", { name: "Mei" }).tap();
  await phone.press("Start");
  await expectText(phone.page.locator(".player.blue"), "Mei");
  await phone.swipe({ from: "a3", to: "a4" });
  await phone.settled();
  await phone.press("More");
  await phone.press("Resign");
  await phone.press("Lion resigns");
  await expectText(phone.dialog.locator("h2"), "Mei");
  await expectText(phone.page.locator('[data-figure="between"]'), "0 : 1");
  await phone.press("Review");
  await expectText(phone.page.locator(".review-coach .bubble-heading"), "Move 1, Lion");

  await phone.relaunch();
  await playAs(phone, 2);
  await phone.open("records");
  await expectText(phone.page.locator('[data-record="duels"] tbody'), "LionJungle100");
});
