import { signal } from "@preact/signals";
import { t } from "../../i18n";
import type { Action, Advice, Cell, JourneyView } from "../../protocol";
import { announce } from "../../state/messages";
import { Match3Game, type Step } from "../shared/match3/game";
import type { Turn } from "../shared/match3/script";
import { describeAdvice } from "../shared/match3/speech";
import { endFight } from "./boss/ending";
import { Fight } from "./boss/fight";
import { Goals } from "./goals";
import { Ground } from "./ground";
import type { LevelParts } from "./level-parts";
import { IdleHand } from "./little-one/idle-hand";
import { JourneyPlayback } from "./playback";
import { placeOf } from "./regions";
import { describeCell, describeTurn } from "./speech";
import { Aiming } from "./team/aiming";
import { teammateToShow } from "./team/guidance";
import { isFreeTap } from "./team/spare-moves";
import { Team } from "./team/team";
import { titleOf } from "./titles";

/** A game of one Journey level. */
export class LevelGame extends Match3Game<JourneyView> {
  readonly goals = new Goals(this.board);
  readonly fight = new Fight(this.board, this.use === "played");
  readonly hand = new IdleHand();
  readonly team = new Team(this.board);
  readonly aiming = new Aiming(this.board, (power) =>
    power ? void this.move(power) : this.restartIdleTimer(),
  );
  /** The teammate that a hand taps. */
  readonly pointedTeammate = signal<number | null>(null);
  private readonly ground = new Ground(this.board, this.latest);
  private readonly parts: LevelParts = {
    board: this.board,
    tiles: this.tiles,
    score: this.earned,
    ground: this.ground,
    goals: this.goals,
    team: this.team,
    fight: this.fight,
    shown: this.shown,
  };
  protected readonly playback = new JourneyPlayback(this.parts);

  constructor(view: JourneyView, use: "played" | "watched" = "played") {
    super("journey", view, titleOf(view), placeOf(view.region), use);
    this.show(view);
  }

  override deal(): void {
    super.deal();
    if (this.latest.movesPlayed === 0) this.fight.enter();
  }

  /** A little one has a hand in place of the wiggle, and neither competes with a power. */
  override restartIdleTimer(): void {
    const isIdle = this.use === "played" && !this.board.stage.busy;
    const pointed = isIdle ? teammateToShow(this.latest) : null;
    const isBusyWithTeam = pointed !== null || this.aiming.current.peek() !== null;
    this.pointedTeammate.value = pointed;
    if (this.latest.littleOne) this.hand.wait(isIdle && !isBusyWithTeam ? this.latest : null);
    else if (isBusyWithTeam) this.wiggle.wait(null);
    else super.restartIdleTimer();
  }

  /** Starts to aim a teammate's power, once the board has caught up. */
  async pickUp(teammate: number, takesFocus: boolean): Promise<void> {
    this.controls.release();
    if (this.board.stage.busy) await this.enqueue([]);
    if (this.asking || this.board.stage.busy || !this.board.element.isConnected) return;
    const { aiming } = this;
    aiming.cancel();
    aiming.begin(this.latest, teammate);
    this.restartIdleTimer();
    if (takesFocus) aiming.takeFocus();
  }

  takeTap(cell: Cell): boolean {
    const isAiming = this.aiming.current.peek() !== null;
    this.aiming.choose(cell);
    return isAiming;
  }

  /** Things that are drawn as fixed to the board don't follow a finger. */
  override isFree(cell: Cell): boolean {
    const { fixed, cells, movesLeft } = this.latest;
    // With no move left, only a power can be played.
    if (movesLeft === 0 || this.aiming.current.peek()) return false;
    return !fixed.includes(cell) && cells.includes(cell) && super.isFree(cell);
  }

  /** A fixed thing rattles, to show that the touch was felt. */
  onBlockedTouch(cell: Cell): void {
    const { stage } = this.board;
    if (stage.busy || this.latest.result || !this.tiles.has(cell)) return;
    stage.start([this.tiles.at(cell).act("wiggle", { duration: 260 })]);
    stage.cue("land", "select");
  }

  canFire(cell: Cell): boolean {
    return this.latest.fires.includes(cell);
  }

  fire(cell: Cell): Promise<void> {
    return this.move({ type: "fire", cell });
  }

  /** Fires a special chosen from the list of legal moves. */
  async chooseFire(cell: Cell): Promise<void> {
    await this.interrupt();
    this.board.grid.focus(cell);
    await this.fire(cell);
  }

  /** Takes the extra moves that a lost game offers. */
  async takeExtraMoves(): Promise<void> {
    await this.act({ type: "takeExtraMoves" });
    this.shown.value = this.latest;
    announce(t().match3.spoken.movesLeft(this.latest.movesLeft ?? 0));
  }

  protected describeCell = describeCell;
  protected describeTurn = describeTurn;

  protected override move(action: Action): Promise<void> {
    this.hand.wait(null);
    this.pointedTeammate.value = null;
    return super.move(action);
  }

  protected override cancelMove(): void {
    this.aiming.cancel();
    super.cancelMove();
  }

  /** A boss watches the move, and its fight ends before any finale. */
  protected override moveSteps(move: Advice, before: JourneyView, turn: Turn<JourneyView>): Step[] {
    const steps = super.moveSteps(move, before, turn);
    if (!before.boss) return steps;
    const { script, view } = turn;
    const finale = script.findIndex(({ type }) => type === "finale");
    // The script's steps lie between one that begins the move and one that settles it.
    const ending = 1 + (finale < 0 ? script.length : finale);
    return [
      { cells: [], play: () => this.fight.watch(move.to ?? move.from, view) },
      ...steps.slice(0, ending),
      { cells: [], play: () => endFight(this.parts, view) },
      ...steps.slice(ending),
    ];
  }

  protected override movesLeftDuring(move: Advice, before: JourneyView): number | null {
    const isFree = move.teammate !== undefined || isFreeTap(before, move);
    return isFree ? before.movesLeft : before.movesLeftAfterMove;
  }

  /** The hand is the whole of a little one's hint. */
  protected override showHint(view: JourneyView): void {
    this.aiming.cancel();
    if (view.littleOne && view.advice) {
      announce(t().coach.suggests(describeAdvice(view, view.advice)));
      this.restartIdleTimer();
    } else {
      super.showHint(view);
    }
  }

  protected override show(view: JourneyView): void {
    this.board.element.classList.toggle("little-one", view.littleOne);
    this.ground.settle(view);
    this.goals.settle(view);
    this.team.settle(view);
    this.fight.settle(view);
    super.show(view);
  }
}
