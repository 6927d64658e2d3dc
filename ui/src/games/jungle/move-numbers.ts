/**
 * How many moves so many plies make, which is also the number of the move that the last is part of.
 * As in a game's text, a move is one ply by each side.
 */
export function movesIn(plies: number): number {
  return Math.ceil(plies / 2);
}
