import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { Drag } from "../../../kit/board/input";
import type { Piece, Side } from "../../../protocol";
import { shortcutOf } from "../../../state/keys";
import { refuseGestures } from "../../../state/stray-gestures";
import { pieceName } from "../../shared/turns/sides";
import { Token } from "../../shared/turns/token";
import { keyOf } from "../../shared/turns/tokens";
import type { EditorControls } from "./controls";
import { placeOf } from "./draft";
import type { Editor } from "./editor";

/** A finger that strays fewer pixels than this has tapped. */
const TAP_SLOP = 9;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  editor: Editor;
  controls: EditorControls;
}

/** A slot for each of one side's animals. It is one stop for Tab, and the arrows go along it. */
export function Tray({ side, below, ...props }: Props & { side: Side; below?: boolean }): VNode {
  const { judged, pieces } = props.editor;
  const animals = judged.value.animals.filter((piece) => piece.side === side);
  const [tabStop, setTabStop] = useState(0);
  const isWanted = judged.value.flaws.some(
    ({ cause }) => cause.kind === "empty" || (cause.kind === "noAnimals" && cause.side === side),
  );

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[shortcutOf(event)];
    const next = step && animals[tabStop + step];
    if (next) pieces.slots.get(keyOf(next))?.focus();
  }

  return (
    <div
      class={`animal-tray ${side}${below ? " below" : ""}${isWanted ? " wanted" : ""}`}
      role="toolbar"
      aria-label={t().setUp.tray(t().jungle.sides[side])}
      onKeyDown={onKeyDown}
    >
      {animals.map((piece, index) => (
        <Slot
          key={keyOf(piece)}
          {...props}
          piece={piece}
          isTabStop={index === tabStop}
          onFocus={() => setTabStop(index)}
        />
      ))}
    </div>
  );
}

interface SlotProps extends Props {
  piece: Piece;
  isTabStop: boolean;
  onFocus(): void;
}

function Slot({ editor, controls, piece, isTabStop, onFocus }: SlotProps): VNode {
  const { board, pieces, draft, chosen } = editor;
  const touch = useRef<{ down: PointerEvent; drag?: Drag } | null>(null);
  const hasDragged = useRef(false);
  const cell = placeOf(draft.value.pieces, piece);
  const taken = chosen.value;
  const words = t().setUp;

  function begin(down: PointerEvent): void {
    hasDragged.current = false;
    if (down.button !== 0 || cell || touch.current) return;
    touch.current = { down };
    (down.currentTarget as Element).setPointerCapture(down.pointerId);
  }

  function follow(event: PointerEvent): void {
    const now = touch.current;
    if (now?.down.pointerId !== event.pointerId) return;
    const { clientX, clientY } = now.down;
    const [start, point] = [now.down, event].map((at) => board.pointAt(at.clientX, at.clientY));
    if (!start || !point) return;
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > TAP_SLOP)
      now.drag ??= controls.drag(piece, start);
    const offset = { x: point.x - start.x, y: point.y - start.y };
    hasDragged.current = now.drag !== undefined;
    now.drag?.move(offset);
    if (event.type === "pointermove") return;
    touch.current = null;
    now.drag?.drop(offset, false);
  }

  function abandon({ pointerId }: PointerEvent): void {
    if (touch.current?.down.pointerId !== pointerId) return;
    touch.current.drag?.cancel();
    touch.current = null;
  }

  function press({ detail }: MouseEvent): void {
    const isByKey = detail === 0;
    if (hasDragged.current && !isByKey) return;
    controls.tapSlot(piece);
    // A square is to be chosen next.
    if (isByKey && editor.isChosen(piece)) board.grid.focus(cell);
  }

  const takesBack = cell && taken && placeOf(draft.value.pieces, taken);
  const whereabouts = cell
    ? words.standsOn(pieceName(piece), cell)
    : words.offBoard(pieceName(piece));
  return (
    <button
      type="button"
      class={pieces.out.value.includes(keyOf(piece)) ? "tray-slot vacant" : "tray-slot"}
      ref={(element) => void (element && pieces.slots.set(keyOf(piece), element))}
      aria-pressed={editor.isChosen(piece)}
      tabIndex={isTabStop ? 0 : -1}
      data-slot={keyOf(piece)}
      data-repeats
      onFocus={onFocus}
      onPointerDown={begin}
      onPointerMove={follow}
      onPointerUp={follow}
      onPointerCancel={abandon}
      onTouchMove={(event) => touch.current?.drag && refuseGestures(event)}
      onContextMenu={(event) => event.preventDefault()}
      onClick={press}
    >
      <span aria-hidden="true">
        <Token piece={piece} />
      </span>
      <span class="offstage">{takesBack ? words.takeOff(pieceName(taken)) : whereabouts}</span>
    </button>
  );
}
