// A tour of every screen and dialog, for the layout and axe tests and for `npm run tour`. Each leg
// starts on a phone of its own: `prepare` sets its games up in Rust, and `walk` leads from Home.

import { boss } from "./boss.ts";
import { building } from "./building.ts";
import { daily } from "./daily.ts";
import { family } from "./family.ts";
import { firstJungle } from "./first-jungle.ts";
import { flip } from "./flip.ts";
import { friends } from "./friends.ts";
import { habitats } from "./habitats.ts";
import { history } from "./history.ts";
import { home } from "./home.ts";
import { journey } from "./journey.ts";
import { jungle } from "./jungle.ts";
import { jungleAids } from "./jungle-aids.ts";
import { jungleLink } from "./jungle-link.ts";
import { lines } from "./lines.ts";
import { littleJourney } from "./little-journey.ts";
import { mistakes } from "./mistakes.ts";
import { modes } from "./modes.ts";
import { parrot } from "./parrot.ts";
import { race } from "./race.ts";
import { newRatings, ratings } from "./ratings.ts";
import { sending } from "./sending.ts";
import { setUp } from "./set-up.ts";
import { study } from "./study.ts";
import { team } from "./team.ts";
import { littleTrail, trail } from "./trail.ts";
import { trailRace } from "./trail-race.ts";
import { wordless } from "./wordless.ts";
import { workshop } from "./workshop.ts";
import { zoo } from "./zoo.ts";

export { tourist, walk } from "./guide.ts";

export const LEGS = {
  home,
  journey,
  boss,
  littleJourney,
  team,
  trail,
  littleTrail,
  modes,
  daily,
  firstJungle,
  jungle,
  jungleAids,
  jungleLink,
  parrot,
  study,
  ratings,
  newRatings,
  mistakes,
  lines,
  sending,
  setUp,
  flip,
  history,
  race,
  trailRace,
  zoo,
  building,
  habitats,
  wordless,
  family,
  workshop,
  friends,
};
