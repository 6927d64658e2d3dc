import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { GameLayout } from "../../kit/components/game-layout";
import { Lesson } from "../../kit/components/lesson";
import { lettersIn } from "../../kit/letters";
import type { RaceView } from "../../protocol";
import { showToast } from "../../state/messages";
import { finishLesson, needsLesson } from "../../state/overview";
import { quoteName } from "../../state/players";
import { LevelGame } from "../journey/game";
import { listMoves } from "../journey/legal-moves";
import { LevelRules } from "../journey/rules-card";
import { RulesCard } from "../modes/rules-card";
import { HintButton } from "../shared/match3/coach-parts";
import { listSwaps } from "../shared/match3/legal-moves";
import type { Rule } from "../shared/match3/rule-list";
import { knowsSwipe } from "../shared/match3/taught";
import { useCards } from "../shared/match3/use-cards";
import { ResultButton } from "../shared/result-button";
import { RaceResultCard, TipCard } from "./cards";
import { GhostRemark } from "./ghost";
import { RaceHud } from "./hud";
import { loadRace, type RaceGame } from "./load";

/** The title has one short line between its buttons. */
const LONGEST_NAME_IN_TITLE = 9;

function shortTitleOf({ friend }: RaceView): string {
  const fits = friend && lettersIn(friend.name ?? "") <= LONGEST_NAME_IN_TITLE;
  return fits ? t().race.versus(quoteName(friend)) : t().race.title;
}

interface Props {
  /** As it stood when the screen opened. */
  race: RaceView;
  game: RaceGame;
}

export function RacePlayArea({ race, game }: Props): VNode {
  const view = game.shown.value;
  const isLevel = "goals" in view;
  const { card, show, close } = useCards(game, isLevel && view.movesPlayed === 0);
  const ended = view.result !== null;
  const wasOver = race.mine.ending !== null;

  const [finished, setFinished] = useState(wasOver ? race : null);
  const refresh = (): Promise<void> => loadRace(race.id).then(setFinished);
  useEffect(() => void (ended && !wasOver && refresh()), [ended]);

  const isExtended = isLevel && view.extended && !ended;
  useEffect(() => {
    if (isExtended && race.friend) showToast(t().race.extraMoves(quoteName(race.friend)));
  }, [isExtended]);

  const { ghost, tiles, once } = t().race.rules;
  const rules: Rule[] = [
    [{ picture: "letter" }, t().sentences([ghost, once])],
    [{ picture: "handshake" }, tiles],
  ];
  const { lesson } = t().match3;
  return (
    <>
      <GameLayout
        title={shortTitleOf(race)}
        board={game.board}
        isStaged={isLevel && view.boss !== null}
        onRules={() => show("rules")}
        legalMoves={() => (game instanceof LevelGame ? listMoves(game) : listSwaps(game))}
      >
        <RaceHud race={race} game={game} isOpening={card === "opening"} />
        <div class="actions below race-actions">
          {ended ? (
            <ResultButton look="quiet" onPress={() => show("result")} />
          ) : !isLevel && needsLesson("classic") ? (
            <Lesson
              onFinish={() => finishLesson("classic")}
              board={game.board}
              movesPlayed={view.movesPlayed}
              example={view.wiggle}
              covered={card !== null}
              steps={[lesson.swap, lesson.classic]}
              isFirstKnown={knowsSwipe.value}
            />
          ) : (
            <>
              <HintButton game={game} />
              <GhostRemark race={race} move={view.movesPlayed} />
            </>
          )}
        </div>
      </GameLayout>
      {card === "opening" && isLevel && <TipCard race={race} view={view} onStart={close} />}
      {card === "rules" &&
        (isLevel ? (
          <LevelRules view={view} more={rules} onClose={close} />
        ) : (
          <RulesCard view={view} more={rules} onClose={close} />
        ))}
      {card === "result" && finished && (
        <RaceResultCard
          race={finished}
          view={view}
          recalled={wasOver}
          onSent={refresh}
          onClose={close}
        />
      )}
    </>
  );
}
