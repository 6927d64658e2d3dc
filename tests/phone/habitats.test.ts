import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { answerSum } from "../support/family.ts";
import { bringToRest, furnish, PURPOSES, settleIn, usersOf } from "../support/habitats.ts";
import { reach } from "../support/journey.ts";
import { expectText, phones, watchAnimations } from "../support/phone-test.ts";

const start = phones();
const thing = (phone, purpose) => phone.page.locator(`[data-piece="${purpose}"]`);
const placeOf = (phone) => phone.page.locator("[data-place]").getAttribute("data-place");

async function withMeadow(lab, purposes = PURPOSES) {
  await settleIn(lab);
  await furnish(lab, "meadow", purposes);
}

async function visit(phone, habitat) {
  await phone.load(`#zoo:${habitat}`);
  await phone.page.locator("[data-animal]").first().waitFor();
}

function picturesIn(phone, selector) {
  return phone.page
    .locator(selector)
    .evaluateAll((all) => all.map(({ src }) => src.match(/([\w-]+)\.webp/)[1]).sort());
}

test("each thing of a finished habitat has an animal of its own, and all are at rest in ten seconds", async () => {
  const phone = await start({ pace: 0, prepare: withMeadow });
  await visit(phone, "meadow");
  await phone.page.locator(".steps").first().waitFor();
  expect(await bringToRest(phone)).toBeLessThan(10_000);
  const users = await usersOf(phone);
  expect(Object.keys(users).sort()).toEqual([...PURPOSES].sort());
  expect(new Set(Object.values(users)).size).toBe(5);

  // Playwright refuses to tap what something else covers.
  for (const animal of await phone.page.locator("[data-animal]").all())
    await animal.tap({ trial: true });
});

test("only transform and opacity are animated, on the way and at the things", async () => {
  const phone = await start({ pace: 0, prepare: withMeadow });
  await visit(phone, "meadow");
  const animated = () =>
    phone.page.evaluate(() =>
      document
        .querySelector(".habitat-life")
        .getAnimations({ subtree: true })
        .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys)),
    );
  const keys = await animated();
  await phone.finishAnimations();
  await phone.page.locator(".ripples").waitFor({ state: "attached" });
  const timing = ["offset", "computedOffset", "easing", "composite"];
  const properties = [...keys, ...(await animated())].filter((key) => !timing.includes(key));
  expect(new Set(properties)).toEqual(new Set(["transform", "opacity"]));
});

test("a tap on a thing sends another animal, which faces the way that it goes", async () => {
  const phone = await start({ pace: 0, prepare: (lab) => withMeadow(lab, ["drink"]) });
  await visit(phone, "meadow");
  await bringToRest(phone);
  const before = await usersOf(phone);
  const poses = () =>
    phone.page.locator(".resident").evaluateAll((all) =>
      all.map((each) => ({
        x: new DOMMatrix(each.style.transform).m41,
        facesRight: new DOMMatrix(each.querySelector(".posed").style.transform).m11 < 0,
        walks: each.querySelector(".steps") !== null,
      })),
    );
  const stood = await poses();

  await thing(phone, "drink").press("Enter");
  const walkers = (await poses())
    .map((pose, index) => ({ ...pose, from: stood[index].x }))
    .filter(({ walks }) => walks);
  expect(walkers.length).toBeGreaterThan(0);
  for (const { x, from, facesRight } of walkers) expect(facesRight).toBe(x > from);

  await bringToRest(phone);
  expect((await usersOf(phone)).drink).toMatch(/^zoo-/);
  expect(await usersOf(phone)).not.toEqual(before);
});

test("with reduced motion the animals are at their things at once, and nothing moves", async () => {
  const phone = await start({ pace: 0, settings: { reducedMotion: "on" }, prepare: withMeadow });
  await visit(phone, "meadow");
  expect(Object.keys(await usersOf(phone))).toHaveLength(5);
  await thing(phone, "play").press("Enter");
  expect(Object.keys(await usersOf(phone))).toHaveLength(5);
  const moving = await phone.page
    .locator(".habitat-life")
    .evaluate((life) => life.getAnimations({ subtree: true }).length);
  expect(moving).toBe(0);
});

