import { t } from "../../i18n";
import { Board } from "../../kit/board/board";
import { Geometry } from "../../kit/board/cells";
import type { JungleView, Side } from "../../protocol";
import { paintCoordinates, paintTerrain } from "../shared/turns/terrain";

/** The side at the foot of the screen: Red, unless the computer or a friend by link plays it. */
export function nearSide({ opponent, link }: JungleView): Side {
  if (link) return link.side;
  return opponent?.side === "red" ? "blue" : "red";
}

/** An empty Jungle board, the right way up for this game. */
export function createBoard(view: JungleView): Board {
  const geometry = new Geometry(7, 9, nearSide(view) === "blue");
  const board = new Board(geometry, "jungle", t().boardOf(t().modes.jungle));
  paintTerrain(board, view.terrain);
  paintCoordinates(board);
  return board;
}

export function isFaceToFace({ options, opponent }: JungleView): boolean {
  return options.faceToFace && !opponent;
}

/** Whether the player to move sits across the table. */
export function isAcross(view: JungleView): boolean {
  return isFaceToFace(view) && view.turn === "blue";
}
