import type { VNode } from "preact";
import { t } from "../../i18n";
import type { BuiltLevel, Friend, GameRef } from "../../protocol";
import { quoteName } from "../../state/players";
import { SendButton } from "../shared/sending/send-button";

export function SendLevelButton({ level: { id, title, canSend } }: { level: BuiltLevel }): VNode {
  const words = t().workshop.sending;
  return (
    <SendButton
      subject={{ kind: "level", id }}
      title={words.title}
      message={words.message(title)}
      disabled={!canSend}
    >
      {words.send}
    </SendButton>
  );
}

interface ScoreProps {
  game: GameRef;
  score: number;
  to: Friend;
}

export function SendScoreButton({ game, score, to }: ScoreProps): VNode {
  const words = t().workshop.sending;
  return (
    <SendButton
      subject={{ kind: "challenge", game }}
      title={words.scoreTitle(quoteName(to))}
      message={words.scoreMessage(score)}
    >
      {words.score}
    </SendButton>
  );
}
