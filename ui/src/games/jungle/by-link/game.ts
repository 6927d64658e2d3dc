import type { JunglePly, JungleView } from "../../../protocol";
import { isDeclared } from "../draws";
import { JungleGame } from "../game";

/** Long enough for the screen to slide in, and for the eye to find the board. */
const BEFORE_REPLAY_MS = 650;

/** A game by link on screen. */
export class LinkGame extends JungleGame {
  /** The friend's last move, which the board has yet to show. */
  readonly arriving: JunglePly | null;

  /** If it `replays`, the board starts one move back, so that the friend's move is seen. */
  constructor(view: JungleView, replays: boolean) {
    super(view);
    this.arriving = replays ? friendsLastMove(view) : null;
    if (this.arriving) this.show(before(view, this.arriving));
  }

  get awaitsFriend(): boolean {
    return this.latest.turn !== this.latest.link?.side;
  }

  override deal(): void {
    const ply = this.arriving;
    if (!ply) {
      super.deal();
      return;
    }
    const view = this.latest;
    this.demonstrating = true;
    void this.board.stage
      .enqueue(() => this.board.linger(BEFORE_REPLAY_MS))
      .then(async () => {
        if (this.latest === view) this.play({ script: [{ type: "move", ply }], view }, null);
        await this.played;
        this.demonstrating = false;
      });
  }

  offerDraw(): Promise<void> {
    return this.act({ type: "offerDraw" });
  }

  acceptDraw(): Promise<void> {
    return this.act({ type: "acceptDraw" });
  }

  /** Sending changes the game, but answers only with the link. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.reopen());
  }
}

function friendsLastMove({ history, link, result }: JungleView): JunglePly | null {
  const last = history[history.length - 1];
  return last && last.piece.side !== link?.side && !(result && isDeclared(result)) ? last : null;
}

/** What was drawn before the last move. */
function before(view: JungleView, { from, to, piece, captured }: JunglePly): JungleView {
  const { [to]: _, ...others } = view.pieces;
  return {
    ...view,
    pieces: { ...others, [from]: piece, ...(captured && { [to]: captured }) },
    history: view.history.slice(0, -1),
    captured: captured ? view.captured.slice(0, -1) : view.captured,
    attacked: [],
    result: null,
    isOver: false,
  };
}
