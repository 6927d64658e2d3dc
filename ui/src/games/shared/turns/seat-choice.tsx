import type { ComponentChildren, VNode } from "preact";
import { t } from "../../../i18n";
import { BareFace, PlayerName } from "../../../kit/components/face";
import { Choice } from "../../../kit/components/fields";
import type { Seats, TableGame } from "../../../protocol";
import { changeFamily, family, isShared } from "../../../state/players";

const GUEST = "guest";

interface Props {
  seats: Seats;
  /** What each seat is called. */
  labels: [string, string];
  onChange(seats: Seats): void;
}

/** Who plays each side of a game for two. Someone who plays alone is not asked. */
export function SeatChoice({ seats, labels, onChange }: Props): VNode | null {
  if (!isShared.value) return null;
  const options: Record<string, ComponentChildren> = {};
  for (const player of [...family.value.players, undefined]) {
    options[player?.number ?? GUEST] = (
      <>
        <BareFace face={player?.face} />
        {player ? <PlayerName player={player} /> : t().duels.guest}
      </>
    );
  }

  /** Taking the other side's player changes the two round. */
  function choose(seat: 0 | 1, option: string): void {
    const player = option === GUEST ? null : Number(option);
    const across = seats[seat === 0 ? 1 : 0];
    const other = player !== null && across === player ? seats[seat] : across;
    onChange(seat === 0 ? [player, other] : [other, player]);
  }

  return (
    <div class="seat-choice">
      {([0, 1] as const).map((seat) => (
        <Choice
          key={seat}
          label={labels[seat]}
          value={`${seats[seat] ?? GUEST}`}
          options={options}
          onChange={(option) => choose(seat, option)}
        />
      ))}
    </div>
  );
}

/** Call it before the game is started. */
export async function takeSeats(game: TableGame, seats: Seats): Promise<void> {
  if (isShared.peek()) await changeFamily({ kind: "seat", game, seats });
}
