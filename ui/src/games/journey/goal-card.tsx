// The card that a level opens under, and its parts that other opening cards share.
import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Picture } from "../../kit/components/icon";
import type { BossView, JourneyView } from "../../protocol";
import { goUp } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { Cage } from "../zoo/cage";
import { nameOf } from "../zoo/residents";
import { describeChance } from "./chance";
import { GoalList } from "./hud";
import { SkipButton } from "./leaving";
import { emblemOf } from "./regions";
import { titleOf } from "./titles";

export function BossHabit({ boss }: { boss: BossView }): VNode {
  const { bosses, attacks, habit, mechanics, weakness } = t().elements;
  const threat = habit(bosses[boss.kind], attacks[boss.attack]);
  return <p>{t().sentences([threat, mechanics.boss[1], weakness])}</p>;
}

/** Over a goal card: the region's emblem, or the boss with whomever it holds. */
export function GoalCrest({ view: { boss, region } }: { view: JourneyView }): VNode {
  if (!boss) return <Picture name={emblemOf(region)} />;
  return (
    <span class="boss-crest">
      <Picture name={`boss-${boss.kind}`} />
      {boss.captive && <Cage animal={boss.captive} />}
    </span>
  );
}

/** "Win, and the fox goes free!", if there is a captive. */
export function rescueOf({ boss }: JourneyView): string[] {
  return boss?.captive ? [t().journey.rescue(nameOf(boss.captive))] : [];
}

export function GoalCard({ view, onStart }: { view: JourneyView; onStart(): void }): VNode {
  const words = t().journey;
  const play = (
    <Button look="primary" onPress={onStart}>
      {t().play}
    </Button>
  );
  return (
    <Dialog
      title={titleOf(view)}
      crest={<GoalCrest view={view} />}
      actions={play}
      extras={view.canSkip && !isLittleOne.value && <SkipButton level={view.level} />}
      onClose={goUp}
      firm
    >
      {view.hard && <p class="ribbon">{words.hard}</p>}
      {view.boss?.captive && <strong>{rescueOf(view)}</strong>}
      {view.boss && <BossHabit boss={view.boss} />}
      <GoalList goals={view.goals} worded />
      {view.movesLeft !== null && <p>{words.within(view.movesLeft)}</p>}
      {view.expedition && <p class="aside">{describeChance(view.expedition.chance)}</p>}
      {view.best > view.score && <p class="aside">{t().menu.best(view.best)}</p>}
    </Dialog>
  );
}
