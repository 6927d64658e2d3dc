import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Dialog } from "../../../kit/components/dialog";
import { Face, PlayerName } from "../../../kit/components/face";
import { NameAndFace } from "../../../kit/components/name-and-face";
import type { PlayerDetails } from "../../../protocol";
import { tryChange } from "../../../state/player-faults";
import { currentPlayer } from "../../../state/players";

interface Props {
  onChange(): Promise<unknown>;
}

/** The link holds the player's face and name, which a newcomer has never chosen. */
export function Signature({ onChange }: Props): VNode {
  const words = t().sending;
  const player = currentPlayer.value;
  const [isChanging, setChanging] = useState(false);
  return (
    <div class="link-signature">
      <Face face={player.face} />
      <p>
        <span class="aside">{words.from}</span>
        <PlayerName player={player} />
      </p>
      <Button look={player.name ? "plain" : "quiet"} onPress={() => setChanging(true)}>
        {player.name ? words.change : words.addName}
      </Button>
      {isChanging && <SignatureSheet onChange={onChange} onClose={() => setChanging(false)} />}
    </div>
  );
}

function SignatureSheet({ onChange, onClose }: Props & { onClose(): void }): VNode {
  const player = currentPlayer.value;
  const { face, name, littleOne } = player;
  const [details, setDetails] = useState<PlayerDetails>({ face, name: name ?? "", littleOne });
  const [fault, setFault] = useState<string>();
  const faultId = useId();

  async function save(): Promise<void> {
    const refusal = await tryChange({ kind: "edit", player: player.number, details });
    if (refusal) return setFault(refusal);
    await onChange();
    onClose();
  }

  const actions = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().cancel}
      </Button>
      <Button look="primary" onPress={save}>
        {t().playerForm.save}
      </Button>
    </>
  );
  return (
    <Dialog title={t().sending.whoAreYou} actions={actions} onClose={onClose}>
      <div class="player-form">
        <NameAndFace
          player={player}
          details={details}
          faultId={faultId}
          isFaulty={fault !== undefined}
          onChange={(part) => {
            setDetails({ ...details, ...part });
            setFault(undefined);
          }}
        />
      </div>
      <p class="paste-fault" id={faultId} role="alert">
        {fault}
      </p>
    </Dialog>
  );
}
