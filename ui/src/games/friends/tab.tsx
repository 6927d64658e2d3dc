import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { useTune } from "../../audio/music";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Page } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { Section } from "../../kit/components/section";
import { useLoaded } from "../../kit/components/use-loaded";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { FriendList, WhoseMove } from "../../protocol";
import { today } from "../../state/clock";
import { goTo } from "../../state/navigation";
import { overview } from "../../state/overview";
import { loadFriendList } from "../shared/friend-list";
import { OpenLinkSheet } from "./open-sheet";
import { Rows } from "./rows";
import { Scores } from "./scores";

/** All that is played by link, by whose move it is. */
export function FriendsTab(): VNode {
  useTune("home");
  useBackdrop("meadow");
  // A removal brings a new overview, and midnight may open a race or change what a row calls its day.
  const list = useLoaded(useCallback(() => loadFriendList(), [overview.value, today.value]));
  return <Page title={t().tabs.names.friends}>{list && <Cards list={list} />}</Page>;
}

function Cards({ list }: { list: FriendList }): VNode {
  const [isOpening, setOpening] = useState(false);
  const [isTidying, setTidying] = useState(false);
  const words = t().friends;
  const group = (whose: WhoseMove): VNode => (
    <Rows
      title={words.groups[whose]}
      rows={list.rows.filter((row) => row.whoseMove === whose)}
      isTidying={isTidying}
    />
  );
  return (
    <>
      {list.rows.length === 0 && <Welcome />}
      {group("yours")}
      {group("later")}
      {group("theirs")}
      <div class="friend-actions">
        <Button look="quiet" icon="plus" onPress={() => goTo({ screen: "jungleInvite" })}>
          {words.invite}
        </Button>
        <Button look="quiet" onPress={() => setOpening(true)}>
          <Picture name="link" />
          {words.openLink}
        </Button>
        <Button look="quiet" onPress={() => goTo({ screen: "workshop" })}>
          <Picture name="palette" />
          {t().workshop.friends.build}
        </Button>
      </div>
      <Scores scores={list.scores} />
      {group("nobodys")}
      {list.rows.length > 0 && (
        <div class="friend-aside">
          <Button look="plain" repeats onPress={() => setTidying(!isTidying)}>
            {isTidying ? words.removing.done : words.removing.tidy}
          </Button>
        </div>
      )}
      {isOpening && <OpenLinkSheet onClose={() => setOpening(false)} />}
    </>
  );
}

function Welcome(): VNode {
  const words = t().friends.welcome;
  return (
    <Section picture="letter" title={words.title}>
      <p>{words.how}</p>
      <ul class="friend-ways">
        {(["jungle", "classic", "palette"] as const).map((picture, index) => (
          <li key={picture}>
            <Picture name={picture} />
            {words.ways[index]}
          </li>
        ))}
      </ul>
    </Section>
  );
}
