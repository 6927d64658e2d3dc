import { batch, computed, signal } from "@preact/signals";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import type { Board } from "../../kit/board/board";
import type { Cell, Collected, Goal, JourneyView, Target } from "../../protocol";
import { type Flier, flyTo } from "../shared/match3/flights";
import { delighted, HOP_SIZE, topOfHop } from "../shared/match3/reactions";
import { tileName } from "../shared/match3/speech";

/** The tile that stands for it, as a `TileRow` takes it. */
export function tileOfTarget(target: Target): string {
  if (target.kind === "colour") return String(target.colour);
  return target.kind === "crate" ? "crate-2" : target.kind;
}

export function taskOf(target: Target): string {
  const { journey, elements } = t();
  return target.kind === "colour" ? journey.collect(tileName(target)) : elements.tasks[target.kind];
}

/** A sentence for each goal, to be read to a little one. */
export function spokenTasks(goals: Goal[]): string[] {
  return goals.map(({ target }) => t().littleJourney.task(taskOf(target)));
}

/** The goals on the panel. What is collected flies there, and counts when it arrives. */
export class Goals {
  private readonly played = signal<Goal[]>([]);
  /** How many things are on their way to each goal. */
  private readonly flying = signal<Record<number, number>>({});
  /** The goal that is a boss's health. What it collects flies at the boss. */
  private health: number | undefined;

  readonly shown = computed((): Goal[] =>
    this.played.value.map((goal, index) => ({
      ...goal,
      left: goal.left + (this.flying.value[index] ?? 0),
    })),
  );

  constructor(private readonly board: Board) {}

  settle({ goals, boss }: JourneyView): void {
    this.health = boss?.goal;
    this.played.value = goals;
  }

  add(goal: number, count: number): void {
    this.played.value = this.played.value.map((each, index) =>
      index === goal ? { ...each, left: each.left + count } : each,
    );
  }

  /** `delayOf` says when a cell gives up its thing. An animal that hops flies on from its hop. */
  collect(
    collected: Collected[],
    delayOf: (cell: Cell) => number = () => 0,
    hopping = new Set<Cell>(),
  ): void {
    this.played.value.forEach(({ target }, goal) => {
      const picture = delighted(tileOfTarget(target));
      const fliers = collected
        .filter((thing) => thing.goal === goal)
        .map(({ cell }): Flier => {
          const from = this.board.geometry.pointOf(cell);
          return target.kind === "colour" && hopping.has(cell)
            ? { picture, size: HOP_SIZE, ...topOfHop(from) }
            : { picture, size: 1.05, from, delay: delayOf(cell) };
        });
      if (fliers.length > 0) batch(() => this.send(goal, fliers));
    });
  }

  private send(goal: number, fliers: Flier[]): void {
    this.add(goal, -fliers.length);
    this.countFlying(goal, fliers.length);
    let landings = 0;
    flyTo(this.board, this.targetOf(goal), fliers, (count, wereSeen) => {
      this.countFlying(goal, -count);
      if (wereSeen)
        feedback(goal === this.health ? "bossHurt" : { sound: "collect", step: landings++ });
    });
  }

  private countFlying(goal: number, change: number): void {
    this.flying.value = { ...this.flying.value, [goal]: (this.flying.value[goal] ?? 0) + change };
  }

  /** What a goal's things fly to. */
  private targetOf(goal: number): HTMLElement | null {
    const pictures = document.querySelectorAll<HTMLElement>(".hud .goal .tile-row");
    const heart = goal === this.health && document.querySelector<HTMLElement>(".boss-heart");
    return heart || (pictures[goal] ?? null);
  }
}
