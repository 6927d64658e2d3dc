// A built level is played on Journey's screen, with cards of its own.
import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Confirm, Dialog } from "../../kit/components/dialog";
import { FACES } from "../../kit/components/face";
import { Header } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { OnwardButton } from "../../kit/components/onward-button";
import { ReadAloud } from "../../kit/components/read-aloud";
import { ResultDialog } from "../../kit/components/result-dialog";
import { useLoaded } from "../../kit/components/use-loaded";
import type { BuiltId, BuiltLevel, JourneyView } from "../../protocol";
import { goUp, replaceWith, screenBelow } from "../../state/navigation";
import { quoteName } from "../../state/players";
import { BossHabit } from "../journey/goal-card";
import { spokenTasks } from "../journey/goals";
import { GoalList } from "../journey/hud";
import { tilesOfMechanic, tipsOf } from "../journey/mechanics";
import { LossCard, type ResultProps, reviewOf, WinCrest } from "../journey/result-cards";
import { Attempts, type LevelCards, startLevel } from "../journey/screen";
import { titleOf, titleOfBuilt } from "../journey/titles";
import { HintsUsed, ReviewButton } from "../shared/match3/coach-parts";
import { FinalScore } from "../shared/match3/final-score";
import { type Rule, RuleList } from "../shared/match3/rule-list";
import { untaught } from "../shared/match3/taught";
import { useStart } from "../shared/start";
import { showRefusal } from "./refusals";
import { SendLevelButton, SendScoreButton } from "./send-buttons";
import { paintNew } from "./shelf-requests";
import { Verdict } from "./verdict";
import { openBuilt, useMeasured } from "./watched-level";

const CARDS: LevelCards = { Opening: OpeningCard, Result: ResultCard };

export function BuiltScreen({ id }: { id: BuiltId }): VNode | null {
  const spec = { kind: "built", id } as const;
  const { game, inTheWay, replace } = useStart((ifExists) => startLevel(spec, ifExists));
  if (game) return <Attempts first={game} spec={spec} cards={CARDS} />;
  return inTheWay ? (
    <div class="page">
      <Header title={t().workshop.title} />
      <Confirm
        title={t().workshop.play.giveUpTitle}
        warning={t().workshop.play.giveUp(titleOfBuilt(inTheWay.built ?? { title: "" }))}
        yes={t().leaving.giveUp}
        onConfirm={replace}
        onClose={() => {}}
        onCancel={goUp}
      />
    </div>
  ) : null;
}

/** The level that a game is of, as the shelf now has it. */
function useLevelOf({ built }: JourneyView): BuiltLevel | undefined {
  const id = built?.id ?? null;
  return useLoaded(useCallback(async () => (id === null ? undefined : openBuilt(id)), [id]));
}

/** One sentence for each element of the level that Journey has not taught this player. */
function briefTips({ mechanics, littleOne }: JourneyView): Rule[] {
  return untaught(mechanics).map((mechanic) => {
    const [tip] = tipsOf(mechanic, littleOne);
    return [tilesOfMechanic(mechanic), tip];
  });
}

function OpeningCard({ view, onStart }: { view: JourneyView; onStart(): void }): VNode {
  const { journey, workshop } = t();
  const level = useLevelOf(view);
  const sender = view.built?.sender;
  const crest = view.boss
    ? (`boss-${view.boss.kind}` as const)
    : sender
      ? FACES[sender.face]
      : "workshop";
  const tips = briefTips(view);
  const tasks = spokenTasks(view.goals);
  return (
    <Dialog
      title={titleOf(view)}
      crest={<Picture name={crest} />}
      actions={<OnwardButton onPress={onStart}>{t().play}</OnwardButton>}
      onClose={goUp}
      firm
    >
      {sender && <p class="aside">{workshop.from(quoteName(sender))}</p>}
      {view.boss && !view.littleOne && <BossHabit boss={view.boss} />}
      <GoalList goals={view.goals} worded />
      {view.movesLeft !== null && <p>{journey.within(view.movesLeft)}</p>}
      {tips.length > 0 && <RuleList rules={tips} />}
      {sender && level && !view.littleOne && <MeasuredHere level={level} />}
      {view.littleOne && <ReadAloud text={t().sentences(tasks)} />}
    </Dialog>
  );
}

function MeasuredHere({ level }: { level: BuiltLevel }): VNode {
  return <Verdict level={useMeasured(level)} />;
}

function ResultCard(props: ResultProps): VNode {
  const { view, result, onRetry, onClose } = props;
  const words = t().workshop;
  const level = useLevelOf(view);
  const { id = null, sender = null } = view.built ?? {};
  const leave = screenBelow() === "painter" ? words.play.keepPainting : t().back;
  const remix = sender && id !== null && (
    <Button
      look="plain"
      onPress={() => paintNew({ kind: "copy", id }, replaceWith).catch(showRefusal)}
    >
      {words.remix}
    </Button>
  );
  if (result.ending !== "won") return <LossCard {...props} leave={leave} more={remix} />;

  const again = (
    <Button look="plain" onPress={onRetry}>
      {t().playAgain}
    </Button>
  );
  const send = sender
    ? view.challenge && <SendScoreButton game={view.game} score={view.score} to={sender} />
    : level?.canSend && <SendLevelButton level={level} />;
  const actions = (
    <>
      <Button look={send ? "plain" : "primary"} pointed={view.littleOne} onPress={goUp}>
        {leave}
      </Button>
      {send}
    </>
  );
  const extras = (
    <>
      {again}
      {remix || (view.canReview && <ReviewButton route={reviewOf(view)} />)}
    </>
  );
  return (
    <ResultDialog
      title={t().journey.endings.won}
      crest={<WinCrest view={view} stars={result.stars} />}
      actions={actions}
      extras={extras}
      onClose={onClose}
      celebrates
    >
      {view.mostStars > 0 && <p class="offstage">{t().journey.stars(result.stars)}</p>}
      {view.mostStars > 0 && view.extended && <p class="aside">{t().journey.wonWithExtra}</p>}
      <FinalScore score={view.score} />
      {result.newBest && <p class="ribbon">{t().match3.newBest}</p>}
      <HintsUsed view={view} />
    </ResultDialog>
  );
}
