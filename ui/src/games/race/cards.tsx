import type { VNode } from "preact";
import { t } from "../../i18n";
import { Actor } from "../../kit/actor/actor";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Picture } from "../../kit/components/icon";
import { ResultDialog } from "../../kit/components/result-dialog";
import type { JourneyView, RaceView } from "../../protocol";
import { goTo, goUp } from "../../state/navigation";
import { BossHabit, GoalCrest } from "../journey/goal-card";
import { GoalList } from "../journey/hud";
import { tilesOfMechanic } from "../journey/mechanics";
import { figureOfFace } from "../shared/cast/cast";
import { RunList } from "../shared/challenges/run-list";
import {
  nameOfBoard,
  outcomeOf,
  rankingOf,
  termsOf,
  titleOfRace,
} from "../shared/challenges/words";
import { type Rule, RuleList } from "../shared/match3/rule-list";
import type { TileView } from "../shared/match3/script";
import { untaught } from "../shared/match3/taught";
import { CoinNews } from "../zoo/building/coin-news";
import { ZooNews } from "../zoo/news";
import { AnswerButton } from "./answer-button";

/** Swapping and this board's elements, less those that have been taught. It marks none as taught. */
function untaughtRules({ mechanics }: JourneyView): Rule[] {
  return untaught(mechanics).map((mechanic) => [
    tilesOfMechanic(mechanic),
    t().sentences(t().elements.mechanics[mechanic]),
  ]);
}

interface TipProps {
  race: RaceView;
  view: JourneyView;
  onStart(): void;
}

/** The one card before a race on a level, which the player may never have reached. */
export function TipCard({ race, view, onStart }: TipProps): VNode {
  const tips = untaughtRules(view);
  const play = (
    <Button look="primary" onPress={onStart}>
      {t().play}
    </Button>
  );
  return (
    <Dialog
      title={nameOfBoard(race.board)}
      crest={<GoalCrest view={view} />}
      actions={play}
      onClose={goUp}
      firm
    >
      {view.boss && <BossHabit boss={view.boss} />}
      <GoalList goals={view.goals} worded />
      <p>{t().journey.within(view.movesLeft ?? 0)}</p>
      {tips.length > 0 && <RuleList rules={tips} />}
      <p class="aside">{rankingOf(race)}</p>
    </Dialog>
  );
}

/** Says why a daily board cannot be raced. */
export function ClosedCard({ race }: { race: RaceView }): VNode {
  return (
    <Dialog title={nameOfBoard(race.board)} crest={<Picture name="sun" />} onClose={goUp}>
      <RunList race={race} />
      <p>{termsOf(race)}</p>
    </Dialog>
  );
}

function RaceCrest({ race: { friend, verdict } }: { race: RaceView }): VNode {
  if (!friend || !verdict) return <Picture name="letter" />;
  if (verdict === "loss") return <Actor figure={figureOfFace(friend.face)} mood="cheer" />;
  return <Picture name={verdict === "win" ? "trophy" : "handshake"} />;
}

interface ResultProps {
  race: RaceView;
  view: TileView;
  /** Set if the race was over before this visit. */
  recalled: boolean;
  onSent(): unknown;
  onClose(): void;
}

export function RaceResultCard({ race, view, recalled, onSent, onClose }: ResultProps): VNode {
  const { id, friend, verdict, board, answers } = race;
  const words = t().race;
  const daily = "daily" in view ? view.daily : null;
  const compare = (
    <Button look="plain" icon="review" onPress={() => goTo({ screen: "raceReview", id })}>
      {words.compare}
    </Button>
  );
  const actions = (
    <>
      <Button look="plain" onPress={goUp}>
        {t().back}
      </Button>
      <AnswerButton race={race} onSent={onSent} />
    </>
  );
  return (
    <ResultDialog
      title={outcomeOf(race) ?? titleOfRace(race)}
      crest={<RaceCrest race={race} />}
      actions={actions}
      extras={verdict && compare}
      onClose={onClose}
      recalled={recalled}
      celebrates={verdict === "win"}
    >
      <p class="aside">
        {nameOfBoard(board)}
        {!friend && ` · ${words.answers(answers)}`}
      </p>
      <RunList race={race} />
      {friend && "goals" in view && <p class="aside">{rankingOf(race)}</p>}
      {daily?.medal && <p class="ribbon">{words.yourMedal(t().daily.medals[daily.medal])}</p>}
      {daily ? <ZooNews source="daily" /> : <CoinNews />}
    </ResultDialog>
  );
}
