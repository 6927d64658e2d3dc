import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useTune } from "../../audio/music";
import { t } from "../../i18n";
import type { Acting } from "../../kit/actor/acting";
import type { Board } from "../../kit/board/board";
import { Button } from "../../kit/components/button";
import { GameLayout, type ListedMove } from "../../kit/components/game-layout";
import { Speaker } from "../../kit/components/speaker";
import type { JungleView } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import { JUNGLE_COACH } from "../shared/cast/cast";
import { Adviser } from "../shared/turns/adviser";
import { HintButton } from "../shared/turns/buttons";
import { MoveTools } from "../shared/turns/move-tools";
import { useSeating } from "../shared/turns/seating";
import { otherSide } from "../shared/turns/sides";
import { useTurns } from "../shared/turns/use-turns";
import { useGuidingHand } from "../shared/wordless/guiding-hand";
import { OwnSeat } from "../shared/wordless/seat";
import { footSide, isAcross, nearSide } from "./board";
import { FriendSeat } from "./by-link/friend-seat";
import { sayFlaw } from "./flaws";
import type { JungleGame } from "./game";
import { GameRules, nameRules } from "./game-rules";
import { OddsSign } from "./odds";
import { PlayerBar, Rival } from "./players";
import { sayReason } from "./reasons";
import { describeMove, drawNotes } from "./speech";
import { useTurnKey } from "./turn-round";

interface LayoutParts {
  title: string;
  /** Takes the far player's place above the board: a lesson, or what a puzzle asks. */
  speaker?: ComponentChildren;
  /** The buttons under the board. */
  children: ComponentChildren;
}

interface Props extends LayoutParts {
  game: JungleGame;
  /** Set for a game that has just been started. */
  fresh: boolean;
  /** Called when the game ends in front of the player. */
  onEnd(): void;
}

/** A Jungle game that is being played. The computer plays only while this is shown. */
export function PlayArea({ game, fresh, onEnd, ...parts }: Props): VNode {
  const view = game.shown.value;
  useTurns(game, fresh, onEnd);
  useGuidingHand(game);

  const advice = game.advice.value;
  const coach = advice?.reason && (
    <Speaker figure={JUNGLE_COACH} acting={game.rival} heading={describeMove(view, advice.move)}>
      {sayReason(advice.reason)}
    </Speaker>
  );

  const refuted = game.refuted.value;
  const told = refuted && sayFlaw(refuted.flaw, refuted.view);
  const refutation = told && (
    <Speaker figure={JUNGLE_COACH} acting={game.rival} heading={t().mistakes.tryAgain(told.aim)}>
      {told.why}
    </Speaker>
  );

  return (
    <JungleLayout
      {...parts}
      speaker={coach || refutation || parts.speaker}
      board={game.board}
      rival={game.rival}
      view={view}
      legalMoves={() => listMoves(game)}
    >
      <MoveTools selection={game.controls.selection}>{parts.children}</MoveTools>
    </JungleLayout>
  );
}

interface LayoutProps extends LayoutParts {
  board: Board;
  view: JungleView;
  /** A game from the history has none. */
  rival?: Acting;
  legalMoves?(): ListedMove[];
}

/** A Jungle board between its two players, with the rules that they play by. */
export function JungleLayout({
  title,
  board,
  view,
  rival,
  legalMoves,
  speaker,
  children,
}: LayoutProps): VNode {
  useSeating(view);
  useTune("jungle");
  useTurnKey(board);
  // Two at one device change places when the board turns. One who plays alone stays below it.
  const below = view.link || view.opponent ? nearSide(view) : footSide(view);
  const [showsRules, setShowsRules] = useState(false);
  const farPlayer = view.link ? (
    <FriendSeat view={view} link={view.link} />
  ) : view.opponent ? (
    <Rival view={view} opponent={view.opponent} acting={rival} />
  ) : (
    <PlayerBar view={view} side={otherSide(below)} />
  );
  return (
    <>
      <GameLayout
        title={title}
        board={board}
        onRules={() => setShowsRules(true)}
        legalMoves={legalMoves}
      >
        <div class="table-head">
          {speaker ? <Adviser across={isAcross(view)}>{speaker}</Adviser> : farPlayer}
        </div>
        <p class="rules-plaque below">
          <span>{nameRules(view.options)}</span>
          {view.odds && <OddsSign view={view} odds={view.odds} />}
        </p>
        {isLittleOne.value && view.opponent ? (
          <OwnSeat
            side={nearSide(view)}
            isToMove={view.moves.length > 0}
            taken={view.captured.filter(({ side }) => side !== nearSide(view))}
          />
        ) : (
          <PlayerBar view={view} side={below} below />
        )}
        <div class="actions tools below table-tools">{children}</div>
      </GameLayout>
      {showsRules && <GameRules view={view} onClose={() => setShowsRules(false)} />}
    </>
  );
}

export function HintTool({ game, onPress }: { game: JungleGame; onPress?(): unknown }): VNode {
  if (game.advice.value?.reason) {
    return (
      <Button look="tool" icon="play" onPress={() => game.showAdvice()}>
        {t().review.showMe}
      </Button>
    );
  }
  return <HintButton game={game} onPress={onPress} />;
}

export function listMoves(game: JungleGame): ListedMove[] {
  return game.latest.moves.map((move) => {
    const { from, to } = move;
    const play = (): Promise<void> => {
      game.board.grid.focus(to);
      return game.move({ from, to });
    };
    return { label: t().cellLabel([describeMove(game.latest, move), ...drawNotes(move)]), play };
  });
}
