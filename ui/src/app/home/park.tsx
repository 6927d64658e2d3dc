import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { habitats } from "../../games/zoo/residents";
import { screenShown } from "../../kit/load-image";
import { useScene } from "../../kit/scenery/canvas";
import { PLACES } from "../../kit/scenery/places";
import { prop } from "../../kit/scenery/things";
import { site } from "../../platform";
import type { Habitat } from "../../protocol";
import { overview } from "../../state/overview";

/** The land is drawn up by this much, so that all that was built stands above Home's buttons. */
const SQUEEZE = 0.68;
/** The zoo's gate stands at the back of every habitat that has land there. */
const GATE = prop("gate", 0.5, 0.05, 150);
const SEAS: Habitat[] = ["harbour", "coast"];

const life = signal<typeof import("./park-life") | null>(null);

/** Fetches the things and animals, which Home's first paint does without. */
export async function loadParkLife(): Promise<void> {
  // Without them the park is still a backdrop, and the next visit to Home tries again.
  life.value ??= await import("./park-life").catch(() => null);
}

function habitatOnShow(): Habitat {
  const { zoo, journey } = overview.value;
  return (
    zoo.grounds.filter(({ built }) => built.length > 0).pop()?.habitat ??
    habitats.value[journey.region] ??
    "meadow"
  );
}

/** The player's own zoo: the habitat that they last built in, or else that of their region. */
export function Park(): VNode | null {
  const habitat = habitatOnShow();
  const layers = SEAS.includes(habitat) ? PLACES[habitat] : [...PLACES[habitat], GATE];
  useScene({ place: `home-${habitat}`, layers, squeeze: SQUEEZE });
  useEffect(() => void (site ? screenShown().then(loadParkLife) : loadParkLife()), []);
  const ParkLife = life.value?.ParkLife;
  return ParkLife ? <ParkLife habitat={habitat} squeeze={SQUEEZE} /> : null;
}
