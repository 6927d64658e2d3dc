import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { homeText } from "../../i18n";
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
  label(game: GameSummary): string;
}

/** The way back to an unfinished practice game, and the way to be rid of it. */
export function PracticeButton({ slot, label, route }: Props): VNode | null {
  const [asking, setAsking] = useState(false);
  const game = inProgressAt(slot);
  if (!game) return null;
  const words = homeText().leaving;

  async function discard(): Promise<void> {
    await updateOverview({ type: "discard", game: slot });
    // The buttons have gone, and the focus with them.
    document.querySelector("h1")?.focus();
  }

  return (
    <div class="practice-buttons">
      <Button look="quiet" icon="play" onPress={() => goTo(route)}>
        {label(game)}
      </Button>
      <Button
        look="round"
        icon="close"
        label={words.discardNamed(label(game))}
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
