import type { VNode } from "preact";
import { t } from "../../../i18n";
import { FACES, PlayerName } from "../../../kit/components/face";
import { Speaker } from "../../../kit/components/speaker";
import type { JungleLinkState, JungleView } from "../../../protocol";
import { sayStanding } from "../../shared/turns/link-news";
import { otherSide } from "../../shared/turns/sides";
import { Status, Taken } from "../players";

/** The friend across the board, and where the game stands. */
export function FriendSeat({ view, link }: { view: JungleView; link: JungleLinkState }): VNode {
  const words = t().jungleLink;
  const { friend, stage, news } = link;
  const side = otherSide(link.side);
  const heading = (
    <>
      {friend ? <PlayerName player={friend} /> : words.yourFriend}
      <Status view={view} side={side} />
      <Taken view={view} side={side} />
    </>
  );

  function advice(): string[] {
    if (stage === "unsent") return [];
    if (stage === "theirMove") return [words.openTheReply];
    if (news.drawOffer) return [words.moveToDecline];
    return news.plies === 0 && !news.result ? [words.thenSend] : [];
  }

  return (
    <div class={`rival friend-seat ${side}`}>
      <Speaker picture={friend ? FACES[friend.face] : "letter"} heading={heading}>
        {t().sentences([words.sentence(sayStanding(link)), ...advice()])}
      </Speaker>
    </div>
  );
}