test("a habitat's last thing lands in dust and light, is tried by an animal, and goes on Home", async () => {
  const phone = await start({
    pace: 0,
    async prepare(lab) {
      await withMeadow(lab, PURPOSES.slice(0, -1));
      await furnish(lab, "lake", ["drink"]);
    },
  });
  expect(await placeOf(phone)).toBe("home-lake");
  await visit(phone, "meadow");
  await bringToRest(phone);
  await phone.page.locator('[data-animal="rabbit"]').press("Enter");
  const animations = await watchAnimations(phone);

  // The reply to this tells the page of the new thing.
  await furnish(phone.lab, "meadow", ["play"]);
  await phone.page.getByRole("button", { name: "Take along" }).press("Enter");
  await thing(phone, "play").waitFor();
  expect(await bringToRest(phone)).toBeLessThan(10_000);
  expect((await animations()).map(({ name }) => name)).toEqual(
    expect.arrayContaining(["thing-lands", "dust-rolls", "habitat-shines", "is-sprung"]),
  );
  expect((await usersOf(phone)).play).toMatch(/^zoo-/);

  await phone.relaunch();
  expect(await placeOf(phone)).toBe("home-meadow");
});

test("what is built in the harbour's water stands on a raft, unless it floats as a ball does", async () => {
  const phone = await start({
    prepare: (lab) => settleIn(lab).then(() => furnish(lab, "harbour")),
  });
  await visit(phone, "harbour");
  // Only the things are asked: an animal has a raft too, while its walk crosses the water.
  const under = (purpose) =>
    picturesIn(phone, `.fixture:has([data-piece="${purpose}"]) .footing img`);
  const raft = ["footing-raft"];
  expect(await Promise.all(PURPOSES.map(under))).toEqual([raft, raft, raft, raft, []]);
});

test("Home shows the region's habitat until something is built, and then what was built", async () => {
  const phone = await start({ pace: 0, prepare: (lab) => reach(lab, 23) });
  await expect.poll(() => picturesIn(phone, ".park .posed img")).toContain("zoo-penguin");
  expect(await placeOf(phone)).toBe("home-lake");

  await furnish(phone.lab, "meadow", ["drink", "shelter"]);
  await phone.relaunch();
  await expect
    .poll(() => picturesIn(phone, ".park .fixture-face > img"))
    .toEqual(["thing-mushroomHouse", "thing-pond"]);
  expect(await placeOf(phone)).toBe("home-meadow");
  expect(await bringToRest(phone)).toBeLessThan(10_000);
  expect(Object.keys(await usersOf(phone)).sort()).toEqual(["drink", "shelter"]);
});

test("a habitat is saved as a PNG that shows what was built, and the same file is shared", async () => {
  const phone = await start({ prepare: settleIn });
  async function photograph() {
    await visit(phone, "meadow");
    await phone.press("Share a picture");
    await phone.dialog.getByRole("img", { name: "A picture of Meadow" }).waitFor();
    await phone.press("Save");
    await expectText(phone.dialog, "Picture saved.");
    return PNG.sync.read(phone.file);
  }
  /** The mushroom house's cap is red, and nothing else in the meadow's upper half is. */
  function reds({ data }) {
    let count = 0;
    for (let at = 0; at < data.length / 2; at += 4)
      if (data[at] > 200 && data[at + 1] < 110 && data[at + 2] < 110) count += 1;
    return count;
  }

  const bare = await photograph();
  expect([bare.width, bare.height]).toEqual([1080, 1440]);
  await furnish(phone.lab, "meadow", ["drink", "shelter"]);
  expect(reds(await photograph()) - reds(bare)).toBeGreaterThan(10_000);

  await phone.press("Share");
  await phone.page.waitForFunction(() => window.shell.pictures.length > 0);
  const [{ name, base64 }] = await phone.page.evaluate(() => window.shell.pictures);
  expect(name).toBe("menagerie-meadow.png");
  expect(Buffer.from(base64, "base64").equals(phone.file)).toBe(true);
});

test("a little one needs a grown-up before a picture can leave the device", async () => {
  const phone = await start({ prepare: settleIn });
  await phone.lab.changeSettings({ littleOne: true });
  await visit(phone, "meadow");
  await phone.press("Share a picture");
  await phone.page.locator("[data-sum]").waitFor();
  expect(await phone.page.locator(".postcard").count()).toBe(0);
  await answerSum(phone.page);
  await phone.page.locator(".postcard").waitFor();
});
