import { expect, test } from "vitest";
import { flipUntil } from "../support/flip.ts";
import { against } from "../support/jungle.ts";
import { newGame } from "../support/lab.ts";
import { expectText, phones } from "../support/phone-test.ts";

const start = phones();

/** Red's wolf on d3 has a cat above it, a wolf and a lion beside it, and a leopard near d2. */
const CROWD = { position: "6r/7/7/7/7/3c3/2wWl2/4p2/6T w" };

async function marks(phone) {
  const [prey, hunters, unsafe] = await Promise.all(
    ["prey", "hunter", "unsafe"].map((name) => phone.marked(name)),
  );
  return { prey, hunters, unsafe };
}

const label = (phone, cell) => phone.cell(cell).getAttribute("aria-label");

test("a chosen piece marks and tells whom it can take and who can take it, until it is let go", async () => {
  const phone = await against(start, "rat", CROWD);
  await phone.tap("d3");
  expect(await marks(phone)).toEqual({ prey: ["c3", "d4"], hunters: ["c3", "e3"], unsafe: [] });
  await expectText(
    phone.page.getByRole("log"),
    "Your wolf can take the wolf and cat. The wolf and lion can take your wolf.",
  );
  expect(await label(phone, "d4")).toContain("your wolf can take it");
  expect(await label(phone, "e3")).toContain("can take your wolf");

  await phone.tap("g1");
  expect(await marks(phone)).toEqual({ prey: [], hunters: [], unsafe: [] });
  expect(await phone.page.locator(".dangers *").count()).toBe(0);
  expect(await label(phone, "e3")).not.toContain("take");
});

test("the marks follow a jump and the game's house rules", async () => {
  const game = { position: "7/7/7/7/r6/D2t3/w6/7/7 w", dogBeatsWolf: true };
  const phone = await against(start, "rat", game);
  await phone.tap("a4");
  expect(await marks(phone)).toMatchObject({ prey: ["a3", "a5"], hunters: ["d4"] });
});

test.each([{ markAttacked: true }, { littleOne: true }])(
  "with %j, a square where the piece could be taken is marked too",
  async (settings) => {
    const phone = await against(start, "rat", CROWD, { settings });
    await phone.tap("d3");
    expect(await phone.marked("unsafe")).toEqual(["d2"]);
    expect(await label(phone, "d2")).toContain("within reach of the leopard");
  },
);

test("a puzzle leaves looking ahead to the player", async () => {
  async function prepare(lab) {
    for (let number = 1; ; number++) {
      const { moves } = await newGame(lab, { kind: "puzzle", number });
      const risky = moves.find(({ hunters }) => hunters.length > 0);
      if (risky) return { number, ...risky };
    }
  }
  const phone = await start({ settings: { markAttacked: true }, prepare });
  const { number, from, to } = phone.prepared;
  await phone.load(`#puzzle:${number}`);
  await phone.settled();
  await phone.tap(from);
  expect(await phone.marked("reachable")).toContain(to);
  expect(await phone.marked("unsafe")).toEqual([]);
});

test("Flip Jungle marks the face-up animals that can take the chosen one", async () => {
  const prepare = (lab) => flipUntil(lab, (view) => view.threats.length && view.faceDown.length);
  const phone = await start({ settings: { markAttacked: true }, prepare });
  await phone.load("#flipGame:friend");
  await phone.settled();
  const { threats, attacked } = phone.view;
  expect(await phone.page.locator(".sprite.attacked:not([hidden])").count()).toBe(attacked.length);
  await phone.tap(threats[0].to);
  const hunters = threats.filter(({ to }) => to === threats[0].to).map(({ from }) => from);
  expect(await phone.marked("hunter")).toEqual(hunters.sort());
});
