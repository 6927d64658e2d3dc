import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Choice, Switch } from "../../kit/components/fields";
import { ReadAloud } from "../../kit/components/read-aloud";
import type { FlipSeat, FlipSetup } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import { family, isShared, playerOf, quoteName } from "../../state/players";
import { SeatChoice, takeSeats } from "../shared/turns/seat-choice";
import { StartSheet } from "../shared/turns/start-sheet";
import { PictureSentence } from "../shared/wordless/picture-sentence";
import { type End, nameAt, SEATS } from "./seats";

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
  const [seats, setSeats] = useState(family.peek().nextSeats.flip);

  async function start(): Promise<void> {
    if (!setup.level) await takeSeats("flip", seats);
    await onStart(setup);
  }

  function nameFor(end: End): string {
    const player = !setup.level && isShared.value && playerOf(seats[SEATS[end]]);
    return player ? quoteName(player) : nameAt(setup, end);
  }

  return (
    <StartSheet replaces={replaces} onStart={start} onClose={onClose}>
      {!setup.level && (
        <SeatChoice
          seats={seats}
          labels={[flip.players.near, flip.players.far]}
          onChange={setSeats}
        />
      )}
      {isLittleOne.value && setup.level ? (
        <PictureSentence sentence={["child", "flip", `face-${setup.level}`]} />
      ) : (
        <Choice<FlipSeat>
          label={flip.starter}
          value={setup.near}
          options={{ first: nameFor("near"), second: nameFor("far") }}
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
