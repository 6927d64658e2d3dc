import type { ComponentProps, VNode } from "preact";
import { t } from "../../i18n";
import type { BuiltLevel, Friend, GameRef } from "../../protocol";
import { quoteName } from "../../state/players";
import { SendButton } from "../shared/sending/send-button";

type Look = Pick<ComponentProps<typeof SendButton>, "look">;

export function SendLevelButton({
  level: { id, title, canSend },
  look,
}: { level: BuiltLevel } & Look): VNode {
  const words = t().workshop.sending;
  return (
    <SendButton
      look={look}
      subject={{ kind: "level", id }}
      title={words.title}
      message={words.message(title)}
      disabled={!canSend}
    >
      {words.send}
    </SendButton>
  );
}

interface ScoreProps extends Look {
  game: GameRef;
  score: number;
  to: Friend;
}

export function SendScoreButton({ game, score, to, look }: ScoreProps): VNode {
  const words = t().workshop.sending;
  return (
    <SendButton
      look={look}
      subject={{ kind: "challenge", game }}
      title={words.scoreTitle(quoteName(to))}
      message={words.scoreMessage(score)}
    >
      {words.score}
    </SendButton>
  );
}
