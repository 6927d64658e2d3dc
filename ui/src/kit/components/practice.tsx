import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { GameSummary } from "../../protocol";
import { goTo } from "../../state/navigation";
import { inProgressAt, type SlotRef, updateOverview } from "../../state/overview";
import type { Route } from "../../state/routes";
import { Button } from "./button";
import { Confirm } from "./dialog";

interface Props {
  slot: SlotRef;
  /** Where it is played. */
  route: Route;
  label: string;
}

/** The way back to an unfinished practice game and the way to be rid of it, if there is one. */
export function practiceButton(
  slot: SlotRef,
  route: Route,
  labelOf: (game: GameSummary) => string,
): VNode | null {
  const game = inProgressAt(slot);
  return game ? <PracticeButton slot={slot} route={route} label={labelOf(game)} /> : null;
}

function PracticeButton({ slot, label, route }: Props): VNode {
  const [asking, setAsking] = useState(false);
  const words = t().leaving;

  async function discard(): Promise<void> {
    await updateOverview({ type: "discard", game: slot });
    // Once Preact has drawn, the buttons have gone, and the focus with them.
    await new Promise((drawn) => setTimeout(drawn));
    (document.querySelector<HTMLElement>("dialog h2") ?? document.querySelector("h1"))?.focus();
  }

  return (
    <div class="practice-buttons">
      <Button look="quiet" icon="play" onPress={() => goTo(route)}>
        {label}
      </Button>
      <Button
        look="round"
        icon="close"
        label={words.discardNamed(label)}
        onPress={() => setAsking(true)}
      />
      {asking && (
        <Confirm
          title={words.discardTitle}
          warning={words.unfinished}
          yes={words.discard}
          onConfirm={discard}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
