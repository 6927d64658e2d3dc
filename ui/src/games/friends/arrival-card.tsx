import type { ComponentChildren, VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { BareFace, Face } from "../../kit/components/face";
import { site } from "../../platform";
import type { Friend } from "../../protocol";
import { offeredLink } from "../../state/links";
import { goTo, goUp } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { currentPlayer, isShared, quoteName } from "../../state/players";

interface Props {
  sender: Friend;
  /** Such as "Owl invites you to Jungle". A name in it goes through `quoteName`. */
  title: string;
  /** The green button's label. Leave it out if there is nothing to accept or to open. */
  action?: string;
  accept(): Promise<void>;
  /** What the link holds, and what accepting it would do. */
  children?: ComponentChildren;
}

/** The frame in which every kind of link is shown before it is accepted. */
export function ArrivalCard({ sender, title, action, accept, children }: Props): VNode {
  const words = t().friends.arrival;
  return (
    <>
      <section class="card arrival-card">
        <span class="arrival-sender">
          <Face face={sender.face} />
        </span>
        <h2>{title}</h2>
        {children}
        <div class="arrival-actions">
          <Button look="plain" onPress={goUp}>
            {action ? words.notNow : t().close}
          </Button>
          {action && (
            <Button look="primary" pointed={isLittleOne.value} onPress={accept}>
              {action}
            </Button>
          )}
        </div>
      </section>
      {isShared.value && (
        <div class="friend-aside">
          <Button look="quiet" onPress={() => goTo({ screen: "players" })}>
            <BareFace face={currentPlayer.value.face} />
            {words.openingAs(quoteName(currentPlayer.value))}
          </Button>
        </div>
      )}
      {site && action && !offeredLink.peek()?.isPasted && <ElsewhereNote isInApp={site.isInApp} />}
    </>
  );
}

/** A chat opens links in a browser that may not be where the player's games are. */
function ElsewhereNote({ isInApp }: { isInApp: boolean }): VNode {
  const words = t().friends.arrival;
  return <p class="arrival-note">{isInApp ? words.inApp : words.elsewhere}</p>;
}
