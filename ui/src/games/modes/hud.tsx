import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { Counter } from "../../kit/components/counter";
import { Meter } from "../../kit/components/meter";
import { Badge, MovesBadge } from "../shared/match3/badge";
import { Panel } from "../shared/match3/panel";
import type { ModeGame } from "./mode-game";

export function Hud({ game }: { game: ModeGame }): VNode {
  const view = game.shown.value;
  const score = game.score.value;
  const words = t().match3;
  const { level, milestone, best, bestBefore, beatsBest } = view;
  // A record that this game is setting climbs with the score, and not ahead of it.
  const bestSoFar = best > bestBefore && best === view.score ? bestBefore : best;
  return (
    <Panel game={game} class="mode-hud">
      <dl class="hud-figures">
        {view.movesLeft !== null && <MovesBadge left={view.movesLeft} />}
        {level && <Badge figure="level" label={words.level} value={level.number} />}
        <div class="hud-score">
          <dt>{words.score}</dt>
          <dd data-figure="score">
            <Counter value={score} />
          </dd>
        </div>
        {!view.isPractice && bestSoFar > 0 && (
          <div class={beatsBest ? "hud-best beaten" : "hud-best"}>
            <dt>{words.best}</dt>
            <dd data-figure="best">
              <Counter value={Math.max(bestSoFar, score)} />
            </dd>
          </div>
        )}
      </dl>
      {level && <Meter filled={(score - level.startsAt) / (level.nextAt - level.startsAt)} />}
      {milestone && (
        <p class="hud-milestone">
          {level && (
            <span>{words.toLevel(Math.max(0, level.nextAt - score), level.number + 1)}</span>
          )}
          <span>
            {milestone.score === null
              ? t().review.move(view.movesPlayed)
              : `${words.milestoneScore(milestone.move)}: ${formatNumber(milestone.score)}`}
          </span>
          {milestone.best > 0 && (
            <span>{`${words.milestone(milestone.move)}: ${formatNumber(milestone.best)}`}</span>
          )}
        </p>
      )}
    </Panel>
  );
}
