import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { type Answers, Confirm } from "../../../kit/components/dialog";
import type { GameSpec, GameSummary, IfExists } from "../../../protocol";
import { type GameType, gameInTheWay, startGame } from "../start";

/**
 * Gives a function that starts a practice game, asking first if it would replace an unfinished one,
 * and the question to render.
 */
export function usePractice(
  spec: GameSpec,
  type: GameType,
  onStarted: () => void,
): [() => Promise<void>, VNode | null] {
  const [inTheWay, setInTheWay] = useState<GameSummary>();
  const start = (ifExists: IfExists): Promise<void> =>
    startGame(spec, type, ifExists).then(onStarted, (error) => setInTheWay(gameInTheWay(error)));
  const question = inTheWay ? (
    <ReplaceQuestion onConfirm={() => start("replace")} onClose={() => setInTheWay(undefined)} />
  ) : null;
  return [() => start("continue"), question];
}

export function ReplaceQuestion(answers: Answers): VNode {
  const words = t().leaving;
  return (
    <Confirm
      title={words.replaceTitle}
      warning={words.unfinished}
      yes={words.replace}
      {...answers}
    />
  );
}
