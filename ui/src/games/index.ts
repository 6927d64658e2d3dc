import type { GameLine } from "../kit/components/game-list";
import type { GameSummary } from "../protocol";
import { daily } from "./daily";
import { FlipDoor, flip } from "./flip";
import type { Game } from "./game";
import { journey } from "./journey";
import { jungle } from "./jungle";
import { modes } from "./modes";
import { zoo } from "./zoo";

/** Every game and the zoo, in the order of Home and Records. */
export const GAMES: Game[] = [journey, modes, jungle(FlipDoor), flip, daily, zoo];

/** The line of whichever game knows this one. */
export function lineOf(game: GameSummary): GameLine[] {
  return GAMES.flatMap(({ describe }) => describe?.(game) ?? []);
}
