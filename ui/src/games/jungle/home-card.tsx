import type { VNode } from "preact";
import { homeText } from "../../i18n";
import { GameCard } from "../../kit/components/game-card";
import { goTo } from "../../state/navigation";
import { inProgressAt, overview } from "../../state/overview";
import { movesIn } from "./move-numbers";

export function JungleCard(): VNode {
  const { ladder, menu, modes } = homeText();
  const game =
    inProgressAt({ kind: "jungle", slot: "friend" }) ??
    inProgressAt({ kind: "jungle", slot: "computer" });
  // Flip Jungle, the puzzles and practice lie behind this card too.
  const hasUnfinished = overview.value.inProgress.some(
    ({ game }) => game.kind === "jungle" || game.kind === "flip",
  );
  return (
    <GameCard
      game="jungle"
      title={modes.jungle}
      picture="jungle"
      line={
        game
          ? menu.movesPlayed(movesIn(game.moves))
          : ladder.next(ladder.characters[overview.value.jungleNext].name)
      }
      flag={hasUnfinished && menu.resume}
      onOpen={() => goTo({ screen: "jungle" })}
    />
  );
}
