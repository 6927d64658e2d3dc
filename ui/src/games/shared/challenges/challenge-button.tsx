import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { GameRef } from "../../../protocol";
import type { TileView } from "../match3/script";
import { SendButton } from "../sending/send-button";
import { nameOfBoard } from "./words";

interface Props {
  view: TileView;
  /** Set for a game from the history, whose slot may hold another by now. */
  recalled?: boolean;
}

/** On a result card, it sends the game as a challenge, if Rust says that the game can be one. */
export function ChallengeButton({ view, recalled }: Props): VNode | null {
  if (!view.challenge) return null;
  const words = t().race;
  const game: GameRef = recalled ? { kind: "past", id: view.id } : view.game;
  return (
    <SendButton
      subject={{ kind: "challenge", game }}
      look="plain"
      title={words.challenge}
      message={words.dare(nameOfBoard(view.challenge))}
    >
      {words.challenge}
    </SendButton>
  );
}
