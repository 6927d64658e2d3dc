import { useTune } from "../../../audio/music";
import { useScene } from "../../../kit/scenery/canvas";
import { glowing } from "../../../kit/scenery/night";
import { PLACES, type PlaceName } from "../../../kit/scenery/places";
import type { Layer } from "../../../kit/scenery/scene";
import { sky } from "../../../kit/scenery/sky";
import type { LevelGame } from "../game";
import { placeOf } from "../regions";

interface Light {
  /** From the top to the horizon. */
  sky: string[];
  /** The colour of the light on the land, in each theme. */
  byDay: string;
  atNight: string;
}

const LIGHTS = {
  fighting: {
    sky: ["#23104e", "#7a2a80", "#f0605c", "#ffb45c"],
    byDay: "#8c76b4",
    atNight: "#5c4478",
  },
  furious: {
    sky: ["#1c0618", "#7c0c24", "#ee3a1a", "#ffa02c"],
    byDay: "#a44648",
    atNight: "#7c3440",
  },
} satisfies Record<string, Light>;

/** A place under a boss's sky, which stands in for both the day's and the night's. */
function under(light: Light, place: PlaceName): Layer[] {
  const [, ...land]: Layer[] = PLACES[place];
  const lit = (layer: Layer): Layer => ({
    ...layer,
    paint(context) {
      const moonlight = context.isNight ? light.atNight : light.byDay;
      // The sun has gone in, whatever the theme.
      layer.paint({ ...context, moonlight, isNight: true });
    },
  });
  return [glowing(sky(...light.sky)), ...land.filter(({ moonlight }) => !moonlight).map(lit)];
}

/** Sets the backdrop and the music to a level's region's, or to its boss's while that stands. */
export function useLevelScene(game: LevelGame): void {
  const { region, boss } = game.latest;
  const place = placeOf(region);
  const phase = game.fight.phase.value;
  const stands = boss !== null && phase !== null && phase !== "beaten";
  useScene(
    stands
      ? { place: `${place}-${phase}`, layers: under(LIGHTS[phase], place) }
      : { place, layers: PLACES[place] },
  );
  useTune(stands ? `${phase === "furious" ? "fury" : "fight"}-${boss.kind}` : region);
}
