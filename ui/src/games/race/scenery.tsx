import type { VNode } from "preact";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { RaceView } from "../../protocol";
import { useLevelScene } from "../journey/boss/light";
import type { LevelGame } from "../journey/game";
import { useRegion } from "../journey/regions";
import type { TileView } from "../shared/match3/script";

/** Sets a race in the place where its board is usually played. It draws nothing itself. */
export function Scenery({ race, view }: { race: RaceView; view?: TileView }): VNode {
  if (view && "region" in view) return <Region region={view.region} />;
  return <Place place={race.board.kind === "daily" ? "garden" : "farm"} />;
}

/** The same for a level that is being raced, where a boss brings its own light. */
export function LevelScenery({ game }: { game: LevelGame }): null {
  useLevelScene(game);
  return null;
}

function Region({ region }: { region: number }): null {
  useRegion(region);
  return null;
}

function Place({ place }: { place: "garden" | "farm" }): null {
  useBackdrop(place);
  return null;
}
