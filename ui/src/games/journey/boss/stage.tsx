import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { Picture } from "../../../kit/components/icon";
import { Meter } from "../../../kit/components/meter";
import type { BossView, Goal } from "../../../protocol";
import { TileRow } from "../../shared/match3/tile-row";
import { MISSILES } from "./strike";

interface Props {
  boss: BossView;
  health: Goal;
  isHarmless: boolean;
}

/** A boss with its health, and the warning of its next strike. */
export function BossBar({ boss, health, isHarmless }: Props): VNode {
  const words = t().elements;
  const name = words.bosses[boss.kind];
  const { left, total } = health;
  const first = useRef(left);
  const mood = left === 0 ? "beaten" : boss.threat.length > 0 ? "aiming" : "waiting";
  return (
    <div class="boss" data-mood={mood}>
      <div class="boss-portrait">
        <div key={left} class={left === first.current ? "boss-body" : "boss-body hurt"}>
          <Picture name={`boss-${boss.kind}`} />
        </div>
        {mood !== "waiting" && <Picture name={mood === "beaten" ? "dizzy" : "anger"} />}
      </div>
      <div class="boss-plate">
        <p class="offstage">{words.health(name, left)}</p>
        <p class="boss-name" aria-hidden="true">
          <span>{name}</span>
          <span data-figure="health">{left}</span>
        </p>
        <Meter filled={left / total} />
        <p class="boss-warning">
          <TileRow tiles={MISSILES[boss.attack]} />
          {boss.strikesIn !== null &&
            left > 0 &&
            (isHarmless ? t().littleJourney.harmless : words.strikesIn(boss.strikesIn))}
        </p>
      </div>
    </div>
  );
}
