import type { VNode } from "preact";
import { t } from "../../i18n";
import type { BuiltLevel, Friend } from "../../protocol";
import { quoteName } from "../../state/players";
import { BoardPicture } from "../workshop/board-picture";
import { Terms } from "../workshop/terms";
import { ArrivalCard } from "./arrival-card";

interface Props {
  sender: Friend;
  level: BuiltLevel;
  accept(): Promise<void>;
}

/** Reading the link replayed the level's win. It is measured once it is accepted. */
export function LevelArrival({ sender, level, accept }: Props): VNode {
  const words = t().workshop.friends;
  return (
    <ArrivalCard
      sender={sender}
      title={words.sentYou(quoteName(sender))}
      action={t().play}
      accept={accept}
    >
      <div class="level-preview">
        <BoardPicture board={level.board} />
        <div>
          {level.title && (
            <strong>
              <bdi translate={false}>{level.title}</bdi>
            </strong>
          )}
          <Terms level={level} />
          <p class="aside">{words.checked}</p>
        </div>
      </div>
    </ArrivalCard>
  );
}
