import { t } from "../../i18n";
import type { GameId, JungleLinkState } from "../../protocol";
import { quoteName } from "../../state/players";
import { sayStanding } from "../shared/turns/link-news";
import type { RowWords } from "./row-card";

export function jungleRow(id: GameId, link: JungleLinkState): RowWords {
  const { friend, stage, isInvitation } = link;
  const { jungle, jungleLink: words } = t();
  const nameless = isInvitation ? words.row.invitation : t().modes.jungle;
  return {
    title: friend ? words.row.title(quoteName(friend)) : nameless,
    line: sayStanding(link),
    badge: stage === "unsent" ? words.notSent : jungle.yourMove,
    picture: "jungle",
    route: { screen: "jungleLink", id },
    removal: stage === "over" ? words.row.removeFinished : words.row.removeLive,
  };
}
