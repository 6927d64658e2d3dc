// A stop's level: Journey's board, with a trail's own cards and buttons.
import type { VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Confirm } from "../../kit/components/dialog";
import { OnwardButton } from "../../kit/components/onward-button";
import { useLoaded } from "../../kit/components/use-loaded";
import type { TrailSlot } from "../../protocol";
import { goUp } from "../../state/navigation";
import { LevelGame } from "../journey/game";
import { GoalCard } from "../journey/goal-card";
import { LittleGoalCard } from "../journey/little-one/cards";
import { LevelReviewScreen } from "../journey/review";
import { LevelPlayArea } from "../journey/screen";
import { openGame } from "../shared/start";
import { StopResultCard } from "./level-cards";
import { usePreparing } from "./preparing";
import { actOnRun, openRun } from "./requests";

async function openLevel(slot: TrailSlot): Promise<LevelGame> {
  return new LevelGame(await openGame({ kind: "trailLevel", slot }, "journey"));
}

export function TrailLevelScreen({ slot }: { slot: TrailSlot }): VNode | null {
  const game = useLoaded(useCallback(() => openLevel(slot), [slot]));
  return game ? <TrailLevel slot={slot} game={game} /> : null;
}

function TrailLevel({ slot, game }: { slot: TrailSlot; game: LevelGame }): VNode {
  // The fork has shown the goals already, so only a boss has more to tell before the first move.
  const [opensWithCard] = useState(game.latest.boss !== null);
  useEffect(() => {
    if (!opensWithCard && game.latest.movesPlayed === 0) game.deal();
  }, []);
  const Opening = game.latest.littleOne ? LittleGoalCard : GoalCard;
  return (
    <>
      <Preparer slot={slot} game={game} />
      <LevelPlayArea
        game={game}
        firstTry={opensWithCard}
        cards={{ Opening, Result: StopResultCard, WayOut }}
        onRetry={goUp}
      />
    </>
  );
}

/** A component of its own, so that following the moves redraws nothing. */
function Preparer({ slot, game }: { slot: TrailSlot; game: LevelGame }): null {
  const { trail, revision } = game.shown.value;
  usePreparing(slot, trail?.needsPreparing ?? false, revision);
  return null;
}

function WayOut({ game }: { game: LevelGame }): VNode | null {
  const [isAsking, setAsking] = useState(false);
  const { trail, result } = game.shown.value;
  const { leaving, trails } = t();
  if (result) return <OnwardButton onPress={goUp}>{trails.level.onward}</OnwardButton>;
  if (!trail) return null;
  const isLastTry = trail.mostLosses - trail.losses === 1;

  const giveUp = async (): Promise<void> => {
    game.stopThinking();
    await actOnRun(await openRun(trail.slot), { type: "giveUp" });
    goUp();
  };
  return (
    <>
      <Button look="quiet" onPress={() => game.hurryToResult() || setAsking(true)}>
        {leaving.giveUp}
      </Button>
      {isAsking && (
        <Confirm
          title={trails.level.giveUpTitle}
          warning={isLastTry ? trails.level.giveUpEndsRun : trails.level.giveUpUsesTry}
          yes={leaving.giveUp}
          onConfirm={giveUp}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** The review takes the thinker first, and the next fork is prepared while the player reads it. */
export function TrailReviewScreen({ slot }: { slot: TrailSlot }): VNode {
  usePreparing(slot, true);
  return <LevelReviewScreen game={{ kind: "trailLevel", slot }} />;
}
