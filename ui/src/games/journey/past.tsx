import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Facts } from "../../kit/components/fields";
import { GameLayout } from "../../kit/components/game-layout";
import { useLoaded } from "../../kit/components/use-loaded";
import { goUp } from "../../state/navigation";
import { ChallengeButton } from "../shared/challenges/challenge-button";
import { hintsFact, ReviewButton } from "../shared/match3/coach-parts";
import { openGame } from "../shared/start";
import { LevelGame } from "./game";
import { GoalList, LevelHud } from "./hud";
import { useRegion } from "./regions";
import { WinCrest } from "./result-cards";
import { titleOf } from "./titles";

async function open(id: number): Promise<LevelGame> {
  return new LevelGame(await openGame({ kind: "past", id }, "journey"), "watched");
}

/** The last board and the result of a level in the history. */
export function PastLevelScreen({ id }: { id: number }): VNode | null {
  const game = useLoaded(useCallback(() => open(id), [id]));
  return game ? <PastLevel id={id} game={game} /> : null;
}

function PastLevel({ id, game }: { id: number; game: LevelGame }): VNode {
  const { region, result, goals, score, movesPlayed, canReview, littleOne } = game.shown.value;
  const { journey: words, match3 } = t();
  useRegion(region);
  const won = result?.ending === "won";
  const back = (
    <Button look="primary" onPress={goUp}>
      {t().back}
    </Button>
  );
  const extras = (
    <>
      <ReviewButton route={{ screen: "pastLevelReview", id }} />
      <ChallengeButton view={game.latest} recalled />
    </>
  );
  return (
    <>
      <GameLayout title={titleOf(game.latest)} board={game.board}>
        <LevelHud game={game} />
      </GameLayout>
      {result && (
        <Dialog
          title={titleOf(game.latest)}
          crest={won && <WinCrest view={game.latest} stars={result.stars} />}
          actions={back}
          extras={canReview && extras}
          onClose={goUp}
        >
          <p>{littleOne ? t().littleJourney.balloon : words.endings[result.ending]}</p>
          {won ? (
            game.latest.mostStars > 0 && <p class="offstage">{words.stars(result.stars)}</p>
          ) : (
            <GoalList goals={goals.filter(({ left }) => left > 0)} worded />
          )}
          <Facts
            facts={[
              [match3.score, formatNumber(score)],
              [t().history.movesPlayed, formatNumber(movesPlayed)],
              hintsFact(game.latest),
            ]}
          />
        </Dialog>
      )}
    </>
  );
}
