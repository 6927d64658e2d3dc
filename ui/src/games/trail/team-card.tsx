import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Picture } from "../../kit/components/icon";
import { OnwardButton } from "../../kit/components/onward-button";
import { ReadAloud } from "../../kit/components/read-aloud";
import type { TrailView } from "../../protocol";
import { TeammateBadge } from "../journey/team/badge";
import { teammateLabel } from "../journey/team/words";
import { Tries } from "./parts";
import { PowerNote, spokenPower } from "./power-note";

/** The team under the map. A press on it shows all that each power does. */
export function TeamCard({ run }: { run: TrailView }): VNode {
  const { team, teamSize, hasPicnicked } = run;
  const [isOpen, setOpen] = useState(false);
  const words = t().trails.map;
  const close = (): void => setOpen(false);
  return (
    <section class="card trail-team">
      <div class="trail-standing">
        <h2>{t().powers.team}</h2>
        <Standing run={run} />
      </div>
      <div class="trail-teammates">
        {team.map((teammate) => (
          <Button key={teammate.animal} look="row" onPress={() => setOpen(true)}>
            <TeammateBadge teammate={teammate} />
            <span class="offstage">{teammateLabel(teammate)}</span>
            <small>{t().powers.each[teammate.power].line}</small>
          </Button>
        ))}
        {Array.from({ length: teamSize - team.length }, (_, place) => (
          <span key={place} class="empty-place" role="img" aria-label={words.emptyPlace} />
        ))}
      </div>
      {isOpen && (
        <Dialog
          title={t().powers.team}
          onClose={close}
          actions={
            <OnwardButton icon="tick" onPress={close}>
              {t().close}
            </OnwardButton>
          }
        >
          {team.map((teammate) => (
            <PowerNote key={teammate.animal} teammate={teammate} />
          ))}
          {hasPicnicked && <p class="aside">{words.charged}</p>}
          <ReadAloud text={team.map(spokenPower).join("\n")} />
        </Dialog>
      )}
    </section>
  );
}

/** The tries that are left, and the coins so far. */
function Standing({ run }: { run: TrailView }): VNode {
  const { losses, mostLosses, coins, littleOne, isOver } = run;
  const words = t().trails;
  return (
    <>
      {!littleOne && !isOver && (
        <p>
          <Tries losses={losses} mostLosses={mostLosses} />
          {words.triesLeft(mostLosses - losses)}
        </p>
      )}
      <p class="prize-tag" role="img" aria-label={t().zoo.coins(coins)}>
        <Picture name="coin" />
        <b>{formatNumber(coins)}</b>
      </p>
    </>
  );
}
