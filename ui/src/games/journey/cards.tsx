import type { ComponentChildren, VNode } from "preact";
import { t } from "../../i18n";
import { Actor } from "../../kit/actor/actor";
import { Button } from "../../kit/components/button";
import { Counter } from "../../kit/components/counter";
import { type Answers, Confirm, Dialog } from "../../kit/components/dialog";
import { Picture } from "../../kit/components/icon";
import { Meter } from "../../kit/components/meter";
import { OnwardButton } from "../../kit/components/onward-button";
import { ResultDialog } from "../../kit/components/result-dialog";
import { useLoaded } from "../../kit/components/use-loaded";
import type { BossView, JourneyMap, JourneyView, Mechanic } from "../../protocol";
import { ask } from "../../state/backend";
import { goUp, replaceWith } from "../../state/navigation";
import { isLittleOne, overview, updateOverview } from "../../state/overview";
import type { Route } from "../../state/routes";
import { companionFigure } from "../shared/cast/cast";
import { ChallengeButton } from "../shared/challenges/challenge-button";
import { HintsUsed, ReviewButton } from "../shared/match3/coach-parts";
import { type Rule, RuleList } from "../shared/match3/rule-list";
import { openGame } from "../shared/start";
import { CoinNews } from "../zoo/building/coin-news";
import { ZooNews } from "../zoo/news";
import { nameOf } from "../zoo/residents";
import { Cage } from "./boss/cage";
import { describePercent } from "./chance";
import { GoalList, Stars } from "./hud";
import { tipsFor } from "./little-one/tip";
import { emblemOf } from "./regions";
import { teamRules } from "./team/words";
import { titleOf } from "./titles";

type Result = NonNullable<JourneyView["result"]>;

const SPECIALS: Mechanic[] = ["stripe", "burst", "bee", "bomb", "pairing"];
const PICTURES: Partial<Record<Mechanic, string>> = {
  swap: "2 2 2",
  pairing: "stripe bee",
  crate: "crate-1 crate-3",
  egg: "egg-2 egg-1",
};

export function pictureOfMechanic(mechanic: Mechanic): string {
  return PICTURES[mechanic] ?? mechanic;
}

export function reviewOf({ level, expedition, built, trail }: JourneyView): Route {
  if (trail) return { screen: "trailReview", slot: trail.slot };
  if (built) return { screen: "builtReview" };
  return expedition
    ? { screen: "expeditionReview", number: expedition.number }
    : { screen: "levelReview", level };
}

export async function skipLevel(level: number): Promise<JourneyMap> {
  return (await ask({ type: "change", change: { kind: "skipLevel", level } }, "journeyMap")).map;
}

function SkipButton({ level }: { level: number }): VNode {
  return (
    <Button look="plain" onPress={() => skipLevel(level).then(goUp)}>
      {t().journey.skip}
    </Button>
  );
}

const openLevel = (): Promise<JourneyView> =>
  openGame({ kind: "journey", slot: "level" }, "journey");

/** Asks before a half-played level gives way to another. */
export function GiveUpQuestion({ level, ...answers }: { level: number } & Answers): VNode | null {
  const view = useLoaded(openLevel);
  if (!view) return null;
  const { leaveTitle, leaveWarning, leaveLoses } = t().journey;
  return (
    <Confirm
      title={leaveTitle(level)}
      warning={view.onRestart === "records" ? leaveLoses : leaveWarning}
      yes={t().leaving.giveUp}
      {...answers}
    />
  );
}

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
      {view.expedition && <p class="aside">{describePercent(view.expedition.winPercent)}</p>}
      {view.best > view.score && <p class="aside">{t().menu.best(view.best)}</p>}
    </Dialog>
  );
}

/** What to say of a mechanic's layers, if this board has more than one anywhere. */
function tougherKind({ ice, grass, tiles }: JourneyView, mechanic: Mechanic): string[] {
  if (mechanic !== "ice" && mechanic !== "grass" && mechanic !== "crate") return [];
  const crates = Object.values(tiles).map((tile) => (tile.kind === "crate" ? tile.layers : 0));
  const layers = Object.values({ ice, grass, crate: crates }[mechanic]);
  return layers.some((count) => count > 1) ? [t().elements.tougher[mechanic]] : [];
}

interface RulesProps {
  view: JourneyView;
  /** Rules that come before the level's own. */
  more?: Rule[];
  onClose(): void;
}

export function LevelRules({ view, more = [], onClose }: RulesProps): VNode {
  const mechanics = [...new Set<Mechanic>([...view.mechanics, "swap", ...SPECIALS])];
  const tips = (mechanic: Mechanic): string[] =>
    view.littleOne ? tipsFor(mechanic) : t().elements.mechanics[mechanic];
  const rules = mechanics.map(
    (mechanic): Rule => [
      pictureOfMechanic(mechanic),
      t().sentences([...tips(mechanic), ...tougherKind(view, mechanic)]),
    ],
  );
  return (
    <Dialog
      title={t().rules}
      onClose={onClose}
      actions={
        <OnwardButton icon="tick" onPress={onClose}>
          {t().close}
        </OnwardButton>
      }
    >
      <GoalList goals={view.goals} worded />
      {view.littleOne && <p>{t().littleJourney.rules}</p>}
      <RuleList rules={[...more, ...teamRules(view), ...rules]} />
      <p class="keys">
        {t().sentences([t().keys, ...(view.team.length > 0 ? [t().powers.keys] : [])])}
      </p>
    </Dialog>
  );
}

