import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Choice, Switch } from "../../../kit/components/fields";
import { Section } from "../../../kit/components/section";
import type { PieceFaces } from "../../../protocol";
import { changeSettings, settings } from "../../../state/overview";
import { pieceFaces } from "./faces";
import { Token } from "./token";

/** The card of Settings for Jungle and Flip Jungle. */
export function JungleSettings(): VNode {
  const words = t().jungleAids;
  return (
    <Section picture="jungle" title={words.title}>
      <TableSettings />
      <Switch
        label={t().settings.markAttacked}
        help={words.markAttackedHelp}
        on={settings.value.markAttacked}
        onChange={(markAttacked) => changeSettings({ markAttacked })}
      />
      <Switch
        label={t().ladder.remarks}
        on={!settings.value.quietOpponents}
        onChange={(on) => changeSettings({ quietOpponents: !on })}
      />
    </Section>
  );
}

/** The settings that a game's own card offers too, since they change with whoever sits down. */
export function TableSettings(): VNode {
  const words = t().jungleAids;
  const sample = (faces: PieceFaces): VNode => (
    <>
      <span class="faces-sample" aria-hidden="true">
        <Token piece={{ side: "red", animal: "lion", rank: 7 }} faces={faces} />
      </span>
      {words.faceNames[faces]}
    </>
  );
  return (
    <>
      <Choice<PieceFaces>
        label={words.faces}
        value={pieceFaces.value}
        options={{
          pictures: sample("pictures"),
          characters: sample("characters"),
          both: sample("both"),
        }}
        onChange={(pieceFaces) => changeSettings({ pieceFaces })}
      />
      <Switch
        label={words.confirm}
        help={words.confirmHelp}
        on={settings.value.confirmMoves}
        onChange={(confirmMoves) => changeSettings({ confirmMoves })}
      />
    </>
  );
}
