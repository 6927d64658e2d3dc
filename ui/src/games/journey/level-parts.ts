import type { Signal } from "@preact/signals";
import type { Board } from "../../kit/board/board";
import type { JourneyView } from "../../protocol";
import type { Tiles } from "../shared/match3/tiles";
import type { Fight } from "./boss/fight";
import type { Goals } from "./goals";
import type { Ground } from "./ground";
import type { Team } from "./team/team";

/** All that a level's script changes on screen. */
export interface LevelParts {
  board: Board;
  tiles: Tiles;
  ground: Ground;
  goals: Goals;
  team: Team;
  fight: Fight;
  score: Signal<number>;
  shown: Signal<JourneyView>;
}
