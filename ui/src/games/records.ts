import type { FunctionComponent } from "preact";
import type { GameLine } from "../kit/components/game-list";
import type { GameSummary, Records } from "../protocol";
import { DailyRecords } from "./daily/records";
import * as daily from "./daily/summary";
import { FlipRecords } from "./flip/records";
import * as flip from "./flip/summary";
import { JourneyRecords } from "./journey/records";
import * as journey from "./journey/summary";
import { JungleRecords } from "./jungle/records";
import * as jungle from "./jungle/summary";
import { ModeRecords } from "./modes/records";
import * as modes from "./modes/summary";
import { TrailRecords } from "./trail/records";
import * as trail from "./trail/summary";

interface GameRecords {
  Panel: FunctionComponent<{ records: Records }>;
  /** Puts one of its games into words, for the history and an import. Null for any other's. */
  describe(game: GameSummary): GameLine | null;
  /** What a backup holds of it, as names and values. */
  totals(records: Records): [string, string][];
}

/** What each game shows on Records, in that page's order. */
export const GAME_RECORDS: GameRecords[] = [
  { Panel: JourneyRecords, ...journey },
  { Panel: TrailRecords, ...trail },
  { Panel: ModeRecords, ...modes },
  { Panel: JungleRecords, ...jungle },
  { Panel: FlipRecords, ...flip },
  { Panel: DailyRecords, ...daily },
];

/** The line of whichever game knows this one. */
export function lineOf(game: GameSummary): GameLine[] {
  return GAME_RECORDS.flatMap(({ describe }) => describe(game) ?? []);
}
