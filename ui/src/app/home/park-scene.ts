// The backdrop of Home: a habitat's own, with the zoo's gate at its back.
import { MEADOW_POND, PLACES } from "../../kit/scenery/places";
import type { Frame, Layer, Scene } from "../../kit/scenery/scene";
import { stand, yAt } from "../../kit/scenery/strokes";
import { prop } from "../../kit/scenery/things";
import type { Habitat } from "../../protocol";

/** How much of an upright window Home's buttons and bar take, in points. */
const BUTTONS = 250;
/** The depth of the nearest things and animals. */
const NEAREST = 0.78;

/** The land is drawn up, so that all that was built stands above the buttons. */
export function squeeze({ width, height, horizon }: Frame): number {
  if (width > height) return width > 1.9 * height ? 0.66 : 0.76;
  return Math.min(0.8, Math.max(0.58, (1 - BUTTONS / (height - horizon)) / NEAREST));
}

/** With less sky it is smaller, so that it stays under the game's name. */
const GATE: Layer = {
  pictures: ["gate"],
  paint(context) {
    const size =
      context.width > 600 ? 170 : Math.min(200, Math.max(130, 1.3 * context.horizon - 135));
    stand(context, "gate", context.width / 2, yAt(context, 0.11), size);
  },
};

/** Until its first thing is built, the meadow has an avenue, a wheel and flowers. */
// biome-ignore format: a short list
const FIRST_MEADOW = [
  ...PLACES.home, MEADOW_POND, prop("lotus", 0.95, 0.53, 30), prop("tulip", 0.07, 0.64, 42), prop("hyacinth", 0.15, 0.7, 40),
  prop("sunflower", 0.92, 0.78, 54), prop("mushroom", 0.72, 0.24, 28),
];

export function parkScene(habitat: Habitat, isBare: boolean): Scene {
  if (habitat === "meadow" && isBare)
    return { place: "home-first", layers: [...FIRST_MEADOW, GATE], squeeze };
  const isSeaBehind = habitat === "harbour" || habitat === "coast";
  const layers = isSeaBehind ? PLACES[habitat] : [...PLACES[habitat], GATE];
  return { place: `home-${habitat}`, layers, squeeze };
}
