// Habitats with things built in them, and what can be read of their life.
import { meetAnimals, reach } from "./journey.ts";

const SPOTS = {
  drink: { across: 30, depth: 46 },
  shelter: { across: 72, depth: 20 },
  eat: { across: 22, depth: 18 },
  climb: { across: 78, depth: 50 },
  play: { across: 44, depth: 74 },
};
export const PURPOSES = Object.keys(SPOTS);

/** Opens the first three habitats, and earns enough to finish one. */
export async function settleIn(lab) {
  await reach(lab, 46);
  await meetAnimals(lab);
}

export async function furnish(lab, habitat, purposes = PURPOSES) {
  for (const purpose of purposes) {
    const change = { type: "build", purpose, choice: 0, spot: SPOTS[purpose] };
    await lab.ask({ type: "change", change: { kind: "editGrounds", habitat, edit: change } });
  }
}

/**
 * Winds every animation on from one's end to the next, until none is left. Returns how far they
 * were wound in milliseconds, which on a phone of pace 0 is how long they would have taken.
 */
export function bringToRest(phone) {
  return phone.page.evaluate(async () => {
    const left = ({ effect, currentTime }) => effect.getComputedTiming().endTime - currentTime;
    for (let total = 0; ; ) {
      // An end is reported in one frame, and what it starts may start another in the next.
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
      const running = document.getAnimations().filter((animation) => left(animation) > 0);
      if (running.length === 0) return total;
      const step = Math.max(250, Math.min(...running.map(left)));
      for (const animation of running) {
        if (left(animation) <= step) animation.finish();
        else animation.currentTime = Number(animation.currentTime) + step;
      }
      total += step;
    }
  });
}

/** The picture of the animal at each thing, such as { drink: "zoo-duck" }. */
export async function usersOf(phone) {
  const pairs = await phone.page
    .locator("[data-uses]")
    .evaluateAll((all) =>
      all.map((each) => [
        each.dataset.uses,
        each.querySelector("img").src.match(/([\w-]+)\.webp/)[1],
      ]),
    );
  return Object.fromEntries(pairs);
}
