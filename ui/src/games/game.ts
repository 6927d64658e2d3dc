import type { FunctionComponent, VNode } from "preact";
import type { GameLine } from "../kit/components/game-list";
import type { PlaceName } from "../kit/scenery/places";
import type { GameSummary, Records } from "../protocol";

/**
 * Screens by name. A key such as `level-*` stands for every name that starts so, and its screen is
 * given the rest of the name.
 */
export type Screens = Record<string, (which: string) => VNode>;

/** All that the rest of the app knows of a game. Its folder exports one, and `games.ts` lists it. */
export interface Game {
  name: string;
  screens: Screens;
  /** The backdrop of its screens. Without one, each screen names its own. */
  place?: PlaceName;
  /** None for a game that is reached from another's lobby. */
  HomeCard?: FunctionComponent;
  /** A small button under Home's cards, such as the way back to a practice game. */
  HomeAction?: FunctionComponent;
  RecordsPanel?: FunctionComponent<{ records: Records }>;
  /** Puts one of its games into words, for the history and an import. Null for any other's. */
  describe?(game: GameSummary): GameLine | null;
  /** What a backup holds of it, as names and values. */
  totals?(records: Records): [string, string][];
}
