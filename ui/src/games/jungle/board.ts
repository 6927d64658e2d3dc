import { signal } from "@preact/signals";
import { t } from "../../i18n";
import { Board } from "../../kit/board/board";
import type { GameId, JungleView, Side } from "../../protocol";
import { jungleGeometry } from "../shared/turns/board";
import { otherSide } from "../shared/turns/sides";
import { paintCoordinates, paintTerrain } from "../shared/turns/terrain";

/** The games that the player has turned round, so that their reviews are seen the same way. */
const turnedGames = signal<GameId[]>([]);

/** The player's side: Red, unless the computer or a friend by link plays it. */
export function nearSide({ opponent, link, study }: JungleView): Side {
  if (study) return study.nearSide;
  if (link) return link.side;
  return opponent?.side === "red" ? "blue" : "red";
}

/** The side at the foot of the screen. */
export function footSide(view: JungleView): Side {
  return turnedGames.value.includes(view.id) ? otherSide(nearSide(view)) : nearSide(view);
}

export function setFootSide(view: JungleView, foot: Side): void {
  const others = turnedGames.peek().filter((id) => id !== view.id);
  turnedGames.value = foot === nearSide(view) ? others : [...others, view.id];
}

/** An empty Jungle board, the right way up for this game. */
export function createBoard(view: JungleView): Board {
  const board = createBareBoard(view.terrain, footSide(view));
  board.whenTurned(() => setFootSide(view, board.geometry.turned.peek() ? "blue" : "red"));
  return board;
}

/** An empty Jungle board that belongs to no game, with this side at its foot. */
export function createBareBoard(terrain: JungleView["terrain"], foot: Side): Board {
  const geometry = jungleGeometry(foot);
  const board = new Board(geometry, "jungle", t().boardOf(t().modes.jungle));

  function paint(): void {
    board.element.classList.toggle("from-blue", geometry.turned.peek());
    paintTerrain(board, terrain);
    paintCoordinates(board);
  }

  paint();
  board.whenTurned(paint);
  return board;
}

export function isFaceToFace({ options, opponent }: JungleView): boolean {
  return options.faceToFace && !opponent;
}

/** Whether the player to move sits across the table. */
export function isAcross(view: JungleView): boolean {
  return isFaceToFace(view) && view.turn !== footSide(view);
}
