import type { VNode } from "preact";
import { TileRow } from "../../games/shared/match3/tile-row";
import { JungleSettings } from "../../games/shared/turns/table-settings";
import { t } from "../../i18n";
import { LANGUAGES } from "../../i18n/languages";
import { Button } from "../../kit/components/button";
import { Choice, Switch } from "../../kit/components/fields";
import { Page } from "../../kit/components/header";
import { Section } from "../../kit/components/section";
import { goTo } from "../../state/navigation";
import { changeSettings, settings } from "../../state/overview";
import { isShared } from "../../state/players";
import { BackupCard } from "./backup";
import { PlayersCard } from "./players-card";

type Toggle = "sound" | "music" | "haptics" | "hints" | "highContrast" | "plainTiles";

export function Settings(): VNode {
  const words = t().settings;
  const chosen = settings.value;
  const toggle = (name: Toggle, help?: string): VNode => (
    <Switch
      label={words[name]}
      help={help}
      on={chosen[name]}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  );
  const names = Object.entries(LANGUAGES).map(([setting, { tag, name }]) => [
    setting,
    <span key={tag} lang={tag}>
      {name}
    </span>,
  ]);
  return (
    <Page title={words.title} spreads>
      <section class="card across">
        <Choice
          label={words.language}
          value={chosen.language}
          options={{ system: words.system, ...Object.fromEntries(names) }}
          onChange={(language) => changeSettings({ language })}
        />
      </section>
      <PlayersCard />
      <Section picture="trumpet" title={words.soundAndTouch}>
        {isShared.value && <p class="aside">{t().playerForm.shared}</p>}
        {toggle("sound")}
        {toggle("music")}
        {toggle("haptics", words.hapticsHelp)}
      </Section>
      <Section picture="carousel" title={words.motion}>
        <Choice
          label={words.speed}
          value={chosen.speed}
          options={words.speeds}
          onChange={(speed) => changeSettings({ speed })}
        />
        <Choice
          label={words.reducedMotion}
          value={chosen.reducedMotion}
          options={{ system: words.system, on: words.on, off: words.off }}
          onChange={(reducedMotion) => changeSettings({ reducedMotion })}
        />
      </Section>
      <Section picture="palette" title={words.board}>
        {toggle("hints")}
        {toggle("highContrast")}
        {toggle("plainTiles")}
        <div class="tile-sample">
          <TileRow tiles="1 2 3 4 5 6" />
        </div>
      </Section>
      <JungleSettings />
      <BackupCard />
      <div class="actions">
        <Button look="quiet" onPress={() => goTo({ screen: "about" })}>
          {t().about.title}
        </Button>
      </div>
    </Page>
  );
}
