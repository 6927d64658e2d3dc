import type { ComponentProps, VNode } from "preact";
import { t } from "../../i18n";
import type { BuiltLevel, Friend, GameRef } from "../../protocol";
import { quoteName } from "../../state/players";
import { SendButton } from "../shared/sending/send-button";
import type { Draft } from "./draft";

type Look = Pick<ComponentProps<typeof SendButton>, "look">;

interface LevelProps extends Look {
  level: BuiltLevel;
  /** Given in the painter, where a new title may still be on its way to Rust. */
  draft?: Draft;
  onSent?(): void;
}

export function SendLevelButton({ level, draft, look, onSent }: LevelProps): VNode {
  const words = t().workshop.sending;
  const { id, canSend } = level;

  async function message(): Promise<string> {
    await draft?.saved();
    return words.message((draft?.level.peek() ?? level).title);
  }

  return (
    <SendButton
      look={look}
      subject={{ kind: "level", id }}
      title={words.title}
      message={message}
      onSent={onSent}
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
