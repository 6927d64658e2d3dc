// Flip Jungle in pictures, for a little one. `speech.ts` has it in words.
import type { PictureName } from "../../../art/names.ts";
import { t } from "../../i18n";
import type {
  FlipAdvice,
  FlipRefusal,
  FlipResult,
  FlipTip,
  FlipView,
  FromTo,
  Piece,
} from "../../protocol";
import { otherSide } from "../shared/turns/sides";
import { colourToken, type Sentence } from "../shared/wordless/picture-sentence";
import type { Telling } from "../shared/wordless/picture-tip";
import { endToMove, sideAt } from "./seats";
import { sayReason, sayTip } from "./speech";

const FLIP: Sentence = ["flip-back", "goes", "jungle"];

/** What is at each end of a move. */
function piecesOf({ pieces }: FlipView, move: FromTo | null): [Sentence[number], Sentence[number]] {
  const on = (cell = ""): Piece | PictureName => pieces[cell] ?? "flip-back";
  return [on(move?.from), on(move?.to)];
}

/** Her own colour. In a game for two either side may be hers, so it shows only the colour of `end`. */
function ownColourInPictures(view: FlipView, end = endToMove(view)): Sentence {
  if (!view.setup.level) return [colourToken(sideAt(view, end))];
  return ["child", "is", colourToken(sideAt(view, "near"))];
}

function coloursInPictures(view: FlipView): Sentence {
  const { level } = view.setup;
  if (!level) return [...ownColourInPictures(view), "steps"];
  return [
    ...ownColourInPictures(view),
    "and",
    `face-${level}`,
    "is",
    colourToken(sideAt(view, "far")),
  ];
}

function tellGoal(view: FlipView): Telling {
  const own = sideAt(view, view.setup.level ? "near" : endToMove(view));
  if (!own) return { sentence: FLIP, words: t().flip.tips.firstFlip };
  const sentence: Sentence = [
    colourToken(own),
    "beats",
    colourToken(otherSide(own)),
    "is",
    "trophy",
  ];
  return { sentence, words: t().wordless.flip.goal };
}

export function tellTip(view: FlipView, tip: FlipTip): Telling {
  const [mover, other] = piecesOf(view, tip.example);
  const words = sayTip(view, tip);
  switch (tip.topic) {
    case "firstFlip":
      return { sentence: FLIP, words };
    case "colours":
      return { sentence: coloursInPictures(view), words };
    case "ratTakesElephant":
    case "take":
      return { sentence: [mover, "beats", other], words };
    case "trade":
      return { sentence: [mover, "trades", other], words };
    case "step":
      return { sentence: [mover, "steps"], words };
    case "goal":
      return tellGoal(view);
  }
}

export function tellAdvice(view: FlipView, { move, reason }: FlipAdvice): Telling {
  const { flip, step, trade } = t().wordless.flip;
  const { animals } = t().jungle;
  const [piece, met] = [view.pieces[move.from], view.pieces[move.to]];
  if (!piece) return { sentence: FLIP, words: flip };
  if (view.moves.some(({ from, to, trade }) => trade && from === move.from && to === move.to))
    return { sentence: [piece, "trades", met as Piece], words: trade };
  if (met) {
    const words = t().flip.reasons.takes(animals[piece.animal], animals[met.animal]);
    return { sentence: [piece, "beats", met], words };
  }
  const named = reason.kind === "escapes" ? reason.hunter : "prey" in reason && reason.prey;
  const enemy = Object.values(view.pieces).find(
    ({ side, animal }) => side !== piece.side && animal === named,
  );
  if (!enemy) return { sentence: [piece, "steps"], words: step(animals[piece.animal]) };
  const sentence: Sentence =
    reason.kind === "escapes" ? [enemy, "beats", piece] : [piece, "beats", enemy];
  return { sentence, words: sayReason(reason) };
}

/** With nothing to teach: why an animal has just gone, or else what the game is for. */
export function tellLatest(view: FlipView): Telling {
  const { took, bothLeft } = t().wordless.flip;
  const { animals } = t().jungle;
  const ply = view.history
    .slice(-2)
    .filter(({ captured }) => captured)
    .pop();
  if (!ply?.captured) return { ...tellGoal(view), waits: true };
  const { piece, captured, traded } = ply;
  return {
    sentence: [piece, traded ? "trades" : "beats", captured],
    words: traded ? bothLeft : took(animals[piece.animal], animals[captured.animal]),
    waits: true,
  };
}

/** The pictures for `newsOf`: the colours once they are known, and later that a draw is near. */
export function newsInPictures(view: FlipView, before: FlipView): Sentence {
  return before.turn === null ? ownColourInPictures(view, endToMove(before)) : ["handshake"];
}

export function refusalInPictures(view: FlipView, move: FromTo, refusal: FlipRefusal): Sentence {
  const [mover, other] = piecesOf(view, move);
  switch (refusal) {
    case "outranked":
    case "elephantAndRat":
      return [mover, "cannot", other, "and", other, "beats", mover];
    case "ownAnimal":
    case "blocked":
      return [mover, "cannot", other];
    case "tooFar":
    case "alreadyUp":
      return [mover, "steps"];
    case "faceDown":
      return FLIP;
    case "notYours":
      return [mover, "cannot", "and", ...ownColourInPictures(view)];
    case "noAnimal":
    case "gameOver":
      return ownColourInPictures(view);
  }
}

/** The winner stands, and the loser has toppled. */
export function resultInPictures(view: FlipView, { verdict }: FlipResult): Sentence {
  const { level } = view.setup;
  const near = colourToken(sideAt(view, "near"), level ? "child" : undefined);
  const far = colourToken(sideAt(view, "far"), level ? `face-${level}` : undefined);
  if (verdict === "draw") return [near, "is", far];
  return verdict === "win" ? ["trophy", near, "beats", far] : ["trophy", far, "beats", near];
}
