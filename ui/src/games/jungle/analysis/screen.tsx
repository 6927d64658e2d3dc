import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useTune } from "../../../audio/music";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { GameLayout } from "../../../kit/components/game-layout";
import { useLoaded } from "../../../kit/components/use-loaded";
import { useMediaQuery } from "../../../kit/components/use-media-query";
import type { GameId } from "../../../protocol";
import { useController } from "../../shared/controller";
import { useWatchedBoard } from "../../shared/review/steps";
import { openGame } from "../../shared/start";
import { MoveTools } from "../../shared/turns/move-tools";
import { GameRules } from "../game-rules";
import { listMoves } from "../play-area";
import { PlayOnButton, SetUpButton } from "../set-up/buttons";
import { TurnRound, useTurnKey } from "../turn-round";
import { BesideBoard } from "./beside-board";
import { StudyGame } from "./game";
import { LeadBar } from "./lead-bar";
import { LineFinder } from "./line-finder";
import { LinesCard } from "./lines-card";
import { MoveStrip } from "./moves";
import { Steps, useStepKeys } from "./steps";
import { NameDialog, StudyDialog, StudyPanel } from "./study-tools";

/** Where the whole tree fits beside the board. Elsewhere it waits behind a button. */
const ROOMY = "(min-aspect-ratio: 6 / 5) and (min-height: 700px)";

async function open(id: GameId): Promise<StudyGame> {
  return new StudyGame(await openGame({ kind: "study", id }, "jungle"));
}

/** The analysis board. */
export function AnalysisScreen({ id }: { id: GameId }): VNode | null {
  const game = useLoaded(useCallback(() => open(id), [id]));
  return game ? <Analysis game={game} id={id} /> : null;
}

function Analysis({ game, id }: { game: StudyGame; id: GameId }): VNode {
  const { board } = game;
  const view = game.current.value;
  const isRoomy = useMediaQuery(ROOMY);
  const [card, setCard] = useState<"rules" | "moves" | null>(null);
  const [isNaming, setNaming] = useState(false);
  const finder = useMemo(() => new LineFinder(game, id), [game, id]);
  useLayoutEffect(() => finder.start(), [finder]);
  useTune("jungle");
  useController(game);
  useWatchedBoard(board);
  useTurnKey(board);
  useStepKeys(game);

  const close = (): void => setCard(null);
  const name = (): void => setNaming(true);
  return (
    <>
      <GameLayout
        title={t().study.title}
        board={board}
        onRules={() => setCard("rules")}
        legalMoves={() => listMoves(game)}
      >
        <BesideBoard board={board}>
          <LeadBar game={game} finder={finder} />
        </BesideBoard>
        <div class="analysis-lines below">
          <LinesCard game={game} finder={finder} />
        </div>
        {isRoomy && <StudyPanel game={game} onName={name} />}
        <Steps game={game} strip={!isRoomy && <MoveStrip game={game} />} />
        <div class="actions tools below analysis-tools">
          <MoveTools selection={game.controls.selection}>
            <SetUpButton view={view} />
            <TurnRound board={board} look="tool" />
            {!isRoomy && (
              <Button look="tool" icon="list" onPress={() => setCard("moves")}>
                {t().jungle.moveList}
              </Button>
            )}
            <PlayOnButton view={view} />
          </MoveTools>
        </div>
      </GameLayout>
      {card === "rules" && <GameRules view={view} onClose={close} />}
      {card === "moves" && <StudyDialog game={game} onName={name} onClose={close} />}
      {isNaming && <NameDialog game={game} onClose={() => setNaming(false)} />}
    </>
  );
}
