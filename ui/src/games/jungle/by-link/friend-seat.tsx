import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Face, PlayerName } from "../../../kit/components/face";
import { Picture } from "../../../kit/components/icon";
import { Bubble } from "../../../kit/components/speaker";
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
      <div class="speaker">
        {friend ? <Face face={friend.face} /> : <Picture name="letter" />}
        <Bubble heading={heading}>
          {t().sentences([t().sentence(sayStanding(link)), ...advice()])}
        </Bubble>
      </div>
    </div>
  );
}
