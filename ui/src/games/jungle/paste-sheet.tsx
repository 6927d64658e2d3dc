import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Choice } from "../../kit/components/fields";
import { PasteBox } from "../../kit/components/paste-box";
import type { JungleTextFault, JungleView } from "../../protocol";
import { failureOf } from "../../state/backend";
import { showToast } from "../../state/messages";
import { goTo } from "../../state/navigation";
import { inProgressAt, overview } from "../../state/overview";
import { startGame } from "../shared/start";
import { openAnalysis, showRefusal } from "./analysis/open";
import { movesIn } from "./move-numbers";
import { explainRefusal, opponentName } from "./speech";

type Against = "computer" | "friend";
type Fault = JungleTextFault | { kind: "noMoves" };

/** Takes a game as text. The text stays in the box for as long as Rust finds fault with it. */
export function PasteSheet({ onClose }: { onClose(): void }): VNode {
  const [text, setText] = useState("");
  const [against, setAgainst] = useState<Against>("computer");
  const [fault, setFault] = useState<Fault>();
  const words = t().pasting;
  const isPlayingComputer = inProgressAt({ kind: "jungle", slot: "computer" });
  const replaces = inProgressAt({ kind: "jungle", slot: "practice" });

  const level = overview.value.jungleNext;
  const computer = against === "computer" ? level : undefined;

  async function review(): Promise<void> {
    const view = await startGame({ kind: "pasted", text }, "jungle", "replace");
    if (view.history.length === 0) return setFault({ kind: "noMoves" });
    goTo({ screen: "pastedReview", against: computer });
    tellOfMirror(view);
  }

  async function playOn(): Promise<void> {
    const view = await startGame({ kind: "text", text, level: computer }, "jungle", "replace");
    goTo({ screen: "jungleGame", slot: "practice" });
    tellOfMirror(view);
  }

  function showFault(error: unknown): void {
    const { textFault } = failureOf(error);
    if (textFault) setFault(textFault);
    else showRefusal(error);
  }

  const actions = (
    <>
      <Button look="plain" icon="review" onPress={() => review().catch(showFault)}>
        {words.review}
      </Button>
      <Button
        look="primary"
        onPress={() => openAnalysis({ kind: "text", text }).then(tellOfMirror, showFault)}
      >
        {t().study.title}
      </Button>
    </>
  );
  const extras = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().cancel}
      </Button>
      <Button look="plain" onPress={() => playOn().catch(showFault)}>
        {words.playOn}
      </Button>
    </>
  );
  return (
    <Dialog title={words.title} onClose={onClose} actions={actions} extras={extras} firm>
      {replaces && <p class="paste-fault">{words.replaces}</p>}
      {isPlayingComputer && <p class="aside">{words.costsCrown}</p>}
      <PasteBox
        label={words.label}
        placeholder="1. a3a4 a7a6"
        text={text}
        fault={fault && explain(fault)}
        onInput={(typed) => {
          setText(typed);
          setFault(undefined);
        }}
      />
      <Choice<Against>
        label={words.against}
        value={against}
        options={{ computer: opponentName({ level, side: "blue" }), friend: words.friend }}
        onChange={setAgainst}
      />
    </Dialog>
  );
}

/** The animals are not where the player is used to finding them. */
function tellOfMirror({ options }: JungleView): void {
  if (options.mirrored) showToast(t().pasting.mirrored);
}

function explain(fault: Fault): string {
  const words = t().pasting;
  switch (fault.kind) {
    case "empty":
    case "noMoves":
    case "tooLong":
    case "severalGames":
    case "noTurn":
    case "badRows":
      return words[fault.kind];
    case "badStart":
      return t().sentences([words.badStart, words.startFaults[fault.cause]]);
    case "unreadable":
    case "unclosed":
    case "wrongAnimal":
    case "afterEnd":
      return words[fault.kind](fault.word);
    case "refused": {
      const why =
        fault.refusal.reason === "noPiece"
          ? words.noPiece
          : explainRefusal({ opponent: null }, fault.refusal);
      const refused = words.refused(fault.word, movesIn(fault.number), why);
      const isByTheBook = fault.refusal.reason === "cannotJumpLengthwise";
      return t().sentences(isByTheBook ? [refused, words.nameTheJumps] : [refused]);
    }
  }
}
