import type { VNode } from "preact";
import { homeText } from "../i18n";
import { Button } from "../kit/components/button";
import { Dialog } from "../kit/components/dialog";
import { exportBackup, type Site, site } from "../platform";
import { unwrap } from "../state/backend";
import { showToast } from "../state/messages";
import { screen } from "../state/navigation";

/** What only the web version has to say. */
export function SiteDialogs(): VNode | null {
  if (site?.displaced.value) return <Displaced />;
  return site?.needsAdvice.value && screen.value === "home" ? <Advice site={site} /> : null;
}

function Displaced(): VNode {
  const words = homeText().site;
  const playHere = (): void => location.reload();
  const actions = (
    <Button look="primary" onPress={playHere}>
      {words.playHere}
    </Button>
  );
  return (
    <Dialog title={words.displacedTitle} onClose={playHere} actions={actions} firm>
      <p>{words.displaced}</p>
    </Dialog>
  );
}

function Advice({ site }: { site: Site }): VNode {
  const words = homeText().site;
  const install = site.install.value;

  async function backUp(): Promise<void> {
    site.noteAdvised();
    const reply = await exportBackup();
    if (reply && unwrap(reply, "done")) showToast(homeText().backup.exported);
  }

  const actions = (
    <>
      <Button look="plain" onPress={site.noteAdvised}>
        {words.notNow}
      </Button>
      <Button look="primary" onPress={backUp}>
        {words.backUp}
      </Button>
    </>
  );
  const extras = install && (
    <Button look="quiet" onPress={install}>
      {words.install}
    </Button>
  );
  return (
    <Dialog
      title={words.adviceTitle}
      onClose={site.noteAdvised}
      actions={actions}
      extras={extras}
      firm
    >
      <p>{words.advice}</p>
      {site.isIos && <p class="aside">{words.onIphone}</p>}
    </Dialog>
  );
}
