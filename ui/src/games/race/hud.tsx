import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Counter } from "../../kit/components/counter";
import { BareFace } from "../../kit/components/face";
import { Icon } from "../../kit/components/icon";
import { Meter } from "../../kit/components/meter";
import type { Face, RaceView, RunSummary } from "../../protocol";
import { currentPlayer, nameOf } from "../../state/players";
import { BossStage } from "../journey/boss/stage";
import { LevelGame } from "../journey/game";
import { GoalList } from "../journey/hud";
import { MovesBadge } from "../shared/match3/badge";
import { Companion, moodAt } from "../shared/match3/companion";
import { PraiseRoom } from "../shared/match3/panel";
import type { TileView } from "../shared/match3/script";
import { useRoom } from "../shared/match3/use-room";
import { scoreAfter } from "./ghost";
import type { RaceGame } from "./load";

const VERDICT_MOODS = { win: "cheer", draw: "calm", loss: "sulk" } as const;

interface Props {
  race: RaceView;
  game: RaceGame;
  isOpening: boolean;
}

/** The moves left, a lane for each player, and who leads. */
export function RaceHud({ race, game, isOpening }: Props): VNode {
  const view = game.shown.value;
  const { friend, theirs } = race;
  const score = game.score.value;
  const finish = Math.max(1, score, theirs?.score ?? 0);
  const hasHints = view.hintsUsed + (theirs?.hints ?? 0) > 0;
  const goals = game instanceof LevelGame ? game.goals.shown.value : null;
  const boss = "boss" in view ? view.boss : null;
  const room = useRoom(game);
  const safe = goals?.every(({ left }) => left === 0);
  const mood = view.result && race.verdict ? VERDICT_MOODS[race.verdict] : moodAt(view, safe);
  return (
    <>
      <div class={goals ? "hud card race-hud level-hud" : "hud card race-hud"}>
        <dl>
          <MovesBadge left={view.movesLeft ?? 0} safe={safe} />
        </dl>
        <ul
          class={hasHints ? "lanes hinted" : "lanes"}
          data-twins={friend?.face === currentPlayer.value.face}
          aria-label={t().race.lanes}
        >
          <Lane
            figure="score"
            name={t().race.you}
            face={currentPlayer.value.face}
            hints={view.hintsUsed}
            score={score}
            finish={finish}
          />
          {friend && theirs && (
            <Lane
              figure="ghost"
              name={nameOf(friend)}
              face={friend.face}
              hints={theirs.hints}
              score={view.result ? theirs.score : scoreAfter(theirs, view.movesPlayed)}
              finish={finish}
            />
          )}
        </ul>
        {goals && <GoalList goals={goals} />}
      </div>
      {theirs && <Lead ghost={theirs} game={game} />}
      {boss && game instanceof LevelGame && (
        <BossStage game={game} boss={boss} isAwaited={isOpening} />
      )}
      <PraiseRoom praise={game.praise} room={room}>
        <Companion game={game} mood={mood} />
      </PraiseRoom>
    </>
  );
}

interface LaneProps {
  figure: string;
  name: string;
  face: Face;
  hints: number;
  score: number;
  /** The score at the lane's far end. */
  finish: number;
}

function Lane({ figure, name, face, hints, score, finish }: LaneProps): VNode {
  return (
    <li class="lane" data-lane={figure}>
      <span class="offstage">
        {hints > 0 ? t().cellLabel([name, t().coach.used(hints)]) : name}
      </span>
      <span class="lane-you" aria-hidden="true">
        {t().race.you}
      </span>
      <div class="lane-track">
        <Meter filled={score / finish} />
        <div
          class="lane-runner"
          style={{ transform: `translateX(${(score / finish - 1) * 100}%)` }}
        >
          <BareFace face={face} />
        </div>
      </div>
      <strong data-figure={figure}>
        <Counter value={score} />
      </strong>
      <span class="lane-hints" aria-hidden="true">
        <Icon name="hint" />
        {hints}
      </span>
    </li>
  );
}

/** The last view on which the board came to rest. During a move, `shown` has that move's number. */
function useSettledView(game: RaceGame): TileView {
  const [settled, setSettled] = useState<TileView>(game.shown.peek());
  useLayoutEffect(
    () =>
      game.shown.subscribe((view: TileView) =>
        setSettled((last) => (last.revision === view.revision ? last : view)),
      ),
    [game],
  );
  return settled;
}

function Lead({ ghost, game }: { ghost: RunSummary; game: RaceGame }): VNode {
  const { score, movesPlayed, result } = useSettledView(game);
  const words = t().race;
  const lead = score - scoreAfter(ghost, movesPlayed);
  const aim = ghost.ending === "lost" ? words.toWin : words.toBeat(ghost.score);
  const standing =
    lead === 0
      ? words.level(movesPlayed)
      : (lead > 0 ? words.ahead : words.behind)(Math.abs(lead), movesPlayed);
  // It keeps its room once the race is over, so that the board stays put.
  return (
    <p class={result ? "race-lead over" : "race-lead"}>
      <span class="pill" role="status">
        {movesPlayed === 0 ? aim : standing}
      </span>
    </p>
  );
}
