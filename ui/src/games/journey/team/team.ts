import { computed, signal } from "@preact/signals";
import type { Board } from "../../../kit/board/board";
import { between, delayed, shockWave, sparks, withTrail } from "../../../kit/board/sprays";
import type { JourneyView, TeammateView } from "../../../protocol";
import { canFly } from "../../shared/match3/flights";
import { DROPS } from "../../shared/match3/pictures";
import type { EventOf } from "../../shared/match3/script";
import { ANIMALS } from "../../zoo/animals";

const FLIGHT_MS = 420;
const STAGGER_MS = 30;
const MOST_FLYING = 6;

export function isCharged({ charge, cost }: TeammateView): boolean {
  return charge >= cost;
}

/** A teammate's badge on the bar. A review has no bar. */
export function seatOf(teammate: number): Element | undefined {
  return document.querySelectorAll(".team-seat .teammate")[teammate];
}

/** The team as the bar shows it. Charge flies there from the tiles, and counts when it arrives. */
export class Team {
  /** The teammate that has left its seat for the board. */
  readonly away = signal<number | null>(null);
  private readonly played = signal<TeammateView[]>([]);
  private readonly flying = signal<{ teammate: number; gain: number }[]>([]);

  readonly shown = computed((): TeammateView[] =>
    this.played.value.map((member, index) => {
      const onItsWay = this.flying.value.filter(({ teammate }) => teammate === index);
      return { ...member, charge: onItsWay.reduce((left, { gain }) => left - gain, member.charge) };
    }),
  );

  constructor(private readonly board: Board) {}

  settle({ team }: JourneyView): void {
    this.played.value = team;
  }

  /** Empties a teammate's ring. */
  spend(teammate: number): void {
    this.flying.value = this.flying.value.filter((flight) => flight.teammate !== teammate);
    this.setCharge(teammate, 0);
  }

  charge({ teammate, charge, cells }: EventOf<"charge">): void {
    const { stage, effects, geometry } = this.board;
    const [member, seat] = [this.played.value[teammate], seatOf(teammate)];
    if (!member) return;
    this.setCharge(teammate, charge);
    if (!seat || !canFly(stage)) {
      this.sound({ ...member, charge });
      return;
    }

    const to = this.board.pointOver(seat);
    const drops = cells.slice(0, MOST_FLYING).flatMap((cell, index) =>
      withTrail(
        {
          picture: DROPS[member.colour - 1] ?? "fx-spark",
          from: geometry.pointOf(cell),
          to,
          bend: { x: between(-1, 1), y: -0.5 },
          size: [0.6, 0.4],
          easing: "in",
          delay: index * STAGGER_MS,
          life: FLIGHT_MS,
          fade: 0.05,
        },
        2,
      ),
    );
    const full = charge >= member.cost ? [shockWave(to, 3.4), ...sparks(to, 7, 1.5)] : [];
    effects.emit([...drops, ...delayed(FLIGHT_MS, full)]);

    const flight = { teammate, gain: charge - member.charge };
    this.flying.value = [...this.flying.value, flight];
    window.setTimeout(() => {
      if (!this.flying.value.includes(flight)) return;
      this.flying.value = this.flying.value.filter((other) => other !== flight);
      this.sound({ ...member, charge });
    }, FLIGHT_MS * stage.pace);
  }

  /** A note that climbs as the ring fills, and the animal's own call once it is full. */
  private sound(member: TeammateView): void {
    const { stage } = this.board;
    if (!isCharged(member)) {
      stage.cue({ sound: "charge", step: Math.floor((5 * member.charge) / member.cost) });
      return;
    }
    const [sound, step] = ANIMALS[member.animal].call;
    stage.cue("ready", "special");
    stage.cue({ sound, step, delay: 150 });
  }

  private setCharge(teammate: number, charge: number): void {
    this.played.value = this.played.value.map((member, index) =>
      index === teammate ? { ...member, charge } : member,
    );
  }
}
