import type { ListedMove } from "../../../kit/components/game-layout";
import type { Match3Game } from "./game";
import type { TileView } from "./script";
import { describeSwap } from "./speech";

export function listSwaps(game: Match3Game<TileView>): ListedMove[] {
  return game.latest.swaps.map((swap) => ({
    label: describeSwap(game.latest, swap),
    play: () => game.choose(swap),
  }));
}
