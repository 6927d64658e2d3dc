import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { lastBuiltIn } from "../../games/zoo/last-built";
import { habitats } from "../../games/zoo/residents";
import { screenShown } from "../../kit/load-image";
import { useScene } from "../../kit/scenery/canvas";
import { site } from "../../platform";
import { overview } from "../../state/overview";
import { parkScene } from "./park-scene";

const life = signal<typeof import("./park-life") | null>(null);

/** Fetches the things and animals, which Home's first paint does without. */
export async function loadParkLife(): Promise<void> {
  // Without them the park is still a backdrop, and the next visit to Home tries again.
  life.value ??= await import("./park-life").catch(() => null);
}

/** The player's own zoo: the habitat that they last built in, or else that of their region. */
export function Park(): VNode | null {
  const builtIn = lastBuiltIn();
  const habitat = builtIn ?? habitats.value[overview.value.journey.region] ?? "meadow";
  useScene(parkScene(habitat, !builtIn));
  useEffect(() => void (site ? screenShown().then(loadParkLife) : loadParkLife()), []);
  const ParkLife = life.value?.ParkLife;
  return ParkLife ? <ParkLife habitat={habitat} /> : null;
}
