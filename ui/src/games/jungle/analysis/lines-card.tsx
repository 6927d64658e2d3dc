import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { feedback } from "../../../audio/feedback";
import { formatPercent, t } from "../../../i18n";
import { Switch } from "../../../kit/components/fields";
import { unlessCovered, useShortcuts } from "../../../kit/components/use-shortcuts";
import type { JungleLine, JungleLines } from "../../../protocol";
import { announce, showToast } from "../../../state/messages";
import { Token } from "../../shared/turns/token";
import { explainEnding, writePly } from "../speech";
import type { StudyGame } from "./game";
import { LineArrows } from "./line-arrows";
import type { LineFinder } from "./line-finder";
import { describeLead, describeLine, describeThreats, sayDeed, sayForced } from "./line-words";

const PLACES = [0, 1, 2];
/** A screen reader has this long to say the move, and hears no lines of a position that is passed. */
const SPEAK_AFTER_MS = 800;

/** It stays as it is from one study to the next. */
const showsThreats = signal(false);

/** The three best moves, with their arrows, and the switch for the threats. */
export function LinesCard({ game, finder }: { game: StudyGame; finder: LineFinder }): VNode {
  const [view, lines] = [game.current.value, finder.lines.value];
  const [pointed, setPointed] = useState<number | null>(null);
  const isPlaying = useRef(false);
  useSpokenLines(lines);
  useShortcuts({
    x: unlessCovered(({ repeat }) => repeat || switchThreats()),
  });

  function switchThreats(): void {
    showsThreats.value = !showsThreats.value;
    if (!showsThreats.value || !lines) return;
    // With no arrow to see, the switch would seem to have done nothing.
    (lines.threats.length > 0 ? announce : showToast)(describeThreats(lines));
  }

  async function play({ ply: { from, to } }: JungleLine): Promise<void> {
    if (isPlaying.current) return;
    feedback("select");
    isPlaying.current = true;
    await game.move({ from, to }).finally(() => {
      isPlaying.current = false;
    });
  }

  const failure = finder.hasFailed.value && !lines && t().lines.failed;
  const notice = view.result ? explainEnding(view, view.result) : failure;
  // A row stays while it waits for its line, so that it keeps the keyboard's focus.
  const places = PLACES.slice(0, notice ? 1 : view.moves.length);
  return (
    <section class="card lines-card" aria-label={t().lines.title} data-settled={lines?.isSettled}>
      <ol class="line-list" data-notice={Boolean(notice) || undefined}>
        {places.map((place) => {
          const line = lines?.best[place];
          return (
            <li key={place}>
              <button
                type="button"
                class="engine-line"
                aria-disabled={!line}
                data-move={line && `${line.ply.from}${line.ply.to}`}
                onClick={() => line && play(line)}
                onPointerEnter={({ pointerType }) => pointerType === "mouse" && setPointed(place)}
                onPointerLeave={() => setPointed(null)}
                onFocus={({ currentTarget }) =>
                  currentTarget.matches(":focus-visible") && setPointed(place)
                }
                onBlur={() => setPointed(null)}
              >
                {notice || (
                  <span class="offstage">{line ? describeLine(line) : t().jungle.thinking}</span>
                )}
                {line && <LineParts line={line} />}
              </button>
            </li>
          );
        })}
      </ol>
      <Switch label={t().lines.threats} on={showsThreats.value} onChange={switchThreats} />
      <LineArrows game={game} lines={lines} showsThreats={showsThreats.value} pointed={pointed} />
    </section>
  );
}

function LineParts({ line }: { line: JungleLine }): VNode {
  const { piece } = line.ply;
  const [words, forced] = [t().lines, sayForced(line)];
  return (
    <span class="line-parts" aria-hidden="true">
      <Token piece={{ side: piece.side, animal: piece.animal }} />
      {forced ? (
        <strong class="line-figure" data-forced={line.forced?.result}>
          {forced}
        </strong>
      ) : (
        <strong class="line-figure">
          {formatPercent(line.win)}
          <small>{words.toWin}</small>
        </strong>
      )}
      <span class="line-deed">{sayDeed(line)}</span>
      <small class="line-move">
        <span translate={false}>{writePly(line.ply)}</span>
        {!forced && <span>{words.draw(formatPercent(line.draw))}</span>}
      </small>
    </span>
  );
}

/** Tells a screen reader the lines once they have settled, and not at every round. */
function useSpokenLines(lines: JungleLines | null): void {
  const settled = lines?.isSettled && lines.best.length > 0 ? lines : null;
  useEffect(() => {
    if (!settled) return;
    const timer = setTimeout(() => {
      const hasThreats = showsThreats.peek() && settled.threats.length > 0;
      const best = t().lines.best(settled.best.map(describeLine));
      const threats = hasThreats ? [describeThreats(settled)] : [];
      announce([describeLead(settled), best, ...threats].join(" "));
    }, SPEAK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [settled]);
}
