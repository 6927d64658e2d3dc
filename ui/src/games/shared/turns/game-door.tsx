import type { VNode } from "preact";
import type { PictureName } from "../../../../art/names.ts";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Icon, Picture, PlayMark } from "../../../kit/components/icon";
import { WaitingBadge } from "../../../kit/components/waiting-badge";

interface Way {
  game: string;
  /** Set if an unfinished game waits behind it. */
  resumes?: boolean;
  onOpen(): unknown;
}

interface Props {
  picture: PictureName;
  title: string;
  /** Where the opponent and the rules are chosen. */
  lobby: Way;
  computer: Way & {
    label: string;
    picture: PictureName;
    /** Set for a hand that shows a little one to press it. */
    pointed: boolean;
  };
  friend: Way;
}

/** A game for two on the Jungle tab: one tap plays the computer, and one a friend. */
export function GameDoor({ picture, title, lobby, computer, friend }: Props): VNode {
  const { jungle, menu } = t();
  const badge = <WaitingBadge>{menu.resume}</WaitingBadge>;
  return (
    <section class={`card game-door ${picture}-door`} aria-label={title}>
      <Button look="marquee" onPress={lobby.onOpen}>
        <Picture name={picture} />
        <span>
          <strong class="outlined" data-game={lobby.game}>
            {title}
          </strong>
          <small class="pill">
            {menu.chooseOpponent}
            <Icon name="next" />
          </small>
        </span>
      </Button>
      <Button look="primary" pointed={computer.pointed} onPress={computer.onOpen}>
        <PlayMark />
        <span data-game={computer.game}>{computer.label}</span>
        <Picture name={computer.picture} />
        {computer.resumes && badge}
      </Button>
      <Button look="plain" onPress={friend.onOpen}>
        <Picture name="handshake" />
        <span data-game={friend.game}>{jungle.friend.title}</span>
        {friend.resumes && badge}
      </Button>
    </section>
  );
}
