import { t } from "../../i18n";
import type { BuiltLevel } from "../../protocol";
import { isolate, quoteName } from "../../state/players";
import { BoardPicture } from "../workshop/board-picture";
import type { RowWords } from "./row-card";

/** A level that a friend built. */
export function levelRow({ id, title, sender, board, best, inProgress }: BuiltLevel): RowWords {
  const { workshop, menu } = t();
  const parts = [title && isolate(title), best && menu.best(best.score)].filter(Boolean);
  return {
    title: sender ? workshop.friends.level(quoteName(sender)) : workshop.title,
    line: parts.join(" · ") || workshop.untitled,
    badge: inProgress ? menu.resume : t().play,
    picture: "palette",
    thumbnail: <BoardPicture board={board} />,
    route: { screen: "built", id },
    removal: workshop.friends.removal,
  };
}
