import type { VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Switch } from "../../kit/components/fields";
import { GrownUpQuestion } from "../../kit/components/grown-up";
import { Page } from "../../kit/components/header";
import { NameAndFace } from "../../kit/components/name-and-face";
import type { Face as FaceName, Player, PlayerDetails } from "../../protocol";
import { showToast } from "../../state/messages";
import { goUp, startOverAt } from "../../state/navigation";
import { overview } from "../../state/overview";
import { tryChange } from "../../state/player-faults";
import { family, isShared, playerOf, quoteName } from "../../state/players";

/** Changes the player with this number, or without one adds a player. */
export function PlayerForm({ number }: { number?: number }): VNode {
  const words = t().playerForm;
  // They stay on screen as they were, while a removal leaves it.
  const [player] = useState(playerOf(number));
  const [details, setDetails] = useState<PlayerDetails>({
    face: player?.face ?? (family.value.freeFaces[0] as FaceName),
    name: player?.name ?? "",
    littleOne: player?.littleOne ?? false,
  });
  const [fault, setFault] = useState<string>();
  const faultId = useId();
  useLayoutEffect(() => void (number !== undefined && !player && goUp()), []);

  function change(part: Partial<PlayerDetails>): void {
    setDetails({ ...details, ...part });
    setFault(undefined);
  }

  async function save(): Promise<void> {
    const refusal = await tryChange(
      player ? { kind: "edit", player: player.number, details } : { kind: "add", details },
    );
    if (refusal) setFault(refusal);
    else goUp();
  }

  return (
    <Page title={player ? words.title : words.newTitle} spreads>
      <section class="card player-form">
        <NameAndFace
          player={player}
          details={details}
          faultId={faultId}
          isFaulty={fault !== undefined}
          onChange={change}
        />
      </section>
      <section class="card">
        <Switch
          label={t().players.littleOne}
          help={words.littleOneHelp}
          on={details.littleOne}
          onChange={(littleOne) => change({ littleOne })}
        />
        <p class="paste-fault" id={faultId} role="alert">
          {fault}
        </p>
        <div class="button-row">
          <Button look="plain" onPress={goUp}>
            {t().cancel}
          </Button>
          <Button look="primary" onPress={save}>
            {player ? words.save : words.addIt}
          </Button>
        </div>
      </section>
      {player && isShared.value && <Removal player={player} />}
    </Page>
  );
}

function Removal({ player }: { player: Player }): VNode {
  const words = t().playerForm;
  const [isAsking, setAsking] = useState(false);
  const name = quoteName(player);

  async function remove(): Promise<void> {
    setAsking(false);
    const isPlaying = player.number === family.value.current;
    const fault = await tryChange({ kind: "remove", player: player.number });
    showToast(fault ?? words.isRemoved(name));
    if (fault) return;
    // Any game under Settings was theirs.
    if (isPlaying) startOverAt({ screen: "settings" }, "back");
    else goUp();
  }

  return (
    <div class="actions">
      <Button look="plain" onPress={() => setAsking(true)}>
        {words.remove}
      </Button>
      {isAsking && (
        <GrownUpQuestion
          title={words.removeTitle}
          warning={words.removeWarning(name, overview.value.limits.undoRemovalDays)}
          onPass={remove}
          onGiveUp={() => setAsking(false)}
        />
      )}
    </div>
  );
}
