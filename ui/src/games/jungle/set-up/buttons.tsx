// The ways from a study's position: to the set-up screen, into a game, and to a friend.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import type { JungleView } from "../../../protocol";
import { goTo } from "../../../state/navigation";
import { SendButton } from "../../shared/sending/send-button";
import { footSide } from "../board";
import { PlayOnSheet } from "./play-on-sheet";
import { routeOf } from "./route";

interface Props {
  view: JungleView;
}

export function SetUpButton({ view }: Props): VNode {
  return (
    <Button look="tool" icon="move" onPress={() => goTo(routeOf(view, footSide(view)))}>
      {t().setUp.title}
    </Button>
  );
}

export function PlayOnButton({ view }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const words = t().playOn;
  return (
    <>
      <Button
        look="tool"
        icon="play"
        lock={view.result !== null && words.isOver}
        onPress={() => setOpen(true)}
      >
        {words.button}
      </Button>
      {isOpen && <PlayOnSheet view={view} onClose={() => setOpen(false)} />}
    </>
  );
}

export function SendPositionButton({ view }: Props): VNode {
  const words = t().positionLink;
  return (
    <SendButton
      subject={{ kind: "study", id: view.id, foot: footSide(view) }}
      look="plain"
      icon="send"
      title={words.title}
      message={words.message}
    >
      {words.send}
    </SendButton>
  );
}
