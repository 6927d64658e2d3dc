import fontLicence from "@fontsource-variable/fredoka/LICENSE?raw";
import type { VNode } from "preact";
import ownLicence from "../../../../LICENSE?raw";
import storeLicence from "../../../../node_modules/idb/LICENSE?raw";
import qrLicence from "../../../../node_modules/lean-qr/LICENSE?raw";
import { t } from "../../i18n";
import { Page } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { Section } from "../../kit/components/section";
import { PrivacyPolicy } from "./privacy";

/** The MIT licence is the same text for everyone, under another copyright line. */
function mit(...holders: string[]): string {
  return ownLicence.replace(
    /^Copyright.*$/m,
    holders.map((holder) => `Copyright (c) ${holder}`).join("\n\n"),
  );
}

const WORKS = [
  { use: "game", name: null, licence: "MIT", text: ownLicence },
  {
    use: "art",
    name: "Fluent Emoji",
    licence: "MIT",
    text: mit("Microsoft Corporation", "2023 LobeHub"),
  },
  { use: "font", name: "Fredoka", licence: "OFL 1.1", text: fontLicence },
  {
    use: "screens",
    name: "Preact",
    licence: "MIT",
    text: mit("2015-present Jason Miller", "2022-present Preact Team"),
  },
  {
    use: "shell",
    name: "Tauri",
    licence: "MIT",
    text: mit("2017 - Present Tauri Apps Contributors"),
  },
  { use: "qr", name: "Lean QR", licence: "MIT", text: qrLicence },
  { use: "store", name: "idb", licence: "ISC", text: storeLicence },
  { use: "ratings", name: "skillratings", licence: "MIT", text: mit("2022 atomflunder") },
] as const;

export function About(): VNode {
  const words = t().about;
  return (
    <Page title={words.title}>
      <section class="card about">
        <Picture name="lion" />
        <h2 class="outlined golden">{t().appName}</h2>
        <p class="aside">{words.version(APP_VERSION)}</p>
        <p>{words.promise}</p>
      </section>
      <PrivacyPolicy />
      <Section picture="scroll" title={words.licences}>
        {WORKS.map(({ use, name, licence, text }) => (
          <details key={use}>
            <summary>
              <strong>{name ?? t().appName}</strong>{" "}
              <span class="aside">{`${words.uses[use]} · ${licence}`}</span>
            </summary>
            {text.split(/\n\s*\n/).map((paragraph) => (
              <p class="licence" lang="en" key={paragraph}>
                {paragraph}
              </p>
            ))}
          </details>
        ))}
      </Section>
    </Page>
  );
}
