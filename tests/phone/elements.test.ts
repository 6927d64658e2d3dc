import { expect, test } from "vitest";
import { en } from "../../ui/src/i18n/en/index.ts";
import { LEVELS, reach, reachMove, replay, teaching, touchMove } from "../support/journey.ts";
import { act, actionOf } from "../support/lab.ts";
import { cellsShowing, watchParticles } from "../support/particles.ts";
import {
  expectHealth,
  expectText,
  expectViewDrawn,
  phones,
  watchAnimations,
} from "../support/phone-test.ts";

const start = phones();

/** Plays a level's recorded win up to the first move for which `shows` likes an event. */
async function reachEvent(lab, level, shows) {
  await reach(lab, level);
  let view = await replay(lab, level, 0);
  for (const [count, move] of LEVELS[level - 1].moves.entries()) {
    const turn = await act(lab, view, actionOf(view, move));
    if (count > 0 && turn.script.some((event) => shows(event, view))) {
      await replay(lab, level, count);
      return move;
    }
    view = turn.view;
  }
  throw new Error(`The recorded win of level ${level} never shows that.`);
}

const FIRST_BOSS = 15;
/** The first level whose recorded win lets a fuse burn short. */
const FUSE_LEVEL = 93;
const VINED_FUSE_LEVEL = 98;
const levelWith = (element) => (element === "boss" ? FIRST_BOSS : teaching(element));
const hits = (kind) => (event) => event.hits?.some(({ obstacle }) => obstacle === kind);
const tunnels = ({ ticks = [] }, { burrows }) =>
  ticks.some(({ moves }) => moves.some(({ from }) => burrows.some((hole) => hole.from === from)));

test("a fuse that becomes short throbs, is spoken of, and worries the companion", async () => {
  const isShort = ({ type, short }, before) =>
    type === "burn" && short.length > 0 && !before.hasShortFuse;
  const prepare = (lab) => reachEvent(lab, FUSE_LEVEL, isShort);
  const phone = await start({ prepare });
  const mood = () => phone.page.locator(".companion .actor").getAttribute("data-mood");
  await phone.open("journey");
  expect(await mood()).toBe("calm");
  const animations = await watchAnimations(phone);
  await touchMove(phone, phone.prepared);
  await expectViewDrawn(phone);
  const { fuses, short } = phone.script.find(({ type }) => type === "burn");
  expect((await animations()).filter(({ name }) => name === "throb")).toHaveLength(short.length);
  await expectText(phone.page.getByRole("log"), en.elements.fuseLow(fuses[short[0]]));
  await expect.poll(mood).toBe("worry");
});

test("a vine is cut away over a timer's count, and only there", async () => {
  const phone = await start({ prepare: (lab) => reachMove(lab, VINED_FUSE_LEVEL, 1) });
  await phone.open("journey");
  const cut = await phone.page
    .locator(".layer-vine")
    .evaluateAll((vines) =>
      vines
        .filter((vine) => getComputedStyle(vine).maskImage !== "none")
        .map((vine) => vine.parentElement.dataset.cell),
    );
  const { vines, tiles } = phone.view;
  expect(cut).not.toEqual([]);
  expect(cut.sort()).toEqual(vines.filter((cell) => tiles[cell].fuse).sort());
});

test.each([
  ["egg", hits("egg"), /^fx-shell/],
  ["hive", hits("hive"), /^tile-honey/],
  ["grass", (event) => event.freed?.length, /^hidden-/],
  ["burrow", tunnels, /^fx-/],
  ["stream", (event) => event.type === "drift", /^fx-/],
  ["boss", (event) => event.type === "strike", /^tile-(crate-1|moss|ice|vine)/],
])(
  "a move with the %s is shown, and leaves the board that Rust has",
  async (element, shows, picture) => {
    const phone = await start({ prepare: (lab) => reachEvent(lab, levelWith(element), shows) });
    await phone.open("journey");
    await phone.settled();
    expect(await cellsShowing(phone, "threat")).toEqual(
      [...(phone.view.boss?.threat ?? [])].sort(),
    );
    const thrown = await watchParticles(phone);
    await touchMove(phone, phone.prepared);
    await expectViewDrawn(phone);

    const { grass, animals, burrows, streams, boss, goals } = phone.view;
    const count = (selector) => phone.page.locator(selector).count();
    expect(await thrown()).toContainEqual(expect.stringMatching(picture));
    expect([
      await count(".layer-grass"),
      await count(".hidden-animal"),
      await count(".burrow"),
      await count(".current"),
    ]).toEqual([
      Object.keys(grass).length,
      animals.length,
      2 * burrows.length,
      streams.flat().length,
    ]);
    if (boss) await expectHealth(phone, goals[boss.goal]);
  },
);
