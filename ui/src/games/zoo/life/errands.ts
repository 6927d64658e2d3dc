// Which animal uses which thing. It is only for show, so it is not saved.
import { seeded } from "../../../kit/scenery/scene";
import type { Habitat, Purpose } from "../../../protocol";
import type { Dweller } from "./cast";
import type { Fixture } from "./fixtures";

/** The id of the animal at each thing. */
export type Errands = Partial<Record<Purpose, string>>;

/** Where each habitat's animals were last seen, for the next visit and for a shared picture. */
export const lastSeen = new Map<Habitat, Errands>();

/** It is seeded, so that the same taps from a launch always send the same animals. */
const random = seeded(0);

/** An animal of this size leaves seats and doorways to smaller ones, if there are any. */
const HEAVY = 116;

export function canUse(
  { isShadow, keeps }: Dweller,
  { purpose, isInWater, look }: Fixture,
): boolean {
  if (isShadow || purpose === null || keeps === "home") return false;
  if (keeps !== "water") return true;
  return isInWater && purpose !== "climb" && !look.seat;
}

/** The animal with the least against it, and any of those that tie. */
function likeliest(
  dwellers: Dweller[],
  against: (dweller: Dweller) => number,
): Dweller | undefined {
  const scored = dwellers.map((dweller) => ({ dweller, score: against(dweller) + random() }));
  return scored.sort((one, other) => one.score - other.score)[0]?.dweller;
}

function clumsiness({ size }: Dweller, { look }: Fixture): number {
  return look.seat && size >= HEAVY ? 1.5 : 0;
}

/** Gives each thing an animal while there are any, and if it can, not the one that it had before. */
export function shareOut(cast: Dweller[], fixtures: Fixture[], before: Errands = {}): Errands {
  const errands: Errands = {};
  const ableFor = (fixture: Fixture): Dweller[] =>
    cast.filter(
      (dweller) => canUse(dweller, fixture) && !Object.values(errands).includes(dweller.id),
    );
  // What few can use is given out first, and what stood idle before what did not.
  const urgency = (fixture: Fixture): number =>
    ableFor(fixture).length -
    (fixture.look.seat ? 0.4 : 0) +
    (fixture.purpose && before[fixture.purpose] ? 0.5 : 0) +
    random() * 0.4;
  const queue = fixtures.map((fixture) => ({ fixture, place: urgency(fixture) }));
  for (const { fixture } of queue.sort((one, other) => one.place - other.place)) {
    const { purpose } = fixture;
    if (!purpose) continue;
    const user = likeliest(
      ableFor(fixture),
      (dweller) => clumsiness(dweller, fixture) + (before[purpose] === dweller.id ? 2 : 0),
    );
    if (user) errands[purpose] = user.id;
  }
  return errands;
}

/** Sends another animal to a thing if one can go. Whoever was there takes its place. */
export function sendTo(
  purpose: Purpose,
  errands: Errands,
  cast: Dweller[],
  fixtures: Fixture[],
): Errands {
  const fixture = fixtures.find((each) => each.purpose === purpose);
  if (!fixture) return errands;
  const thingOf = ({ id }: Dweller): Fixture | undefined =>
    fixtures.find((each) => each.purpose && errands[each.purpose] === id);
  const sent = likeliest(
    cast.filter((dweller) => canUse(dweller, fixture)),
    (dweller) => (errands[purpose] === dweller.id ? 3 : thingOf(dweller) ? 1 : 0),
  );
  if (!sent) return errands;
  const left = thingOf(sent)?.purpose;
  return { ...errands, ...(left && { [left]: errands[purpose] }), [purpose]: sent.id };
}
