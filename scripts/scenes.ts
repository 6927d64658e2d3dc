// The README's pictures. `prepare` talks to Rust before the page loads, and `pose` plays the app.
import { join } from "node:path";
import sharp from "sharp";
import { launchBrowser } from "../tests/support/browser.ts";
import { furnish } from "../tests/support/habitats.ts";
import { LEVELS, meetAnimals, reach, replay, touchMove } from "../tests/support/journey.ts";
import { Phone, TEST_PACE } from "../tests/support/phone.ts";
import { forkReady, openTrails, walkUntil } from "../tests/support/trail.ts";
import { film } from "./film.ts";

const PHONE = { width: 390, height: 780, pace: TEST_PACE };
const FILMED_LEVEL = 45;

export const SCENES = {
  home: {
    async prepare(lab) {
      await reach(lab, 23);
      await lab.playUntil("classic", 7, (view) => view.result);
      await lab.playUntil("arcade", 7, (view) => view.movesPlayed === 20);
      await meetAnimals(lab);
      await furnish(lab, "meadow");
    },
  },
  trail: {
    async prepare(lab) {
      await openTrails(lab);
      await walkUntil(lab, ({ stopsPassed, phase }) => stopsPassed === 2 && phase.ways);
    },
    async pose(phone) {
      await phone.tapDoor("trails");
      await forkReady(phone);
    },
  },
  boss: {
    prepare: (lab) => reachBiggestMove(lab, FILMED_LEVEL),
    pose: (phone) => phone.open("journey"),
    act: (phone) => touchMove(phone, phone.prepared),
  },
  zoo: {
    async prepare(lab) {
      await reach(lab, 15);
      await meetAnimals(lab);
      await furnish(lab, "meadow");
    },
    pose: (phone) => phone.open("zoo"),
  },
  review: {
    prepare: (lab) => lab.playUntil("classic", 7, ({ movesLeft }) => movesLeft === 1),
    async pose(phone) {
      await phone.open("classic");
      await phone.play(phone.view.swaps[0]);
      await phone.dialog.waitFor();
      await phone.press("Review");
      await phone.page.locator(".timeline").waitFor();
    },
  },
  jungle: {
    settings: { language: "zh" },
    prepare: (lab) =>
      lab.playJungle({
        moves:
          "g3g4 a7a6 g1g2 a6b6 g4f4 g7g6 a3a4 a9a8 g2g3 a8a7 c3d3 e7d7 g3g4 a7a6 a1a2 g9g8 d3d4 f8e8 a2a3 d7d6",
      }),
    async pose(phone) {
      await phone.open("friend");
      await phone.tap("d4");
    },
  },
};

/** Plays a level's recorded win as far as its best-scoring move but the last, and gives that move. */
async function reachBiggestMove(lab, level) {
  const { moves } = LEVELS[level - 1];
  await reach(lab, level);
  const scores = [];
  for (const played of moves.keys()) scores.push((await replay(lab, level, played)).score);
  const gains = scores.slice(1).map((score, played) => score - scores[played]);
  // Before the first move, the goal card covers the board.
  const biggest = gains.indexOf(Math.max(...gains.slice(1)), 1);
  await replay(lab, level, biggest);
  return moves[biggest];
}

/** Writes each scene to a folder: as a film if it has an `act`, and otherwise as a still. */
export async function photograph(names, folder) {
  const browser = await launchBrowser();
  try {
    for (const name of names) {
      const { settings, prepare, pose, act } = SCENES[name];
      const phone = await Phone.start(browser, {
        ...PHONE,
        deviceScaleFactor: act ? 1 : 2,
        settings: { language: "en", hints: false, ...settings },
        prepare,
      });
      await pose?.(phone);
      // Long enough for the backdrop's pictures to load, and for it to be painted.
      await phone.page.waitForTimeout(3000);
      await phone.finishAnimations();
      const picture = act
        ? await film(phone, () => act(phone))
        : sharp(await phone.page.screenshot()).webp({ quality: 80 });
      await picture.toFile(join(folder, `${name}.webp`));
      await phone.close();
    }
  } finally {
    await browser.close();
  }
}
