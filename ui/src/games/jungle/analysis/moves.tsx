// A study's moves: the current line as a strip, and the whole tree as a list.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { Icon } from "../../../kit/components/icon";
import { reducedMotion } from "../../../state/appearance";
import { Token } from "../../shared/turns/token";
import { movesIn } from "../move-numbers";
import { writePly } from "../speech";
import type { StudyGame } from "./game";
import { alternativesTo, describeNode, lineTo, runsOf, START } from "./notation";

/** Deeper branches are set in no further, or a phone would have no room for their moves. */
const DEEPEST_INDENT = 4;

/** The current line as far as its next fork, and there each move that has been tried. */
export function MoveStrip({ game }: { game: StudyGame }): VNode {
  const { study } = game.current.value;
  const line = [START, ...lineTo(study)];
  let ways = study.nodes[study.current]?.children ?? [];
  for (let [only] = ways; only !== undefined && ways.length === 1; [only] = ways) {
    line.push(only);
    ways = study.nodes[only]?.children ?? [];
  }
  return (
    <Scroller game={game} class="card move-strip">
      {line.map((node, plies) => (
        <MoveButton key={node} game={game} node={node} plies={plies}>
          {alternativesTo(study, node).length > 1 && <Icon name="branch" />}
        </MoveButton>
      ))}
      {ways.length > 0 && (
        <span class="move-fork">
          {ways.map((node) => (
            <MoveButton key={node} game={game} node={node} plies={line.length} />
          ))}
        </span>
      )}
      {study.nodes.length === 1 && <small>{t().study.moveEither}</small>}
    </Scroller>
  );
}

export function MoveTree({ game }: { game: StudyGame }): VNode {
  const { study } = game.current.value;
  return (
    <Scroller game={game} class="move-tree">
      <MoveButton game={game} node={START} plies={0} />
      {runsOf(study).map(({ depth, isBranch, after, nodes }) => (
        <div
          key={nodes[0]}
          class={depth === 0 ? "main-run" : "side-run"}
          data-opens={isBranch || undefined}
          style={{ "--depth": Math.min(depth, DEEPEST_INDENT) }}
        >
          {nodes.map((node, index) => (
            <MoveButton key={node} game={game} node={node} plies={after + index + 1} />
          ))}
        </div>
      ))}
      {study.nodes.length === 1 && <p class="aside">{t().study.welcome}</p>}
    </Scroller>
  );
}

/** Puts the focus on the current move, in a dialog's list if one is open. */
export function focusCurrentMove(): void {
  const around = document.querySelector("dialog[open]") ?? document;
  around.querySelector<HTMLElement>(".study-move[aria-current]")?.focus({ preventScroll: true });
}

interface ScrollerProps {
  game: StudyGame;
  class: string;
  children: ComponentChildren;
}

/** Keeps the current move in its middle, with the focus if that was on another move. */
function Scroller({ game, class: className, children }: ScrollerProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const hasScrolled = useRef(false);
  // Asked before the moves are drawn anew, since the one with the focus may go.
  const hadFocus = box.current?.contains(document.activeElement);

  function centre(): void {
    const list = box.current;
    const move = list?.querySelector<HTMLElement>("[aria-current]");
    if (!list || !move) return;
    const isAtFork = move.nextElementSibling?.matches(".move-fork");
    // A branch is positioned for its indent, so its moves' offsets count from it.
    const branchTop = move.closest<HTMLElement>(".side-run")?.offsetTop ?? 0;
    list.scrollTo({
      left: move.offsetLeft - (isAtFork ? 0 : (list.clientWidth - move.offsetWidth) / 2),
      top: branchTop + move.offsetTop - (list.clientHeight - move.offsetHeight) / 2,
      behavior: hasScrolled.current && !reducedMotion.peek() ? "smooth" : "auto",
    });
    hasScrolled.current = true;
  }

  useLayoutEffect(() => {
    if (hadFocus) focusCurrentMove();
    // It also calls once after the next layout. Until then a dialog has no size.
    const observer = new ResizeObserver(centre);
    observer.observe(box.current as HTMLElement);
    return () => observer.disconnect();
  }, [game.current.value]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: an old web view cannot make a fieldset a flex box
    <div ref={box} class={className} role="group" aria-label={t().jungle.moveList}>
      {children}
    </div>
  );
}

interface MoveProps {
  game: StudyGame;
  node: number;
  /** From the start, counting its own. */
  plies: number;
  children?: ComponentChildren;
}

/** Tab stops only at the current move, and the arrows lead on from there. */
function MoveButton({ game, node, plies, children }: MoveProps): VNode {
  const { study, history, turn } = game.current.value;
  const { spoken, sides } = t().jungle;
  const ply = study.nodes[node]?.ply;
  const isCurrent = node === study.current;
  return (
    <button
      type="button"
      class="study-move"
      aria-current={isCurrent ? "step" : undefined}
      tabIndex={isCurrent ? 0 : -1}
      data-second={plies % 2 === 0 || undefined}
      data-repeats
      onClick={() => game.goTo({ node })}
    >
      <span class="offstage">{describeNode(study, node, plies)}</span>
      <span class="study-move-face" aria-hidden="true">
        {ply && <Token piece={{ side: ply.piece.side, animal: ply.piece.animal }} />}
        <span class="study-move-text">
          <small>{ply ? `${movesIn(plies)}${plies % 2 === 0 ? "…" : "."}` : t().study.start}</small>
          {ply ? writePly(ply) : spoken.toMove(sides[history[0]?.piece.side ?? turn])}
        </span>
      </span>
      {children}
    </button>
  );
}
