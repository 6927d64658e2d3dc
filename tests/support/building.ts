// Coins and buildings for a test to start from.
import { importAs } from "./family.ts";
import { meetAnimals } from "./journey.ts";

export const zooOf = async (lab) => (await lab.ask({ type: "overview" })).overview.zoo;

/** Imports the player's own backup, after `edit` has changed its profile. */
async function importEdited(lab, edit) {
  const backup = JSON.parse((await lab.ask({ type: "export" })).text);
  edit(backup.profile);
  await importAs(lab, JSON.stringify(backup), { kind: "player", player: 1 });
}

/** Gives the first levels three stars, and so three coins, each. */
export async function earnStarsOn(lab, levels) {
  await importEdited(lab, ({ records }) => {
    for (let level = 1; level <= levels; level++)
      records.journey.levels[level] = { stars: 3, best: 1, skipped: false };
  });
  await meetAnimals(lab);
}

/** Brings in a habitat's things as another device built them, at these prices. */
export function buildElsewhere(lab, habitat, prices) {
  const things = Object.entries(prices).map(([purpose, paid], index) => [
    purpose,
    { paid, look: [1, 0], spot: [1, { across: 25 + 25 * index, depth: 30 + 15 * index }] },
  ]);
  return importEdited(lab, ({ zoo }) => {
    zoo.grounds = { [habitat]: { things: Object.fromEntries(things) } };
  });
}
