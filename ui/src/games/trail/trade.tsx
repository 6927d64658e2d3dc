// A trade, which stands in place of a level: exactly what is given, and what is got.
import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Icon, Picture } from "../../kit/components/icon";
import { ReadAloud } from "../../kit/components/read-aloud";
import type { TeammateCard, TradeView } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import { TeammateBadge } from "../journey/team/badge";
import { powerSentence } from "../journey/team/words";
import { nameOf } from "../zoo/residents";
import { PowerNote } from "./power-note";
import { pictureOfPlace } from "./words";

function Given({ trade }: { trade: TradeView }): VNode {
  return trade.leaves ? (
    <TeammateBadge teammate={trade.leaves} />
  ) : (
    <span class="half-pay" aria-hidden="true">
      <Picture name="coin" />
      <b>½</b>
    </span>
  );
}

function Got({ trade }: { trade: TradeView }): VNode {
  if (trade.kind === "picnic") return <Picture name="chain" />;
  const changed = trade.joins ? [trade.joins] : trade.teamAfter;
  return (
    <>
      {changed.map((teammate) => (
        <TeammateBadge key={teammate.animal} teammate={teammate} />
      ))}
    </>
  );
}

function whatIsGiven({ leaves }: TradeView): string {
  const words = t().trails.trade;
  return leaves ? words.leaves(nameOf(leaves.animal)) : words.halfPay;
}

function whatIsGot({ kind, joins }: TradeView): string {
  const words = t().trails.trade;
  if (joins) return words.joins(nameOf(joins.animal));
  return kind === "picnic" ? words.charged : words.othersGrow;
}

export function TradeAtAGlance({ trade }: { trade: TradeView }): VNode {
  return (
    <>
      <span class="trade-glance">
        <Given trade={trade} />
        <Icon name="next" />
        <Got trade={trade} />
      </span>
      <small class="trade-words">{t().sentences([whatIsGiven(trade), whatIsGot(trade)])}</small>
    </>
  );
}

interface Props {
  trade: TradeView;
  team: TeammateCard[];
  onAccept(): unknown;
  onClose(): void;
}

export function TradeCard({ trade, team, onAccept, onClose }: Props): VNode {
  const words = t().trails.trade;
  const { kind, leaves, joins, teamAfter } = trade;
  const stronger = teamAfter.filter(({ animal, strength }) =>
    team.some((before) => before.animal === animal && before.strength < strength),
  );
  const actions = (
    <>
      <Button look="plain" icon="back" onPress={onClose}>
        {t().back}
      </Button>
      <Button look="primary" icon="tick" pointed={isLittleOne.value} onPress={onAccept}>
        {words.accept}
      </Button>
    </>
  );
  return (
    <Dialog
      title={words.names[kind]}
      crest={<Picture name={pictureOfPlace({ kind: "trade", trade: kind })} />}
      actions={actions}
      onClose={onClose}
    >
      <section class="trade-side given">
        <h3>{words.give}</h3>
        <Given trade={trade} />
        <p>
          {whatIsGiven(trade)}
          {leaves && <small>{powerSentence(leaves)}</small>}
        </p>
      </section>
      <section class="trade-side got">
        <h3>{words.get}</h3>
        {kind === "picnic" && <Got trade={trade} />}
        {kind === "picnic" && <p>{whatIsGot(trade)}</p>}
        {(joins ? [joins] : stronger).map((teammate) => (
          <PowerNote key={teammate.animal} teammate={teammate}>
            <p class="aside">{(joins ? words.joins : words.grows)(nameOf(teammate.animal))}</p>
          </PowerNote>
        ))}
      </section>
      <p class="aside">{words.noLevel}</p>
      <ReadAloud text={t().sentences([whatIsGiven(trade), whatIsGot(trade)])} />
    </Dialog>
  );
}
