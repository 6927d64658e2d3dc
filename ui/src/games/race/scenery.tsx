import type { VNode } from "preact";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { RaceView } from "../../protocol";
import { useRegion } from "../journey/regions";
import type { TileView } from "../shared/match3/script";

/** Sets a race in the place where its board is usually played. It draws nothing itself. */
export function Scenery({ race, view }: { race: RaceView; view?: TileView }): VNode {
  if (view && "region" in view) return <Region region={view.region} />;
  return <Place place={race.board.kind === "daily" ? "garden" : "farm"} />;
}

function Region({ region }: { region: number }): null {
  useRegion(region);
  return null;
}

function Place({ place }: { place: "garden" | "farm" }): null {
  useBackdrop(place);
  return null;
}
