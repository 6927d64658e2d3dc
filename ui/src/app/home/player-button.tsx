import type { VNode } from "preact";
import { homeText } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Face, PlayerName } from "../../kit/components/face";
import { goTo } from "../../state/navigation";
import { currentPlayer, isShared, quoteName } from "../../state/players";

/** The player's face, in Home's corner. Someone who plays alone has a name only if they gave one. */
export function PlayerButton(): VNode {
  const player = currentPlayer.value;
  const words = homeText().players;
  const isNamed = isShared.value || player.name !== null;
  return (
    <Button
      look="portrait"
      label={isNamed ? words.change(quoteName(player)) : words.title}
      onPress={() => goTo({ screen: "players" })}
    >
      <Face face={player.face} balloon={player.littleOne} />
      {isNamed && (
        <span class="portrait-name outlined">
          <PlayerName player={player} />
        </span>
      )}
    </Button>
  );
}
