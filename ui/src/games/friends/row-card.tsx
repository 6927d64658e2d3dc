import type { VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import { Button } from "../../kit/components/button";
import { Face } from "../../kit/components/face";
import { Picture } from "../../kit/components/icon";
import { WaitingBadge } from "../../kit/components/waiting-badge";
import type { FriendRow } from "../../protocol";
import { goTo } from "../../state/navigation";
import type { Route } from "../../state/routes";

/** What each kind of row has to say for itself. */
export interface RowWords {
  /** Such as "Jungle with Owl". A name in it goes through `quoteName`. */
  title: string;
  /** Such as "Took your wolf", or "Sent " with `formatRecentDay`. */
  line: string;
  /** Shown while it is the player's move: "Your move", "Race". */
  badge: string;
  /** The kind of game, which is pinned to the friend's face. */
  picture: PictureName;
  /** A small picture of the game itself. */
  thumbnail?: VNode;
  route: Route;
  /** What the player would lose by removing the row. */
  removal: string;
}

export function RowCard({ row, words }: { row: FriendRow; words: RowWords }): VNode {
  return (
    <Button look="card" onPress={() => goTo(words.route)}>
      <span class="friend-portrait">
        {row.friend ? (
          <Face face={row.friend.face} />
        ) : (
          <span class="medallion">
            <Picture name="letter" />
          </span>
        )}
        <Picture name={words.picture} />
      </span>
      <span class="friend-words">
        <strong>{words.title}</strong>
        <small>{words.line}</small>
      </span>
      {words.thumbnail}
      {row.whoseMove === "yours" && <WaitingBadge>{words.badge}</WaitingBadge>}
    </Button>
  );
}
