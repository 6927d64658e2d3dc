import type { VNode } from "preact";
import { Button } from "./button";
import type { ChipProps } from "./chip";
import { Picture } from "./icon";
import { WaitingBadge } from "./waiting-badge";

interface Props extends ChipProps {
  /** Where the player stands in it, or what it is. */
  line: string;
}

/** A card on the Games tab that leads to a game. */
export function GameCard({ game, picture, title, line, badge, lock, onOpen }: Props): VNode {
  return (
    <Button look="card" lock={lock} onPress={onOpen}>
      <span class={`game-art ${game}-art`}>
        <Picture name={picture} />
        {lock && <Picture name="padlock" />}
      </span>
      <span class="game-caption">
        <strong data-game={game}>{title}</strong>
        <small>{line}</small>
      </span>
      {badge && <WaitingBadge>{badge}</WaitingBadge>}
    </Button>
  );
}
