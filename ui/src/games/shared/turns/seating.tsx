// Which of the family sit at a game for two, and how they stand against each other.
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatNumber, t } from "../../../i18n";
import { BareFace, Face, PlayerName } from "../../../kit/components/face";
import type { GameId, Player } from "../../../protocol";
import { type Answer, ask } from "../../../state/backend";
import { isShared, playerOf, quoteName } from "../../../state/players";

/** Red in Jungle and the near end in Flip Jungle have the first. */
export type Seat = 0 | 1;

interface Game {
  id: GameId;
  isOver: boolean;
}

const table = signal<(Answer<"table"> & Game) | null>(null);

/** Keeps the names and the score up to date while this game is on screen. */
export function useSeating({ id, isOver }: Game): void {
  useLayoutEffect(() => {
    if (!isShared.peek()) return;
    void ask({ type: "catalog", which: { kind: "table", game: id } }, "table").then((answer) => {
      table.value = { ...answer, id, isOver };
    });
  }, [id, isOver]);
}

/** Undefined for a guest, and in any other kind of game. */
function seatedAt({ id }: Pick<Game, "id">, seat: Seat): Player | undefined {
  return isShared.value && table.value?.id === id ? playerOf(table.value.seats[seat]) : undefined;
}

/** For a sentence. Anyone else goes by `otherwise`, such as their colour. */
export function nameInSeat(game: Pick<Game, "id">, seat: Seat, otherwise: string): string {
  const player = seatedAt(game, seat);
  return player ? quoteName(player) : otherwise;
}

export function SeatLabel({
  game,
  seat,
  otherwise,
}: {
  game: Game;
  seat: Seat;
  otherwise: string;
}): VNode {
  const player = seatedAt(game, seat);
  if (!player) return <strong>{otherwise}</strong>;
  return (
    <strong class="seated">
      <BareFace face={player.face} />
      <PlayerName player={player} />
    </strong>
  );
}

/** The wins of each against the other, this game included. */
export function ScoreBetween({ game }: { game: Game }): VNode | null {
  const [first, second] = [seatedAt(game, 0), seatedAt(game, 1)];
  const score = table.value?.isOver === game.isOver ? table.value.score : null;
  if (!first || !second || !score) return null;
  const words = t().duels;
  const [wins, losses] = [formatNumber(score.wins), formatNumber(score.losses)];
  const side = (player: Player): ComponentChildren => (
    <span>
      <Face face={player.face} />
      <PlayerName player={player} />
    </span>
  );
  return (
    <div class="score-between">
      <p role="img" aria-label={words.score(quoteName(first), wins, quoteName(second), losses)}>
        {side(first)}
        <strong data-figure="between">{`${wins} : ${losses}`}</strong>
        {side(second)}
      </p>
      {score.draws > 0 && <p class="aside">{words.draws(score.draws)}</p>}
    </div>
  );
}