export interface ResultProps {
  view: JourneyView;
  result: Result;
  onRetry(): unknown;
  onExtend(): unknown;
  onClose(): void;
}

/** An expedition keeps no stars, so it shows none. A little one's win has a balloon. */
export function WinCrest({ view, stars }: { view: JourneyView; stars: number }): VNode {
  if (view.littleOne) return <Picture name="balloon" />;
  return view.mostStars > 0 ? (
    <Stars count={stars} />
  ) : (
    <Picture name={view.built ? "workshop" : "tent"} />
  );
}

/** The way on from a win: to the next level or the end of a region, or out of an expedition. */
export function NextButton({ view, next }: { view: JourneyView; next: number | null }): VNode {
  async function goOnward(): Promise<void> {
    if (view.expedition) return goUp();
    await updateOverview();
    const { current, region } = overview.value.journey;
    const opensRegion = next === current && region > view.region;
    replaceWith(
      next && !opensRegion
        ? { screen: "level", level: next }
        : { screen: "ceremony", region: view.region },
    );
  }

  return (
    <OnwardButton onPress={goOnward}>
      {view.expedition ? t().trails.level.onward : next ? t().journey.next : t().zoo.toSummit}
    </OnwardButton>
  );
}

export function WinCard({ view, result, onRetry, onClose }: ResultProps): VNode {
  const words = t().journey;
  const { stars, next, newBest } = result;
  const actions = (
    <>
      {!view.expedition && (
        <Button look="plain" onPress={next ? goUp : onRetry}>
          {next ? words.map : t().playAgain}
        </Button>
      )}
      <NextButton view={view} next={next} />
    </>
  );
  const extras = (
    <>
      <ReviewButton route={reviewOf(view)} />
      <ChallengeButton view={view} />
    </>
  );
  return (
    <ResultDialog
      title={words.endings.won}
      crest={<WinCrest view={view} stars={stars} />}
      actions={actions}
      extras={view.canReview && extras}
      onClose={onClose}
      celebrates
    >
      {view.mostStars > 0 && <p class="offstage">{words.stars(stars)}</p>}
      {view.mostStars > 0 && view.extended && <p class="aside">{words.wonWithExtra}</p>}
      <p class="final-score" data-figure="final">
        <Counter value={view.score} from={0} duration={800} />
      </p>
      {newBest ? (
        <p class="ribbon">{t().match3.newBest}</p>
      ) : (
        view.best > 0 && <p class="aside">{t().menu.best(view.best)}</p>
      )}
      <HintsUsed view={view} />
      {view.expedition ? <CoinNews /> : <ZooNews source="journey" />}
    </ResultDialog>
  );
}

interface LossProps extends ResultProps {
  /** The words of the way out, if it does not lead to the map. */
  leave?: string;
  /** A lesser button, in place of the one that sends a challenge. */
  more?: ComponentChildren;
}

export function LossCard({
  view,
  result,
  onRetry,
  onExtend,
  onClose,
  leave,
  more,
}: LossProps): VNode {
  const words = t().journey;
  const { extraMoves } = view;
  const terms = view.mostStars > 0 ? [words.extraTerms, words.extraCost] : [words.extraTerms];
  if (extraMoves && result.ending === "fuse") terms.unshift(words.extraFuses(extraMoves));

  const extras = (
    <>
      {view.canReview && <ReviewButton route={reviewOf(view)} />}
      {view.canSkip && <SkipButton level={view.level} />}
      {more ?? <ChallengeButton view={view} />}
    </>
  );
  const actions = (
    <>
      <Button look="plain" onPress={goUp}>
        {leave ?? (view.expedition ? t().back : words.map)}
      </Button>
      <Button look={extraMoves ? "quiet" : "primary"} pointed={isLittleOne.value} onPress={onRetry}>
        {words.retry}
      </Button>
    </>
  );
  return (
    <ResultDialog
      title={words.endings[result.ending]}
      crest={<Actor figure={companionFigure.value} mood="sulk" />}
      actions={actions}
      extras={extras}
      onClose={onClose}
      celebrates={false}
    >
      {result.percentDone > 0 && (
        <>
          <p>{words.close(result.percentDone)}</p>
          <Meter filled={result.percentDone / 100} />
        </>
      )}
      <p class="aside">{words.stillToDo}</p>
      <GoalList goals={view.goals.filter(({ left }) => left > 0)} worded />
      {extraMoves && (
        <>
          <Button look="primary" onPress={onExtend}>
            {words.extraMoves(extraMoves)}
          </Button>
          <p class="aside">{t().sentences(terms)}</p>
        </>
      )}
      <HintsUsed view={view} />
    </ResultDialog>
  );
}

export function PracticeCard({ view, result, onClose }: ResultProps): VNode {
  const back = (
    <OnwardButton icon="back" onPress={goUp}>
      {t().back}
    </OnwardButton>
  );
  return (
    <ResultDialog
      title={t().journey.endings[result.ending]}
      actions={back}
      onClose={onClose}
      celebrates={result.ending === "won"}
    >
      <GoalList goals={view.goals} worded />
      <HintsUsed view={view} />
      <p class="aside">{t().review.practiceNote}</p>
    </ResultDialog>
  );
}
