import { type Signal, signal } from "@preact/signals";
import { t } from "../../../i18n";
import type {
  Action,
  Failure,
  JungleEvent,
  JungleView,
  StudyPlace,
  StudyState,
} from "../../../protocol";
import { showToast } from "../../../state/messages";
import type { Update } from "../../shared/controller";
import { showNote } from "../../shared/turns/note";
import { drawStatus } from "../draws";
import { JungleGame } from "../game";
import { explainEnding } from "../speech";
import { describeNode } from "./notation";
import { explainLimit } from "./open";

export type StudyView = JungleView & { study: StudyState };

/** A study on screen. Rust shows it as a game that stands at the current node. */
export class StudyGame extends JungleGame {
  /** `latest`, for the panels. They do not wait for the board, since the next tap may not. */
  readonly current: Signal<StudyView>;

  constructor(view: JungleView) {
    super(view);
    this.current = signal(view as StudyView);
  }

  /** A line may end, but the study does not, so Back has no result to wait for. */
  override get ending(): boolean {
    return false;
  }

  goTo(place: StudyPlace): Promise<void> {
    return this.act({ type: "goTo", place });
  }

  promote(): Promise<void> {
    return this.act({ type: "editStudy", edit: { type: "promote" } });
  }

  deleteBranch(): Promise<void> {
    const edit = { type: "deleteBranch" } as const;
    return this.act({ type: "editStudy", edit }, ({ history }) => history.length > 0);
  }

  /** A refusal is thrown, for the name's own dialog to show. */
  rename(name: string): Promise<void> {
    const action = { type: "editStudy", edit: { type: "name", name } } as const;
    return this.inTurn(() => {
      const { game, revision } = this.latest;
      return this.send({ type: "act", game, revision, action }, action);
    });
  }

  protected override showRefusal(failure: Failure, action: Action): boolean {
    const limit = explainLimit(failure);
    if (!limit) return super.showRefusal(failure, action);
    this.controls.release();
    this.show(this.latest);
    showToast(limit);
    return true;
  }

  protected override play(update: Update<JungleView, JungleEvent>, action: Action | null): void {
    const view = update.view as StudyView;
    this.current.value = view;
    super.play(update, action);
    void this.played.then(() => {
      if (view.result && this.latest === view)
        showNote(this.board, explainEnding(view, view.result), [], false);
    });
  }

  /** Where the study now stands, however it came there. */
  protected override narrate(
    update: Update<JungleView, JungleEvent>,
    action: Action | null,
  ): string {
    const view = update.view as StudyView;
    const { nodes, current } = view.study;
    const { study: words, jungle } = t();
    const ways = nodes[current]?.children.length ?? 0;
    const parts = [
      action?.type === "editStudy" && words.done[action.edit.type],
      action?.type === "undo" && words.restored,
      describeNode(view.study, current, view.history.length),
      !view.result && jungle.spoken.toMove(jungle.sides[view.turn]),
      ways > 1 && words.ways(ways),
      drawStatus(view),
    ];
    return t().cellLabel(parts.flatMap((part) => part || []));
  }
}
