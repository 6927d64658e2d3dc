import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import type { ListedMove } from "../../kit/components/game-layout";
import { Header } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { Speaker } from "../../kit/components/speaker";
import { useLoaded } from "../../kit/components/use-loaded";
import type { FlipSetup, FlipSlot } from "../../protocol";
import { unlessNoGame } from "../../state/backend";
import { goUp, isReturning } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { FLIP_COACH } from "../shared/cast/cast";
import { ResultButton } from "../shared/result-button";
import { openGame, startGame } from "../shared/start";
import { HintButton } from "../shared/turns/buttons";
import { MoveTools } from "../shared/turns/move-tools";
import { useTurns } from "../shared/turns/use-turns";
import { setupAfter } from "./computer";
import { FlipGame } from "./game";
import { Guide } from "./guide";
import { NewGameSheet } from "./new-game-sheet";
import { PlayArea } from "./play-area";
import { ResultCard } from "./result-card";
import { RulesCard } from "./rules-card";
import { LEVELS, otherSeat } from "./seats";
import { describeMove, sayReason } from "./speech";
import { Tip } from "./tip";

async function open(slot: FlipSlot): Promise<FlipGame | null> {
  const view = await unlessNoGame(openGame({ kind: "flip", slot }, "flip"));
  // A little one is dealt a new game where anyone else is given a form.
  const wantsNew = !view || (view.result && !isReturning());
  if (wantsNew && slot === "computer" && isLittleOne.peek()) {
    const setup = setupAfter(view);
    return new FlipGame(await startGame({ kind: "flip", setup }, "flip", "replace"));
  }
  return view && new FlipGame(view);
}

/** A game with a friend or the computer. */
export function FlipScreen({ slot }: { slot: FlipSlot }): VNode | null {
  const opened = useLoaded(useCallback(() => open(slot), [slot]));
  const [started, setStarted] = useState<FlipGame>();
  const game = started ?? opened;

  async function start(setup: FlipSetup): Promise<void> {
    const begin = async (): Promise<void> =>
      setStarted(new FlipGame(await startGame({ kind: "flip", setup }, "flip", "replace")));
    await (game ? game.giveWay(begin) : begin());
  }

  if (game === undefined) return null;
  if (game) return <Match key={game} game={game} onStart={start} />;
  const level = slot === "computer" ? "chick" : null;
  return (
    <div class="page">
      <Header title={t().modes.flip} />
      <NewGameSheet
        setup={{ level, near: "first", faceToFace: false }}
        onStart={start}
        onClose={goUp}
      />
    </div>
  );
}

function Match({ game, onStart }: { game: FlipGame; onStart(setup: FlipSetup): unknown }): VNode {
  const view = game.shown.value;
  const { result, setup, tip } = view;
  const advice = game.advice.value;
  // A player who comes forward to a finished game wants a new one.
  const [card, setCard] = useState<"rules" | "new" | "result" | null>(
    result && (isReturning() ? "result" : "new"),
  );
  const close = (): void => setCard(null);
  useTurns(game, view.history.length === 0, () => setCard("result"));

  // Friends take turns to flip first.
  const rematch = setup.level || !result ? setup : { ...setup, near: otherSeat(setup.near) };
  const stronger =
    setup.level && result?.verdict === "win" && LEVELS[LEVELS.indexOf(setup.level) + 1];

  function speaker(): VNode | null {
    if (isLittleOne.value) {
      // Between two players it comes and goes as a tip does, since it may cover their names.
      return setup.level || tip || advice ? <Guide game={game} covered={card !== null} /> : null;
    }
    if (!advice) return tip && !card ? <Tip game={game} view={view} tip={tip} /> : null;
    return (
      <Speaker figure={FLIP_COACH} acting={game.rival} heading={describeMove(view, advice.move)}>
        {sayReason(advice.reason)}
      </Speaker>
    );
  }

  return (
    <>
      <PlayArea
        view={view}
        board={game.board}
        rival={game.rival}
        onRules={() => setCard("rules")}
        legalMoves={() => listMoves(game)}
        speaker={speaker()}
      >
        <MoveTools selection={game.controls.selection}>
          <Button
            look="tool"
            icon="undo"
            repeats
            disabled={!view.canUndo}
            onPress={() => void game.undo()}
            onRefuse={() => game.explainUndo()}
          >
            {t().jungle.undo}
          </Button>
          {result ? (
            <ResultButton look="tool" onPress={() => setCard("result")} />
          ) : (
            <HintButton game={game} />
          )}
          <Button look="tool" icon="restart" onPress={() => setCard("new")}>
            {t().jungle.reset}
          </Button>
        </MoveTools>
      </PlayArea>
      {card === "rules" && (
        <RulesCard view={view} onTeach={() => game.setTips(true)} onClose={close} />
      )}
      {card === "new" && (
        <NewGameSheet
          setup={rematch}
          replaces={view.inProgress}
          onStart={onStart}
          onClose={close}
        />
      )}
      {card === "result" && result && (
        <ResultCard
          acting={game.rival}
          view={view}
          result={result}
          onClose={close}
          extras={
            stronger && (
              <Button look="plain" onPress={() => onStart({ ...setup, level: stronger })}>
                {isLittleOne.value && (
                  <span class="opponent-face">
                    <Picture name={`face-${stronger}`} />
                  </span>
                )}
                {t().ladder.play(t().flip.levels[stronger].name)}
              </Button>
            )
          }
          onward={[t().playAgain, () => onStart(rematch)]}
        />
      )}
    </>
  );
}

function listMoves(game: FlipGame): ListedMove[] {
  return game.latest.moves.map(({ from, to, draws }) => ({
    label: t().cellLabel([
      describeMove(game.latest, { from, to }),
      ...(draws ? [t().jungle.draws] : []),
    ]),
    play() {
      game.board.grid.focus(to);
      return game.move({ from, to });
    },
  }));
}
