import type { VNode } from "preact";
import { homeText } from "../i18n";
import { Button } from "../kit/components/button";
import { Dialog } from "../kit/components/dialog";
import { type Site, site } from "../platform";
import { isBackupSheetOpen } from "../state/backup-sheet";
import { isGrownUpHere } from "../state/grown-up";
import { hasShownLink } from "../state/links";
import { goTo, screen } from "../state/navigation";
import { isLittleOne } from "../state/overview";
import { family } from "../state/players";

/** What only the web version has to say. */
export function SiteDialogs(): VNode | null {
  if (site?.displaced.value) return <Displaced />;
  const isAtRest = screen.value === "home" || isLittleOne.value;
  // An address may open any screen, so the warning does not wait for Home. A link has its own.
  const isWarningDue = site?.needsWarning.value && (isAtRest || !hasShownLink.value);
  const isDue = isWarningDue || (site?.needsAdvice.value && isAtRest);
  const canRead = isLittleOne.value ? isGrownUpHere.value : !family.value.mustChoose;
  return site && isDue && canRead ? <Advice site={site} /> : null;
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

  function backUp(): void {
    site.noteAdvised();
    isBackupSheetOpen.value = true;
    goTo({ screen: "settings" });
  }

  // A newcomer in another app has nothing to move yet.
  const isEarly = !site.needsAdvice.value;
  const actions = isEarly ? (
    <Button look="primary" onPress={site.noteAdvised}>
      {words.playHere}
    </Button>
  ) : (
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
      <p>{site.isInApp ? words.inApp : words.advice}</p>
      {site.isInApp && <p class="aside">{isEarly ? words.openOutside : words.moveOut}</p>}
      {site.isIos && !site.isInApp && <p class="aside">{words.onIphone}</p>}
    </Dialog>
  );
}
