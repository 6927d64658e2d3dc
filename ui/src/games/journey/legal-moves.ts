import { t } from "../../i18n";
import type { ListedMove } from "../../kit/components/game-layout";
import { listSwaps } from "../shared/match3/legal-moves";
import { powerName, tileName } from "../shared/match3/speech";
import type { LevelGame } from "./game";

export function listMoves(game: LevelGame): ListedMove[] {
  const { fires, tiles, team } = game.latest;
  const firings = fires.map((cell) => ({
    label: t().journey.fire(tileName(tiles[cell]), cell),
    play: () => game.chooseFire(cell),
  }));
  const powers = team.flatMap((member, teammate) =>
    member.aims.length > 0
      ? [{ label: t().powers.use(powerName(member)), play: () => game.pickUp(teammate, true) }]
      : [],
  );
  return [...powers, ...firings, ...listSwaps(game)];
}
