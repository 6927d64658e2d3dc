import { BOSS_STAGE } from "./boss-stage.ts";
import { BOSSES } from "./bosses/index.ts";
import { COMMON } from "./common.ts";
import { FACES } from "./faces.ts";
import { FLIP } from "./flip.ts";
import { FRIENDS } from "./friends.ts";
import { HOME } from "./home.ts";
import { JUNGLE } from "./jungle.ts";
import { MAP } from "./map.ts";
import { OBSTACLES } from "./obstacles.ts";
import { PAGES } from "./pages.ts";
import { PARTICLES } from "./particles.ts";
import { POWERS } from "./powers.ts";
import { PUPPETS } from "./puppets.ts";
import { SCENERY } from "./scenery.ts";
import { SPECIALS } from "./specials.ts";
import { THINGS } from "./things/index.ts";
import { TILES } from "./tiles.ts";
import { TRAIL } from "./trail.ts";
import { WILDLIFE } from "./wildlife.ts";
import { WORKSHOP } from "./workshop.ts";
import { ZOO } from "./zoo.ts";

/** Every picture of the app. Each is served at /art/NAME.webp, and loaded when it is first shown. */
export const PICTURES = {
  ...COMMON,
  ...HOME,
  ...JUNGLE,
  ...FLIP,
  ...PAGES,
  ...FACES,
  ...FRIENDS,
  ...SCENERY,
  ...MAP,
  ...TILES,
  ...SPECIALS,
  ...OBSTACLES,
  ...WILDLIFE,
  ...BOSSES,
  ...BOSS_STAGE,
  ...PARTICLES,
  ...POWERS,
  ...PUPPETS,
  ...WORKSHOP,
  ...TRAIL,
  ...ZOO,
  ...THINGS,
};
