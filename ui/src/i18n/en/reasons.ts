import type { JungleWhy } from "../../protocol";

/** The names of the mover's animal and of the opponent's, and a count of moves. */
export interface Cast {
  ours: string;
  theirs: string;
  moves: number;
}

const soon = (moves: number): string => (moves === 1 ? "in one move" : `within ${moves} moves`);

/**
 * Why a Jungle move is bad or good, said to the player who makes it. A number of moves is a proved
 * bound. A reason that begins with `may` is only what the coach expects, and must say so.
 */
export const jungleReasons: Record<JungleWhy["code"], (cast: Cast) => string> = {
  hangsPiece: ({ ours, theirs }) => `This puts your ${ours} where their ${theirs} can take it.`,
  walksIntoTrap: ({ ours, theirs }) =>
    `Your ${ours} walks into a trap, where their ${theirs} can take it.`,
  ignoresThreat: ({ ours, theirs }) =>
    `Their ${theirs} was attacking your ${ours}, and now can take it.`,
  exposesPiece: ({ ours, theirs }) => `This lets their ${theirs} take your ${ours}.`,
  losesPiece: ({ ours, moves }) =>
    `Now they can catch your ${ours} within ${moves} moves, whatever you do.`,
  trades: ({ ours, theirs }) => `Your ${ours} takes their ${theirs}, but can be taken in return.`,
  opensDen: ({ theirs, moves }) =>
    moves === 1
      ? `This leaves your den open: their ${theirs} can walk straight in.`
      : `This leaves your den open: their ${theirs} can get there within ${moves} moves.`,
  allowsWin: ({ moves }) =>
    moves === 1
      ? "After this, they can win at once."
      : `After this, they can force a win within ${moves} moves.`,
  allowsDraw: () => "This lets the game end in a draw, when you could have played on.",
  letsThrough: ({ theirs, moves }) =>
    `Now their ${theirs} can get two steps from your den ${soon(moves)}.`,
  letsAcross: ({ theirs, moves }) => `Now their ${theirs} can get across the river ${soon(moves)}.`,
  allowsAttack: ({ ours, theirs }) => `Now their ${theirs} can attack your ${ours}.`,
  retreats: ({ ours }) =>
    `Your ${ours} had crossed the river, and this turns it away from their den.`,
  mayLose: () => "The coach expects this to lose the game.",
  mayLosePiece: ({ ours }) => `The coach fears that this may cost you your ${ours} later on.`,
  mayLetThrough: ({ theirs }) => `The coach fears that this may let their ${theirs} near your den.`,

  missesWin: ({ moves }) =>
    moves === 1 ? "You could have won at once." : `You had a sure win within ${moves} moves.`,
  missesCapture: ({ ours, theirs }) => `Your ${ours} could have taken their ${theirs}.`,
  missesCatch: ({ theirs, moves }) =>
    `You could have caught their ${theirs} within ${moves} moves, whatever they did.`,
  missesDraw: () => "You could have drawn the game at once.",
  missesRaid: ({ ours, moves }) =>
    `Your ${ours} could have got two steps from their den ${soon(moves)}.`,
  missesAttack: ({ ours, theirs }) => `Your ${ours} could have attacked their ${theirs}.`,
  missesCrossing: ({ ours, moves }) =>
    `Your ${ours} could have got across the river ${soon(moves)}.`,
  mayMissWin: () => "The coach thinks that the better move would have won the game.",
  mayMissCatch: ({ theirs }) => `The better move might have won you their ${theirs} later on.`,
  mayMissRaid: ({ ours }) => `The better move might have got your ${ours} near their den.`,

  wins: ({ moves }) =>
    moves === 1
      ? "This wins the game."
      : `With this you can win within ${moves} moves, whatever they do.`,
  mayWin: () => "The coach expects this to win the game.",
  takes: ({ ours, theirs }) => `Your ${ours} takes their ${theirs}.`,
  catches: ({ theirs, moves }) =>
    `With this you can catch their ${theirs} within ${moves} moves, whatever they do.`,
  guardsDen: ({ theirs, moves }) =>
    `Their ${theirs} threatened to reach your den ${soon(moves)}. This stops that.`,
  saves: ({ ours, theirs }) => `Their ${theirs} was about to take your ${ours}. This stops that.`,
  blocksJump: ({ theirs }) => `Your rat blocks their ${theirs}'s jump.`,
  attacks: ({ ours, theirs }) => `Your ${ours} attacks their ${theirs}.`,
  raids: ({ ours, moves }) => `Your ${ours} can get two steps from their den ${soon(moves)}.`,
  advances: ({ ours }) => `This brings your ${ours} nearer to their den.`,
  draws: () => "This draws the game.",
  holdsOut: ({ moves }) => `Whatever you play, they can win ${soon(moves)}.`,
  longTerm: () => "The coach has no simple reason here. It goes by how it expects play to go on.",
};
