import type { VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { FACES, Face } from "../../kit/components/face";
import { Choice, Switch } from "../../kit/components/fields";
import { GrownUpQuestion } from "../../kit/components/grown-up";
import { Page } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import type { Face as FaceName, Player, PlayerDetails } from "../../protocol";
import { isForInputMethod } from "../../state/keys";
import { showToast } from "../../state/messages";
import { goUp, startOverAt } from "../../state/navigation";
import { overview } from "../../state/overview";
import { family, isShared, playerOf, quoteName } from "../../state/players";
import { tryChange } from "./player-faults";

/** Changes the player with this number, or without one adds a player. */
export function PlayerForm({ number }: { number?: number }): VNode {
  const words = t().playerForm;
  // They stay on screen as they were, while a removal leaves it.
  const [player] = useState(playerOf(number));
  const [faces] = useState(() =>
    (Object.keys(FACES) as FaceName[]).filter(
      (face) => face === player?.face || family.value.freeFaces.includes(face),
    ),
  );
  const [details, setDetails] = useState<PlayerDetails>({
    face: player?.face ?? (faces[0] as FaceName),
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
    // Rust cannot read half of a pair of surrogates, which a cut paste may leave.
    const typed = { ...details, name: details.name.replace(/\p{Surrogate}/gu, "") };
    const refusal = await tryChange(
      player
        ? { kind: "edit", player: player.number, details: typed }
        : { kind: "add", details: typed },
    );
    if (refusal) setFault(refusal);
    else goUp();
  }

  const options = faces.map((face) => [
    face,
    <>
      <Picture name={FACES[face]} />
      <span class="offstage">{t().players.faces[face]}</span>
    </>,
  ]);
  return (
    <Page title={player ? words.title : words.newTitle} spreads>
      <section class="card player-form">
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
              aria-invalid={fault !== undefined}
              aria-describedby={faultId}
              onInput={({ currentTarget }) => change({ name: currentTarget.value })}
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
          onChange={(face) => change({ face })}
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
