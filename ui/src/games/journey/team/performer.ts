import { urlOf } from "../../../../art/names.ts";
import { distance } from "../../../kit/board/cells";
import { createDiv } from "../../../kit/board/dom";
import type { Motion } from "../../../kit/board/motion";
import type { Beat } from "../../../kit/board/stage";
import type { Cell } from "../../../protocol";
import { reducedMotion } from "../../../state/appearance";
import type { EventOf } from "../../shared/match3/script";
import type { LevelParts } from "../level-parts";
import { ACTS } from "./acts";
import type { Scene } from "./acts/act";
import { AT_EASE, type Pose, Routine, styleOf } from "./routine";
import { seatOf } from "./team";

const ENTRANCE_MS = 240;
const EXIT_MS = 260;
const SEATED_SIZE = 1;

/** One go of a power: when it reaches each cell, and what the script must wait for. */
export interface Blow {
  reaches(cell: Cell): number;
  /** When it has reached them all. */
  landsAfter: number;
  motions: Motion[];
  beats: Beat[];
}

interface Outing {
  scene: Scene;
  pose: Pose;
  blowsLeft: number;
}

/** Brings a teammate onto the board, has it do its power's act, and takes it back to its seat. */
export class Performer {
  private readonly element: HTMLElement;
  private readonly picture = new Image();
  private outing: Outing | null = null;
  private homecoming: number | undefined;

  constructor(private readonly level: LevelParts) {
    this.element = createDiv("performer", level.board.element);
    this.element.setAttribute("aria-hidden", "true");
    this.picture.alt = "";
    const { team } = level.shown.peek();
    level.board.thrown.push(...team.flatMap(({ power }) => ACTS[power].throws));
  }

  /** The animal leaps to its place. It will then `perform` so many times. */
  enter(event: EventOf<"power">, blows: number): Promise<void> {
    const { board, tiles, team } = this.level;
    const at = board.geometry.pointOf(event.at);
    const targets = event.cells
      .map((cell) => board.geometry.pointOf(cell))
      .sort((one, other) => distance(at, one) - distance(at, other));
    const scene = { board, tiles, event, at, targets };
    const pose = { ...AT_EASE, ...ACTS[event.power].stand(scene), stretch: 0.85 };
    this.outing = { scene, pose, blowsLeft: blows };

    const animal = team.shown.peek()[event.teammate]?.animal;
    if (animal) this.picture.src = urlOf(`zoo-${animal}`);
    this.element.append(this.picture);
    clearTimeout(this.homecoming);
    team.spend(event.teammate);
    team.away.value = event.teammate;
    this.spotlight([event.at, ...event.cells]);
    board.stage.tempo = 1;
    board.stage.cue("leap", "select");
    const entrance = new Routine({ ...this.seated(event.teammate), faces: pose.faces });
    return board.stage.play([this.follow(entrance.leap(ENTRANCE_MS, 1.2, pose), "fade-in")]);
  }

  /** Starts the act. After the last blow the animal goes home, and the script does not wait for it. */
  perform(): Blow {
    const { board, team } = this.level;
    const { stage } = board;
    if (!this.outing) throw new Error("A power struck before any teammate had come out.");
    const { scene, pose } = this.outing;
    const routine = new Routine(pose);
    const { reaches, motions = [] } = ACTS[scene.event.power].perform(scene, routine);
    stage.cue(`power-${scene.event.power}`, "special");

    const isLast = --this.outing.blowsLeft <= 0;
    const landsAfter = Math.max(...[scene.at, ...scene.targets].map(reaches));
    const duration = isLast ? landsAfter : routine.time;
    this.outing.pose = routine.pose;
    if (isLast) {
      const seat = this.seated(scene.event.teammate);
      routine.leap(EXIT_MS, 1, { ...seat, faces: routine.pose.faces }).to(1, { opacity: 0 });
      const isSeen = !stage.skipping && !stage.hurried;
      const sit = (): void => {
        team.away.value = null;
      };
      this.homecoming = window.setTimeout(sit, isSeen ? (routine.time - 30) * stage.pace : 0);
    }
    const motion = this.follow(routine, isLast ? "performer-leaves" : "linger");
    // Under reduced motion it stays where it came in.
    if (reducedMotion.peek()) this.element.style.transform = styleOf(pose).transform;
    if (!stage.hurried) stage.start([motion]);

    const wait = { element: this.picture, keyframes: "linger", calm: "linger", duration };
    return {
      reaches: (cell) => reaches(board.geometry.pointOf(cell)),
      landsAfter,
      motions: [wait, ...motions],
      beats: [{ delay: landsAfter, run: () => this.spotlight(null) }],
    };
  }

  /** Has all tiles but these step back, or the animal would be lost among them. Null ends it. */
  private spotlight(cells: Cell[] | null): void {
    for (const [cell, { element }] of this.level.tiles.all())
      element.classList.toggle("upstaged", cells !== null && !cells.includes(cell));
  }

  /** With no bar, it comes from below the board. */
  private seated(teammate: number): Pose {
    const { board } = this.level;
    const seat = seatOf(teammate);
    const below = { x: board.geometry.centre.x, y: board.geometry.height + 0.5 };
    return {
      ...AT_EASE,
      ...(seat ? board.pointOver(seat) : below),
      size: seat ? SEATED_SIZE : 0.1,
    };
  }

  /** Puts the animal where a routine ends, and returns the motion that shows it getting there. */
  private follow(routine: Routine, calm: string): Motion {
    Object.assign(this.element.style, styleOf(routine.pose));
    return { element: this.element, keyframes: routine.keyframes(), duration: routine.time, calm };
  }
}
