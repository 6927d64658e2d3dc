// Small things that several of a trail's screens show.
import type { VNode } from "preact";
import { formatNumber, formatPercent, t } from "../../i18n";
import { Picture } from "../../kit/components/icon";
import type { Prize, TeammateCard, Twist } from "../../protocol";
import { TeammateBadge } from "../journey/team/badge";
import { teammateLabel } from "../journey/team/words";
import { describePrize } from "./words";

/** The coins, and a present for each pick. */
export function PrizeTag({ prize }: { prize: Prize }): VNode {
  return (
    <span class="prize-tag" role="img" aria-label={describePrize(prize)}>
      <Picture name="coin" />
      <b>{formatNumber(prize.coins)}</b>
      {Array.from({ length: prize.picks }, (_, pick) => (
        <Picture key={pick} name="gift" />
      ))}
    </span>
  );
}

/** A heart for each try: the present one and any that is spare. */
export function Tries({ losses, mostLosses }: { losses: number; mostLosses: number }): VNode {
  return (
    <span class="tries" aria-hidden="true">
      {Array.from({ length: mostLosses }, (_, heart) => (
        <span key={heart} class={heart < mostLosses - losses ? "" : "spent"}>
          <Picture name="heart" />
        </span>
      ))}
    </span>
  );
}

/** A bead for each stop, lit as far as the run has come. */
export function StopBeads({ passed, stops }: { passed: number; stops: number }): VNode {
  return (
    <span class="stop-beads" role="img" aria-label={t().trails.passed(passed)}>
      {Array.from({ length: stops }, (_, stop) => (
        <i key={stop} class={stop < passed ? "lit" : ""} />
      ))}
    </span>
  );
}

export function TeamBadges({ team }: { team: TeammateCard[] }): VNode {
  return (
    <span class="team-badges">
      {team.map((teammate) => (
        <span key={teammate.animal} role="img" aria-label={teammateLabel(teammate)}>
          <TeammateBadge teammate={teammate} />
        </span>
      ))}
    </span>
  );
}

/** A chance as a figure over a bar, whose colour runs from red to green. Null is not measured yet. */
export function Chance({ percent }: { percent: number | null }): VNode {
  const words = t().trails.way;
  return (
    <span
      class={percent === null ? "chance unknown" : "chance"}
      style={{ "--percent": percent ?? 0 }}
      role="img"
      aria-label={percent === null ? words.measuring : words.chance(percent)}
    >
      <b>{percent === null ? "…" : formatPercent(percent)}</b>
      <i />
    </span>
  );
}

export function TwistLine({ twist }: { twist: Twist }): VNode {
  return (
    <span class="twist-line">
      <Picture name="twist" />
      <span>{t().powers.twists[twist].does}</span>
    </span>
  );
}
