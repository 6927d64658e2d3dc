import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Header } from "../../kit/components/header";
import { Icon, PlayMark } from "../../kit/components/icon";
import { MuteButton } from "../../kit/components/mute-button";
import { useLoaded } from "../../kit/components/use-loaded";
import type { BuiltId, BuiltLevel, WorkshopLimits } from "../../protocol";
import { useBookmark } from "../../state/bookmarks";
import { isInTextBox, keyName } from "../../state/keys";
import { announce } from "../../state/messages";
import { goTo, goUp } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { ICE } from "./brushes";
import { Draft } from "./draft";
import { Easel } from "./easel";
import { Paintbrush } from "./paintbrush";
import { Palette } from "./palette";
import { describeFault } from "./refusals";
import { SendSheet } from "./send-sheet";
import { SetupSheet } from "./setup-sheet";
import { loadShelf } from "./shelf-requests";
import { listenToStrokes } from "./strokes";
import { Terms } from "./terms";
import { Verdict, verdictOf } from "./verdict";
import { openBuilt } from "./watched-level";

export function PainterScreen({ id }: { id: BuiltId }): VNode | null {
  const loaded = useLoaded(useCallback(() => Promise.all([openBuilt(id), loadShelf()]), [id]));
  // Only an address typed by hand names a received level here.
  useEffect(() => void (loaded && !loaded[0].editor && goUp()), [loaded]);
  return loaded?.[0].editor ? <Painter first={loaded[0]} limits={loaded[1].limits} /> : null;
}

function Painter({ first, limits }: { first: BuiltLevel; limits: WorkshopLimits }): VNode {
  const words = t().workshop;
  const [draft] = useState(() => new Draft(first));
  const [chosen] = useBookmark(signal(ICE), "brush");
  const [sheet, setSheet] = useState<"setup" | "send" | null>(null);
  const [easel] = useState(() => new Easel(first));
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const paintbrush = new Paintbrush(draft, easel, chosen);
    listenToStrokes(easel.board, paintbrush);
    const stops = [
      draft.open(),
      easel.board.mount(host.current as HTMLElement),
      // The board is drawn as the answer comes, without waiting for the panels.
      draft.level.subscribe((level) => easel.show(level)),
      chosen.subscribe(() => paintbrush.forgetBurrow()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [easel]);

  const { width, height } = easel.board.geometry;
  const close = (): void => setSheet(null);
  return (
    <div class="game painter" style={{ "--aspect": width / height, "--rows": height }}>
      <div class="panels">
        <Header title={words.title} besideBack={<MuteButton />}>
          <Button
            look="round"
            icon="send"
            label={words.sending.title}
            onPress={() => setSheet("send")}
          />
          <Button
            look="round"
            icon="settings"
            label={words.setup.title}
            onPress={() => setSheet("setup")}
          />
        </Header>
        <Standing draft={draft} onSetUp={() => setSheet("setup")} />
        <Palette chosen={chosen} limits={limits} />
        <Tools draft={draft} />
      </div>
      <div class="board-host" ref={host} />
      {sheet === "setup" && <SetupSheet draft={draft} limits={limits} onClose={close} />}
      {sheet === "send" && <SendSheet draft={draft} limits={limits} onClose={close} />}
    </div>
  );
}

/** The prover's verdict, the level's terms, and what the prover suggests for them. */
function Standing({ draft, onSetUp }: { draft: Draft; onSetUp(): void }): VNode {
  const words = t().workshop.verdict;
  const level = draft.level.value;
  const { measure, moves, stars, editor, needsMeasuring } = level;
  const settled = needsMeasuring ? null : t().sentences(verdictOf(level));
  useEffect(() => void (settled && announce(settled)), [settled]);

  const suggestedMoves = measure?.suggestedMoves ?? moves;
  const hasOtherStars = measure?.suggestedStars && String(measure.suggestedStars) !== String(stars);
  async function takeSuggestion(): Promise<void> {
    if (!editor?.starsFollow) void draft.edit({ type: "stars", stars: null });
    await draft.edit({ type: "moves", moves: suggestedMoves });
  }

  return (
    <>
      <div class="card verdict-card">
        <Verdict level={level} />
      </div>
      <div class="terms-row">
        <Button look="plain" onPress={onSetUp}>
          <Terms level={level} />
        </Button>
        {(suggestedMoves !== moves || hasOtherStars) && (
          <Button look="quiet" icon="hint" onPress={takeSuggestion}>
            <span class="offstage">{words.suggested}</span>
            {suggestedMoves === moves ? words.takeStars : words.takeMoves(suggestedMoves)}
          </Button>
        )}
      </div>
    </>
  );
}

function Tools({ draft }: { draft: Draft }): VNode {
  const words = t().workshop.painter;
  const { id, editor, fault } = draft.level.value;

  async function step(type: "undo" | "redo"): Promise<void> {
    await draft.edit(({ editor }) => {
      if (!(type === "undo" ? editor?.canUndo : editor?.canRedo)) return null;
      announce(type === "undo" ? words.undone : words.redone);
      return { type };
    });
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = keyName(event);
      const isOurs = (event.ctrlKey || event.metaKey) && !event.altKey && ["z", "y"].includes(key);
      if (!isOurs || isInTextBox(event)) return;
      event.preventDefault();
      void step(key === "z" && !event.shiftKey ? "undo" : "redo");
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [draft]);

  function toggleMirror(): void {
    feedback("select");
    void draft.edit(({ editor }) => ({ type: "mirror", on: !editor?.mirror }));
  }

  async function play(): Promise<void> {
    await draft.saved();
    if (!draft.level.peek().fault) goTo({ screen: "built", id });
  }

  return (
    <div class="actions below painter-tools">
      <Button
        look="round"
        icon="undo"
        label={words.undo}
        disabled={!editor?.canUndo}
        repeats
        onPress={() => void step("undo")}
      />
      <Button
        look="round"
        icon="redo"
        label={words.redo}
        disabled={!editor?.canRedo}
        repeats
        onPress={() => void step("redo")}
      />
      <button
        type="button"
        class="button quiet"
        aria-pressed={editor?.mirror}
        onClick={toggleMirror}
      >
        <Icon name="mirror" />
        {words.mirror}
      </button>
      <Button look="primary" lock={fault !== null && describeFault(fault)} onPress={play}>
        {isLittleOne.value && <PlayMark />}
        {words.play}
      </Button>
    </div>
  );
}
