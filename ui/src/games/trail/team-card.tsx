import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { OnwardButton } from "../../kit/components/onward-button";
import { ReadAloud } from "../../kit/components/read-aloud";
import type { TrailView } from "../../protocol";
import { TeammateBadge } from "../journey/team/badge";
import { teammateLabel } from "../journey/team/words";
import { PowerNote, spokenPower } from "./power-note";

/** The team under the map. A press on it shows all that each power does. */
export function TeamCard({ run, isAtFork }: { run: TrailView; isAtFork: boolean }): VNode {
  const { team, teamSize, littleOne, hasPicnicked } = run;
  const [isOpen, setOpen] = useState(false);
  const words = t().trails.map;
  const close = (): void => setOpen(false);
  return (
    <section class="card trail-team">
      <h2>
        {words.team}
        {isAtFork && !littleOne && <small> · {words.chancesNote}</small>}
      </h2>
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
          title={words.team}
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
