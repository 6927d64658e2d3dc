import { batch, signal } from "@preact/signals";
import type { Cue } from "../../../audio/cue";
import { feedback } from "../../../audio/feedback";
import { prepareSound } from "../../../audio/player";
import { Fleeting } from "../../../kit/actor/fleeting";
import { Spectator } from "../../../kit/actor/spectator";
import type { Board } from "../../../kit/board/board";
import type { Boss, BossView, Cell, JourneyView, ZooAnimal } from "../../../protocol";
import { timeScale } from "../../../state/appearance";
import { type BossPose, POSE_MS } from "./puppet";

/** How a fight stands. Fury changes the boss's look, the light and the music, and no rule. */
export type Phase = "fighting" | "furious" | "beaten";

/** The boss drops on to its rock in this time, and then roars. stage.css keeps the same time. */
const DROP_MS = 380;

/** How many steps up the scale each boss roars. */
// biome-ignore format: a table
const VOICES: Record<Boss, number> = {
  boar: 1, seal: 3, crab: 5, python: 4, dodo: 7, crocodile: -1, dragon: 0, scorpion: 6, tortoise: 2, bear: -2,
};

function roarOf({ kind }: BossView, delay = 0): Cue {
  return { sound: "bossRoar", step: VOICES[kind], delay };
}

/** The cells that will be struck. Marks that a beaten boss has left threaten nothing. */
export function marksOf({ boss }: JourneyView): Cell[] {
  return boss?.strikesIn ? boss.threat : [];
}

function phaseOf({ boss, goals }: JourneyView): Phase | null {
  if (!boss) return null;
  if (boss.strikesIn === null) return "beaten";
  return (goals[boss.goal]?.left ?? 0) <= boss.furiousAt ? "furious" : "fighting";
}

/** What a level's boss shows and does. The script tells it what happens, and `BossStage` draws it. */
export class Fight {
  /** It changes only when the board is at rest, since the whole scene is painted again. */
  readonly phase = signal<Phase | null>(null);
  /** The next strike, as far as the script has come. */
  readonly plan = signal<BossView | null>(null);
  /** A pose that it acts out once. `take` tells one from its like. */
  readonly gesture = new Fleeting<{ pose: BossPose; take: number }>();
  /** The cell that it looks at. */
  readonly watched = signal<Element | null>(null);
  readonly isEntering = new Fleeting<true>();
  readonly captive = new Spectator(this.board);
  /** The captive that this game has set free. */
  readonly freed = signal<ZooAnimal | null>(null);
  /** The move that is playing leaves it with no health. */
  isDoomed = false;
  /** When the last hit landed, by the page's clock. */
  fellAt: number | null = null;
  private takes = 0;

  /** A review plays the same scripts, with no boss to be seen. */
  constructor(
    private readonly board: Board,
    readonly isOnStage: boolean,
  ) {}

  settle(view: JourneyView): void {
    const [before, phase] = [this.phase.peek(), phaseOf(view)];
    batch(() => {
      this.phase.value = phase;
      this.plan.value = phase === "beaten" || view.result ? null : view.boss;
      this.watched.value = null;
    });
    const plan = this.plan.peek();
    if (plan && before === "fighting" && phase === "furious") this.perform("roaring", roarOf(plan));
  }

  /** It takes the stage beside the board's scenes, so that no touch waits for it. */
  enter(): void {
    const plan = this.plan.peek();
    if (!plan || !this.isOnStage) return;
    const drop = DROP_MS * timeScale.peek();
    this.isEntering.show(true, drop + POSE_MS.roaring * timeScale.peek());
    feedback({ sound: "bossLands", delay: drop });
    feedback(roarOf(plan, drop + 120));
    window.setTimeout(() => this.act("roaring"), drop);
  }

  /** A move begins at `cell`, and leads to `next`. */
  watch(cell: Cell, next: JourneyView): void {
    this.isDoomed = phaseOf(next) === "beaten";
    if (!this.plan.peek()) return;
    this.lookAt(cell);
    this.captive.watch(cell);
    if (this.isDoomed) prepareSound("bossFalls");
  }

  aim(threat: Cell[]): void {
    const plan = this.plan.peek();
    this.plan.value = plan && { ...plan, threat, strikesIn: 1 };
    this.lookAt(threat[0]);
  }

  sulk(): void {
    this.perform("sulking", "bossSulks");
  }

  gloat(): void {
    this.perform("gloating", "bossGloats");
  }

  /** A hit has landed, and left it so much health. Nothing but the last cuts a throw short. */
  hurt(health: number): void {
    if (health === 0) {
      this.fellAt = performance.now();
      this.plan.value = null;
      this.gesture.clear();
      if (!this.board.stage.skipping) feedback("bossFalls", "capture");
      return;
    }
    if (!this.captive.gesture.peek()) this.captive.react("nod");
    const pose = this.gesture.peek()?.pose;
    if (pose !== "throwing" && pose !== "roaring") this.act("flinching");
  }

  act(pose: BossPose): void {
    if (this.board.stage.skipping) return;
    this.gesture.show({ pose, take: ++this.takes }, POSE_MS[pose] * timeScale.peek());
    if (pose === "roaring") this.captive.react("flinch");
  }

  private lookAt(cell: Cell | undefined): void {
    this.watched.value = this.board.grid.cells.get(cell ?? "") ?? null;
  }

  private perform(pose: BossPose, cue: Cue): void {
    if (!this.isOnStage) return;
    this.board.stage.cue(cue);
    this.act(pose);
  }
}
