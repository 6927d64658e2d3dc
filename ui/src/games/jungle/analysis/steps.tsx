import type { ComponentChildren, VNode } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { useShortcuts } from "../../../kit/components/use-shortcuts";
import type { StudyPlace } from "../../../protocol";
import type { StudyGame } from "./game";
import { focusCurrentMove } from "./moves";
import { START } from "./notation";

const ICONS = { start: "first", back: "back", forward: "next", end: "last" } as const;

const KEYS: Record<string, StudyPlace> = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  ArrowUp: "previousBranch",
  ArrowDown: "nextBranch",
  PageUp: "back",
  PageDown: "forward",
  Home: "start",
  End: "end",
};

/** The arrows step as on the chess sites, unless Tab has led to the board, which needs them. */
export function useStepKeys(game: StudyGame): void {
  const stepTo = (place: StudyPlace) => (event: KeyboardEvent) => {
    const dialog = [...document.querySelectorAll("dialog")].pop();
    if (event.defaultPrevented || (dialog && !dialog.querySelector(".move-tree"))) return;
    event.preventDefault();
    // Or Orca would name some other button before each move.
    if (dialog || document.activeElement?.matches("button:focus-visible")) focusCurrentMove();
    void game.goTo(place);
  };
  useShortcuts(Object.fromEntries(Object.entries(KEYS).map(([key, to]) => [key, stepTo(to)])));
}

/** Back and forward, round a strip of moves, or else between buttons for the start and the end. */
export function Steps({ game, strip }: { game: StudyGame; strip?: ComponentChildren }): VNode {
  const { nodes, current } = game.current.value.study;
  const step = (place: keyof typeof ICONS, disabled: boolean): VNode => (
    <Button
      look="round"
      icon={ICONS[place]}
      label={t().study.steps[place]}
      repeats
      disabled={disabled}
      onPress={() => void game.goTo(place)}
    />
  );
  const [isAtStart, isAtEnd] = [current === START, nodes[current]?.children.length === 0];
  return (
    <div class="study-steps below">
      {!strip && step("start", isAtStart)}
      {step("back", isAtStart)}
      {strip}
      {step("forward", isAtEnd)}
      {!strip && step("end", isAtEnd)}
    </div>
  );
}
