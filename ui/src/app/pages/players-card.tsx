import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Face, PlayerName } from "../../kit/components/face";
import { Icon } from "../../kit/components/icon";
import { Section } from "../../kit/components/section";
import type { Player, RemovedPlayer } from "../../protocol";
import { showToast } from "../../state/messages";
import { goTo } from "../../state/navigation";
import { overview } from "../../state/overview";
import { tryChange } from "../../state/player-faults";
import { family, quoteName } from "../../state/players";

/** Settings' list of who plays here, and of who can still be brought back. */
export function PlayersCard(): VNode {
  const words = t().playerForm;
  const { players, removed } = family.value;
  return (
    <Section picture="guest" title={t().players.title}>
      <ul class="player-rows">
        {players.map((player) => (
          <li key={player.number}>
            <Button look="row" onPress={() => goTo({ screen: "player", number: player.number })}>
              <Line player={player} note={player.littleOne ? t().players.littleOne : words.edit} />
              <Icon name="next" />
            </Button>
          </li>
        ))}
        {removed.map((one) => (
          <Removed key={one.player.number} {...one} />
        ))}
      </ul>
      {players.length < overview.value.limits.players && (
        <div class="button-row">
          <Button look="plain" icon="plus" onPress={() => goTo({ screen: "player" })}>
            {t().players.add}
          </Button>
        </div>
      )}
    </Section>
  );
}

function Line({ player, note }: { player: Player; note: string }): VNode {
  return (
    <>
      <Face face={player.face} balloon={player.littleOne} />
      <span class="player-line">
        <PlayerName player={player} />
        <small>{note}</small>
      </span>
    </>
  );
}

function Removed({ player, daysLeft }: RemovedPlayer): VNode {
  const words = t().playerForm;
  async function restore(): Promise<void> {
    const fault = await tryChange({ kind: "restore", player: player.number });
    showToast(fault ?? words.isBack(quoteName(player)));
  }
  return (
    <li class="removed-player">
      <Line player={player} note={words.erasedIn(daysLeft)} />
      <Button look="plain" label={words.restoreNamed(quoteName(player))} onPress={restore}>
        {words.restore}
      </Button>
    </li>
  );
}
