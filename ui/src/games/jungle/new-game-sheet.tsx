import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Choice, Switch } from "../../kit/components/fields";
import type { JungleOptions, Odds, Opponent, Side } from "../../protocol";
import { changeSettings, settings } from "../../state/overview";
import { family } from "../../state/players";
import { SeatChoice, takeSeats } from "../shared/turns/seat-choice";
import { otherSide } from "../shared/turns/sides";
import { StartSheet } from "../shared/turns/start-sheet";
import { OddsChoice } from "./odds-choice";
import { RuleChoices } from "./rule-choices";
import { opponentName } from "./speech";

export interface Setup {
  options: JungleOptions;
  opponent?: Opponent;
  odds?: Odds;
  /** In a game by link, the player's side. */
  side?: Side;
}

interface Props {
  /** What the form starts from. */
  setup: Setup;
  onStart(setup: Setup): unknown;
  onClose(): void;
}

export function NewGameSheet({ setup, onStart, onClose }: Props): VNode {
  const [options, setOptions] = useState(setup.options);
  const [opponent, setOpponent] = useState(setup.opponent);
  const [linkSide, setLinkSide] = useState(setup.side);
  const [odds, setOdds] = useState(setup.odds);
  const [markAttacked, setMarkAttacked] = useState(settings.peek().markAttacked);
  const [seats, setSeats] = useState(family.peek().nextSeats.jungle);
  const change = (changed: Partial<JungleOptions>): void => setOptions({ ...options, ...changed });
  const words = t().jungle.options;
  const rival = linkSide
    ? { side: otherSide(linkSide), name: t().jungleLink.yourFriend }
    : opponent && { side: opponent.side, name: opponentName(opponent) };

  async function start(): Promise<void> {
    if (markAttacked !== settings.peek().markAttacked) await changeSettings({ markAttacked });
    if (!rival) await takeSeats("jungle", seats);
    await onStart({
      options,
      opponent,
      side: linkSide,
      odds: odds?.animals.length ? odds : undefined,
    });
  }

  /** Whoever gives odds goes on giving them, in the other colour. */
  function changeSides(side: Side): void {
    setOpponent(opponent && { ...opponent, side: otherSide(side) });
    setLinkSide(linkSide && side);
    setOdds(odds && { ...odds, giver: otherSide(odds.giver) });
  }

  return (
    <StartSheet title={linkSide && t().friends.invite} onStart={start} onClose={onClose}>
      {linkSide && <p class="aside">{t().jungleLink.howItWorks}</p>}
      {rival && (
        <Choice<Side>
          label={words.side}
          value={otherSide(rival.side)}
          options={words.sideNames}
          onChange={changeSides}
        />
      )}
      {!rival && (
        <SeatChoice
          seats={seats}
          labels={[t().jungle.sides.red, t().jungle.sides.blue]}
          onChange={setSeats}
        />
      )}
      <OddsChoice odds={odds} rival={rival} onChange={setOdds} />
      {odds && odds.giver === opponent?.side && <p class="aside">{t().odds.countsApart}</p>}
      <RuleChoices options={options} onChange={change} />
      <Switch
        label={t().houseRules.mirrored[0]}
        help={t().houseRules.mirrored[1]}
        on={options.mirrored}
        onChange={(mirrored) => change({ mirrored })}
      />
      {rival ? (
        <Switch label={t().settings.markAttacked} on={markAttacked} onChange={setMarkAttacked} />
      ) : (
        <Switch
          label={words.faceToFace}
          help={words.faceToFaceHelp}
          on={options.faceToFace}
          onChange={(faceToFace) => change({ faceToFace })}
        />
      )}
    </StartSheet>
  );
}
