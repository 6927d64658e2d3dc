import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Face as FaceName, Player, PlayerDetails } from "../../protocol";
import { isForInputMethod } from "../../state/keys";
import { family } from "../../state/players";
import { FACES, Face } from "./face";
import { Choice } from "./fields";
import { Picture } from "./icon";

interface Props {
  /** Leave it out for a new player. */
  player?: Player;
  details: PlayerDetails;
  /** The id of the element that says why the details were refused. */
  faultId: string;
  isFaulty: boolean;
  onChange(part: Partial<PlayerDetails>): void;
}

/** A box for a player's name, and the faces that nobody else has. */
export function NameAndFace({ player, details, faultId, isFaulty, onChange }: Props): VNode {
  const words = t().playerForm;
  const [faces] = useState(() =>
    (Object.keys(FACES) as FaceName[]).filter(
      (face) => face === player?.face || family.value.freeFaces.includes(face),
    ),
  );
  const rename = (typed: string): void => onChange({ name: typed });

  const options = faces.map((face) => [
    face,
    <>
      <Picture name={FACES[face]} />
      <span class="offstage">{t().players.faces[face]}</span>
    </>,
  ]);
  return (
    <>
      <div class="player-naming">
        <Face face={details.face} balloon={details.littleOne} />
        <label class="paste-box">
          {words.name}
          <input
            type="text"
            dir="auto"
            value={details.name}
            placeholder={t().players.faces[details.face]}
            autocomplete="off"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="done"
            aria-invalid={isFaulty}
            aria-describedby={faultId}
            onInput={({ currentTarget }) => rename(currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key === "Enter" && !isForInputMethod(event)) event.currentTarget.blur();
            }}
          />
        </label>
      </div>
      <Choice
        label={words.face}
        value={details.face}
        options={Object.fromEntries(options)}
        onChange={(face) => onChange({ face })}
      />
    </>
  );
}
