import { signal } from "@preact/signals";
import { feedback } from "../../../audio/feedback";
import { prepareSound } from "../../../audio/player";
import { t } from "../../../i18n";
import type { Board } from "../../../kit/board/board";
import type { Action, Cell, JourneyView, TeammateView } from "../../../protocol";
import { announce } from "../../../state/messages";
import { describeCell } from "../speech";
import { AimMarks } from "./aim-marks";
import { aimToShow, markLearnt } from "./guidance";

/** A power that the player has picked up. */
export interface Aim {
  view: JourneyView;
  teammate: number;
  member: TeammateView;
  /** For a power that takes two cells, the one that is chosen so far. */
  first: Cell | null;
}

export function promptOf({ member, first }: Aim): string {
  return t().powers.each[member.power].prompts[first ? 1 : 0] ?? "";
}

function reachFrom({ aims }: TeammateView, cell: Cell | null): Cell[] {
  return aims.find(({ at }) => at === cell)?.reach ?? [];
}

/** The cells that can be chosen next. */
function choicesOf({ member, first }: Aim): Cell[] {
  return first ? reachFrom(member, first) : member.aims.map(({ at }) => at);
}

/** What to light up while the player is over one of those. */
function previewOf({ member, first }: Aim, cell: Cell): Cell[] {
  return member.takesTwoCells ? [first ?? cell, cell] : reachFrom(member, cell);
}

/** Choosing where a power goes, from among the aims that Rust has listed. */
export class Aiming {
  readonly current = signal<Aim | null>(null);
  private readonly marks: AimMarks;

  constructor(
    readonly board: Board,
    /** Hears how the aiming ended: with a power to use, or with none. */
    private readonly onEnd: (action: Action | null) => void,
  ) {
    this.marks = new AimMarks(board);
  }

  begin(view: JourneyView, teammate: number): void {
    const member = view.team[teammate];
    if (!member || member.aims.length === 0) return;
    prepareSound(`power-${member.power}`);
    this.set({ view, teammate, member, first: null });
  }

  cancel(): void {
    if (!this.current.peek()) return;
    announce(t().powers.kept);
    this.end(null);
  }

  /** Shows what a cell would reach. Off the choices, it shows the hand's aim if there is one. */
  hover(cell: Cell | null): void {
    const aim = this.current.peek();
    if (!aim) return;
    const over = cell && choicesOf(aim).includes(cell) ? cell : null;
    const shown = over ?? (aim.member.takesTwoCells ? null : this.guide(aim)?.from);
    const chosen = aim.first ? [aim.first] : [];
    this.marks.preview(shown ? previewOf(aim, shown) : chosen, over);
  }

  /** Takes a cell as the first of two, if it can be that and cannot be the second. */
  pickFirst(cell: Cell): boolean {
    const aim = this.current.peek();
    if (!aim?.member.takesTwoCells || cell === aim.first) return false;
    const isSecond = aim.first !== null && choicesOf(aim).includes(cell);
    if (isSecond || reachFrom(aim.member, cell).length === 0) return false;
    feedback("select", "select");
    this.set({ ...aim, first: cell });
    return true;
  }

  /** A cell that is not among the choices is refused, and the power is kept. */
  choose(cell: Cell): void {
    const aim = this.current.peek();
    if (!aim || this.pickFirst(cell)) return;
    const { teammate, first } = aim;
    if (cell === first) {
      this.set({ ...aim, first: null });
    } else if (choicesOf(aim).includes(cell)) {
      this.end({ type: "power", teammate, at: first ?? cell, to: first ? cell : undefined });
    } else {
      feedback("refusal", "refusal");
      announce(t().powers.notThere);
    }
  }

  /** Puts the keyboard on the hand's cell, or else where it was, if that can be chosen. */
  takeFocus(): void {
    const aim = this.current.peek();
    if (!aim) return;
    const { grid } = this.board;
    const choices = choicesOf(aim);
    grid.focus(this.guide(aim)?.from ?? choices.find((cell) => cell === grid.cursor) ?? choices[0]);
    this.hover(grid.cursor);
  }

  /** The move that the hand makes on the board. It gives up once the player has gone another way. */
  private guide({ view, teammate, first }: Aim): { from: Cell; to: Cell } | null {
    const shown = aimToShow(view, teammate);
    if (!shown) return null;
    const to = shown.to ?? shown.from;
    if (!first) return { from: shown.from, to };
    return first === shown.from ? { from: to, to } : null;
  }

  private set(aim: Aim): void {
    const { view, member, first } = aim;
    const choices = choicesOf(aim);
    const words = t().powers;
    this.current.value = aim;
    this.marks.show(member.animal, first ? [first, ...choices] : choices, first);
    this.board.pointOut(this.guide(aim), false);
    this.board.grid.label((cell) => {
      const reach = member.takesTwoCells ? [] : reachFrom(member, cell);
      const refused = cell === first || choices.includes(cell) ? [] : [words.noAim];
      const reached = reach.length > 0 ? [words.reaches(reach.length, reach.join(" "))] : [];
      return t().cellLabel([describeCell(view, cell), ...refused, ...reached]);
    });
    this.hover(null);
    announce(promptOf(aim));
  }

  private end(action: Action | null): void {
    const aim = this.current.peek();
    if (!aim) return;
    this.current.value = null;
    this.marks.clear();
    this.board.pointOut(null);
    this.board.grid.label((cell) => describeCell(aim.view, cell));
    markLearnt(aim.view, aim.teammate);
    this.onEnd(action);
  }
}
