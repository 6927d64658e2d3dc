import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Choice } from "../../kit/components/fields";
import type { Animal, JungleTextFault } from "../../protocol";
import { failureOf } from "../../state/backend";
import { goTo } from "../../state/navigation";
import { inProgressAt } from "../../state/overview";
import { startGame } from "../shared/start";
import { movesIn } from "./move-numbers";
import { explainRefusal, opponentName } from "./speech";

type Against = "computer" | "friend";

interface Props {
  /** The computer's level, if the game is played on against it. */
  level: Animal;
  onClose(): void;
}

/** Takes a game as text. The text stays in the box for as long as Rust finds fault with it. */
export function PasteSheet({ level, onClose }: Props): VNode {
  const [text, setText] = useState("");
  const [against, setAgainst] = useState<Against>("computer");
  const [fault, setFault] = useState<JungleTextFault>();
  const faultId = useId();
  const words = t().pasting;
  const isPlayingComputer = inProgressAt({ kind: "jungle", slot: "computer" });
  const replaces = inProgressAt({ kind: "jungle", slot: "practice" });

  async function open(screen: "jungleGame" | "jungleReview"): Promise<void> {
    // A review looks at both sides' moves, so it has no computer.
    const plays = screen === "jungleGame" && against === "computer";
    try {
      const spec = { kind: "text", text, level: plays ? level : undefined } as const;
      const view = await startGame(spec, "jungle", "replace");
      goTo({ screen: view.history.length > 0 ? screen : "jungleGame", slot: "practice" });
    } catch (error) {
      const { textFault } = failureOf(error);
      if (!textFault) throw error;
      setFault(textFault);
    }
  }

  const actions = (
    <>
      <Button look="plain" icon="review" onPress={() => open("jungleReview")}>
        {words.review}
      </Button>
      <Button look="primary" onPress={() => open("jungleGame")}>
        {words.playOn}
      </Button>
    </>
  );
  const cancel = (
    <Button look="plain" onPress={onClose}>
      {t().cancel}
    </Button>
  );
  return (
    <Dialog title={words.title} onClose={onClose} actions={actions} extras={cancel} firm>
      <label class="paste-box">
        {words.label}
        <textarea
          rows={5}
          value={text}
          placeholder="1. a3a4 a7a6"
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          aria-invalid={fault !== undefined}
          aria-describedby={faultId}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setFault(undefined);
          }}
        />
      </label>
      <p class="paste-fault" id={faultId} role="alert">
        {fault && explain(fault)}
      </p>
      <Choice<Against>
        label={words.against}
        value={against}
        options={{ computer: opponentName({ level, side: "blue" }), friend: words.friend }}
        onChange={setAgainst}
      />
      {isPlayingComputer && <p class="aside">{words.costsCrown}</p>}
      {replaces && <p class="paste-fault">{words.replaces}</p>}
    </Dialog>
  );
}

function explain(fault: JungleTextFault): string {
  const words = t().pasting;
  switch (fault.kind) {
    case "empty":
    case "badStart":
      return words[fault.kind];
    case "unreadable":
    case "afterEnd":
      return words[fault.kind](fault.word);
    case "refused": {
      const why =
        fault.refusal.reason === "noPiece"
          ? words.noPiece
          : explainRefusal({ opponent: null }, fault.refusal);
      return words.refused(fault.word, movesIn(fault.number), why);
    }
  }
}
