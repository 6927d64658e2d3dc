import type { VNode } from "preact";
import { t } from "../../i18n";
import { Counter } from "../../kit/components/counter";
import { Icon, Picture } from "../../kit/components/icon";
import { Meter, PrizeMeter } from "../../kit/components/meter";
import type { Goal, Twist } from "../../protocol";
import { MovesBadge } from "../shared/match3/badge";
import { Panel } from "../shared/match3/panel";
import { TileRow } from "../shared/match3/tile-row";
import { BossStage } from "./boss/stage";
import type { LevelGame } from "./game";
import { taskOf, tileOfTarget } from "./goals";
import { mostStars } from "./load-map";
import { describeGoal } from "./speech";

export function LevelHud({
  game,
  isOpening = false,
}: {
  game: LevelGame;
  isOpening?: boolean;
}): VNode {
  const { movesLeft, starScores, mostStars: onOffer, boss, result, twist } = game.shown.value;
  const goals = game.goals.shown.value;
  const won = goals.every(({ left }) => left === 0);
  const score = game.score.value;
  const isLost = result !== null && result.ending !== "won";
  const stars = starScores.slice(0, onOffer).map((needs) => {
    const earned = !isLost && score >= needs;
    return { picture: earned ? "star" : "star-empty", needs, earned } as const;
  });

  const foe = boss && <BossStage game={game} boss={boss} isAwaited={isOpening} />;

  if (movesLeft === null) {
    return (
      <Panel game={game} class="level-hud little-hud" foe={foe}>
        <Picture name="balloon" />
        <GoalList goals={goals} metered />
      </Panel>
    );
  }
  return (
    <Panel game={game} class="level-hud" safe={won} foe={foe}>
      <dl>
        <MovesBadge left={movesLeft} safe={won} />
      </dl>
      <GoalList goals={goals} />
      <div class="star-meter">
        <p data-figure="score">
          {/* With no stars beside it, the number needs its name. */}
          <span class={stars.length > 0 || twist ? "offstage" : "score-name"}>
            {t().match3.score}
          </span>
          <Counter value={score} />
        </p>
        {twist ? <TwistTag twist={twist} /> : <PrizeMeter score={score} prizes={stars} />}
      </div>
    </Panel>
  );
}

/** A level with a twist has no stars, so its name takes their place. The rules say it in full. */
function TwistTag({ twist }: { twist: Twist }): VNode {
  const { name, does } = t().powers.twists[twist];
  return (
    <span class="twist-tag" title={does}>
      <Picture name="twist" />
      {name}
      <span class="offstage">{does}</span>
    </span>
  );
}

interface GoalListProps {
  goals: Goal[];
  /** Set to say what to do as well. */
  worded?: boolean;
  /** Set for a bar under each, for a player who knows no numbers. */
  metered?: boolean;
}

/** Each goal's picture and what is left of it. */
export function GoalList({ goals, worded, metered }: GoalListProps): VNode {
  return (
    <ul class={worded ? "goals worded" : "goals"} aria-label={t().journey.goals}>
      {goals.map((goal) => (
        <li class="goal" key={tileOfTarget(goal.target)}>
          <span class="offstage">{describeGoal(goal)}</span>
          <TileRow tiles={tileOfTarget(goal.target)} />
          <strong
            key={goal.left}
            class={goal.left === 0 ? "goal-left met" : "goal-left"}
            aria-hidden="true"
          >
            {goal.left === 0 ? <Icon name="tick" /> : goal.left}
          </strong>
          {metered && <Meter filled={1 - goal.left / goal.total} />}
          {worded && <small aria-hidden="true">{taskOf(goal.target)}</small>}
        </li>
      ))}
    </ul>
  );
}

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars">
      {Array.from({ length: mostStars(1) }, (_, index) => index + 1).map((star) => (
        <span key={star} class={star <= count ? "star" : "star unearned"}>
          <Picture name={star <= count ? "star" : "star-empty"} />
        </span>
      ))}
    </span>
  );
}
