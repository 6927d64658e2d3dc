import { computed, signal } from "@preact/signals";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import type { Board } from "../../kit/board/board";
import type { Point } from "../../kit/board/cells";
import { isSparing } from "../../kit/board/detail";
import { between } from "../../kit/board/sprays";
import type { Cell, Collected, Goal, JourneyView, Target } from "../../protocol";
import { reducedMotion } from "../../state/appearance";
import { pictureOfTile } from "../shared/match3/pictures";
import { tileName } from "../shared/match3/speech";
import { portraitOfBoss } from "./boss/portrait";

const FLIGHT_MS = 560;
const STAGGER_MS = 35;
/** The rest of a big haul counts with the last that flies. */
const MOST_FLYING = 10;

export function pictureOf(target: Target): string {
  if (target.kind === "colour") return String(target.colour);
  return target.kind === "crate" ? "crate-2" : target.kind;
}

export function taskOf(target: Target): string {
  const { journey, elements } = t();
  return target.kind === "colour" ? journey.collect(tileName(target)) : elements.tasks[target.kind];
}

/** The goals on the panel. What is collected flies there, and counts when it arrives. */
export class Goals {
  private readonly played = signal<Goal[]>([]);
  private readonly flying = signal<Collected[]>([]);
  /** The goal that is a boss's health. What it collects flies at the boss. */
  private health: number | undefined;

  readonly shown = computed((): Goal[] =>
    this.played.value.map((goal, index) => ({
      ...goal,
      left: goal.left + this.flying.value.filter((thing) => thing.goal === index).length,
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

  collect(collected: Collected[], delayOf: (cell: Cell) => number = () => 0): void {
    for (const { goal } of collected) this.add(goal, -1);
    const { stage } = this.board;
    const countsAtOnce =
      stage.skipping || stage.hurried || reducedMotion.peek() || isSparing.peek();
    if (collected.length === 0 || countsAtOnce) return;

    this.flying.value = [...this.flying.value, ...collected];
    const targets = this.placesOnPanel();
    collected.slice(0, MOST_FLYING).forEach((thing, index) => {
      const delay = delayOf(thing.cell) + index * STAGGER_MS;
      const counted = index === MOST_FLYING - 1 ? collected.slice(index) : [thing];
      this.fly(thing, targets[thing.goal], delay);
      window.setTimeout(() => this.arrive(counted), (delay + FLIGHT_MS) * stage.pace);
    });
  }

  private fly({ goal, cell }: Collected, to: Point | undefined, delay: number): void {
    const target = this.played.value[goal]?.target;
    if (!to || !target) return;
    const from = this.board.geometry.pointOf(cell);
    const picture = pictureOfTile(pictureOf(target));
    const bend = { x: between(-0.8, 0.8), y: 0.9 };
    this.board.effects.emit([
      {
        picture,
        from,
        to,
        bend,
        size: [0.95, 0.7],
        easing: "both",
        delay,
        life: FLIGHT_MS,
        fade: 0.03,
        vital: true,
      },
      {
        picture: "fx-spark",
        from: to,
        size: [0.6, 1.5],
        spin: 2,
        delay: delay + FLIGHT_MS,
        life: 200,
      },
    ]);
  }

  private arrive(things: Collected[]): void {
    this.flying.value = this.flying.value.filter((thing) => !things.includes(thing));
    if (!this.board.stage.skipping)
      feedback(things[0]?.goal === this.health ? "bossHurt" : "collect");
  }

  /** Where each goal's picture is, measured in the board's cells. */
  private placesOnPanel(): Point[] {
    const pictures = document.querySelectorAll(".hud .goal .tile-row");
    return [...pictures].map((picture, goal) =>
      this.board.pointOver((goal === this.health && portraitOfBoss()) || picture),
    );
  }
}
