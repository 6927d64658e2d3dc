import type { ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { homeText } from "../../i18n";
import type { CoachedGame, GameSummary } from "../../protocol";
import { goTo } from "../../state/navigation";
import { inProgressAt, updateOverview } from "../../state/overview";
import type { Route } from "../../state/routes";
import { Button } from "./button";
import { Confirm } from "./dialog";

/** Where a kind of game keeps its practice game, and where that is played. */
export interface Practice {
  slot: CoachedGame;
  route: Route;
}

interface Props extends Practice {
  label(game: GameSummary): string;
}

/** The way back to an unfinished practice game, and the way to be rid of it. */
export function PracticeButton({ slot, label, route }: Props): VNode | null {
  const [asking, setAsking] = useState(false);
  const game = inProgressAt(slot);
  if (!game) return null;
  const words = homeText().leaving;

  async function discard(id: number): Promise<void> {
    await updateOverview({ type: "discard", id });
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
          warning={words.unfinished(game.moves)}
          yes={words.discard}
          onConfirm={() => discard(game.id)}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

/**
 * Gives a function that starts a practice game, asking first if `slot` holds an unfinished one,
 * and the question to render.
 */
export function usePracticeQuestion(
  slot: CoachedGame,
  start: () => unknown,
): [() => Promise<void>, VNode | null] {
  const [inTheWay, setInTheWay] = useState<GameSummary>();

  async function askToStart(): Promise<void> {
    await updateOverview();
    const game = inProgressAt(slot);
    if (game) setInTheWay(game);
    else await start();
  }

  const question = inTheWay ? (
    <ReplaceQuestion game={inTheWay} onConfirm={start} onClose={() => setInTheWay(undefined)} />
  ) : null;
  return [askToStart, question];
}

type QuestionProps = { game: GameSummary } & Pick<
  ComponentProps<typeof Confirm>,
  "onConfirm" | "onClose" | "onCancel"
>;

export function ReplaceQuestion({ game, ...answers }: QuestionProps): VNode {
  const words = homeText().leaving;
  return (
    <Confirm
      title={words.replaceTitle}
      warning={words.unfinished(game.moves)}
      yes={words.replace}
      {...answers}
    />
  );
}
