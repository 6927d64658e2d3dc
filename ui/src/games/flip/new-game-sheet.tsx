import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Choice, Switch } from "../../kit/components/fields";
import { ReadAloud } from "../../kit/components/read-aloud";
import type { FlipSeat, FlipSetup } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import { StartSheet } from "../shared/turns/start-sheet";
import { PictureSentence } from "../shared/wordless/picture-sentence";
import { nameAt } from "./seats";

interface Props {
  /** What the form starts from. */
  setup: FlipSetup;
  /** Whether an unfinished game is in the way. */
  replaces?: boolean;
  onStart(setup: FlipSetup): unknown;
  onClose(): void;
}

export function NewGameSheet({ setup: offered, replaces, onStart, onClose }: Props): VNode {
  const [setup, setSetup] = useState(offered);
  const { flip, jungle } = t();
  return (
    <StartSheet replaces={replaces} onStart={() => onStart(setup)} onClose={onClose}>
      {isLittleOne.value && setup.level ? (
        <PictureSentence sentence={["child", "flip", `flip-${setup.level}`]} />
      ) : (
        <Choice<FlipSeat>
          label={flip.starter}
          value={setup.near}
          options={{ first: nameAt(setup, "near"), second: nameAt(setup, "far") }}
          onChange={(near) => setSetup({ ...setup, near })}
        />
      )}
      {!setup.level && (
        <Switch
          label={jungle.options.faceToFace}
          help={flip.faceToFaceHelp}
          on={setup.faceToFace}
          onChange={(faceToFace) => setSetup({ ...setup, faceToFace })}
        />
      )}
      {replaces && (
        <p>
          <strong>{jungle.resetWarning}</strong>
        </p>
      )}
      {replaces && <ReadAloud text={jungle.resetWarning} />}
    </StartSheet>
  );
}
