import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { JungleLinkState } from "../../../protocol";
import { quoteName } from "../../../state/players";
import { SendButton } from "../../shared/sending/send-button";
import { whatIsToGo } from "../../shared/turns/link-news";
import type { LinkGame } from "./game";

interface Props {
  game: LinkGame;
  link: JungleLinkState;
  look: "primary" | "plain" | "tool";
  onSent?(): void;
}

/** Sends what is unsent, or else shows the game's link again. */
export function SendGame({ game, link, look, onSent }: Props): VNode {
  const words = t().jungleLink.sending;
  const isUnsent = link.stage === "unsent";
  const parcel = whatIsToGo(link);
  const isSpent = !isUnsent && link.stage !== "theirMove";
  const kind = link.news.result ? "end" : isSpent ? "game" : parcel;
  return (
    <SendButton
      subject={{ kind: "jungle", id: game.latest.id }}
      look={look}
      icon={look === "primary" ? undefined : "copy"}
      title={words.title(link.friend && quoteName(link.friend))}
      message={words.messages[kind === "resignation" || kind === "draw" ? "end" : kind]}
      onSent={() => {
        onSent?.();
        return game.refresh();
      }}
    >
      {isUnsent ? words.buttons[parcel] : words.again}
    </SendButton>
  );
}
