import type { VNode } from "preact";
import { Counter } from "../components/counter";
import { formatNumber, t } from "../i18n";
import type { Match3View } from "../protocol";
import type { Match3Game } from "./game";

const FEW_MOVES = 5;

export function Hud({ game }: { game: Match3Game }): VNode {
  const view = game.shown.value;
  const score = game.score.value;
  const words = t().match3;
  const { level, milestone } = view;
  return (
    <div class="hud card">
      <dl class="hud-figures">
        <Badge view={view} />
        <div class="hud-score">
          <dt>{words.score}</dt>
          <dd data-figure="score">
            <Counter value={score} />
          </dd>
        </div>
        <div
          class={score > view.bestBefore && view.bestBefore > 0 ? "hud-best beaten" : "hud-best"}
        >
          <dt>{words.best}</dt>
          <dd data-figure="best">
            <Counter value={Math.max(view.best, score)} />
          </dd>
        </div>
      </dl>
      {level && <Meter filled={(score - level.startsAt) / (level.nextAt - level.startsAt)} />}
      {milestone && (
        <p class="hud-milestone">
          <span>
            {milestone.score === null
              ? words.moveOf(view.movesPlayed, milestone.move)
              : `${words.milestoneScore(milestone.move)}: ${formatNumber(milestone.score)}`}
          </span>
          {milestone.best > 0 && (
            <span>{`${words.milestone(milestone.move)}: ${formatNumber(milestone.best)}`}</span>
          )}
        </p>
      )}
    </div>
  );
}

/** The number that a mode is about: the moves left, or the level. */
function Badge({ view }: { view: Match3View }): VNode | null {
  const value = view.movesLeft ?? view.level?.number;
  if (value === undefined) return null;
  const figure = view.movesLeft === null ? "level" : "moves";
  return (
    <div class={figure === "moves" && value <= FEW_MOVES ? "hud-badge urgent" : "hud-badge"}>
      <dt>{figure === "moves" ? t().match3.moves(value) : t().match3.level}</dt>
      <dd key={value} data-figure={figure}>
        {formatNumber(value)}
      </dd>
    </div>
  );
}

function Meter({ filled }: { filled: number }): VNode {
  return (
    <div class="meter">
      <div style={{ transform: `translateX(${(Math.min(filled, 1) - 1) * 100}%)` }} />
    </div>
  );
}
