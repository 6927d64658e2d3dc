import type { VNode } from "preact";
import { t } from "../../i18n";
import { Counter } from "../../kit/components/counter";
import { PrizeMeter } from "../../kit/components/meter";
import type { DailyAttempt } from "../../protocol";
import type { ModeGame } from "../modes/mode-game";
import { MovesBadge } from "../shared/match3/badge";
import { Panel } from "../shared/match3/panel";
import { MEDALS } from "./cards";

/** Classic's panel, with the next medal in place of the best score. */
export function DailyHud({ game, daily }: { game: ModeGame; daily: DailyAttempt }): VNode {
  const score = game.score.value;
  const { targets, counts } = daily;
  const next = MEDALS.find((medal) => targets[medal] > score) ?? "gold";
  return (
    <Panel game={game} class="daily-hud">
      <dl class="hud-figures">
        <MovesBadge left={game.shown.value.movesLeft ?? 0} />
        <div class="hud-score">
          <dt>{counts ? t().match3.score : t().modes.practice}</dt>
          <dd data-figure="score">
            <Counter value={score} />
          </dd>
        </div>
        <div class={counts && score >= targets.gold ? "hud-best beaten" : "hud-best"}>
          <dt>{t().daily.medals[next]}</dt>
          <dd data-figure="target">
            <Counter value={targets[next]} />
          </dd>
        </div>
      </dl>
      <PrizeMeter
        score={score}
        prizes={MEDALS.map((medal) => ({
          picture: medal,
          needs: targets[medal],
          earned: counts && score >= targets[medal],
        }))}
      />
    </Panel>
  );
}
