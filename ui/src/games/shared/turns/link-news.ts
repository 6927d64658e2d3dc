// What has happened in a game of Jungle by link, for its board, its row in Friends and its links.
import { t } from "../../../i18n";
import { formatRecentDay } from "../../../i18n/dates";
import type { Friend, JungleLinkState, JungleNews, JungleResult, Side } from "../../../protocol";
import { quoteName } from "../../../state/players";

/** For the start of a sentence. */
export function nameOfFriend({ friend }: { friend: Friend | null }): string {
  return friend ? quoteName(friend) : t().jungleLink.yourFriend;
}

function sayResult({ winner, ending }: JungleResult, side: Side): string {
  const words = t().jungleLink.results;
  if (!winner) return ending === "agreed" ? words.agreed : words.drawn;
  if (ending === "resigned") return winner === side ? words.theyResigned : words.youResigned;
  return winner === side ? words.won : words.lost;
}

/** What the friend has just done, or null if the last thing done was the player's. */
export function sayNews({ last, result, drawOffer }: JungleNews, side: Side): string | null {
  const { jungleLink: words, jungle } = t();
  if (result) return sayResult(result, side);
  if (!last || last.piece.side === side) return null;
  const move = last.captured
    ? words.took(jungle.animals[last.captured.animal])
    : words.moved(jungle.animals[last.piece.animal]);
  return drawOffer ? words.andOffers(move) : move;
}

/** Where a game stands, in a few words. */
export function sayStanding(link: JungleLinkState): string {
  const { stage, news, side, sentAt } = link;
  const words = t().jungleLink;
  if (stage === "unsent") return words.unsent[whatIsToGo(link)];
  if (stage === "theirMove") {
    if (sentAt === null) return words.yetToMove;
    const day = formatRecentDay(sentAt, t().friends.onDay);
    return news.drawOffer ? words.sentWithOffer(day) : words.sent(day);
  }
  return sayNews(news, side) ?? words.youBegin;
}

export type Parcel =
  "invitation" | "rematch" | "move" | "moveAndOffer" | "offer" | "resignation" | "draw";

/** What the player has to send, or has last sent. */
export function whatIsToGo(link: JungleLinkState): Parcel {
  const { news, stage, hasUnsentMove, isInvitation, isRematch, side } = link;
  if (news.result?.ending === "resigned") return "resignation";
  if (news.result?.ending === "agreed") return "draw";
  if (isInvitation) return "invitation";
  if (news.drawOffer === side)
    return hasUnsentMove || stage !== "unsent" ? "moveAndOffer" : "offer";
  return isRematch && news.plies <= 1 ? "rematch" : "move";
}
