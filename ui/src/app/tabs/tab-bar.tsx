import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { homeText } from "../../i18n";
import { Picture } from "../../kit/components/icon";
import { WaitingBadge } from "../../kit/components/waiting-badge";
import { keyName } from "../../state/keys";
import { direction } from "../../state/navigation";
import { updateOverview } from "../../state/overview";
import { goToTab, TABS, type Tab } from "../../state/tabs";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Along the foot of an upright screen, and down the side of a wide one. */
export function TabBar({ current }: { current: Tab }): VNode {
  useLayoutEffect(() => {
    // A game may have changed what waits. At launch the overview has only just been read.
    if (direction.peek() !== "none") void updateOverview();
  }, []);
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.onTab = current.screen;
    return () => delete dataset.onTab;
  }, [current]);
  return (
    <nav class="tab-bar" aria-label={homeText().tabs.label}>
      {TABS.map((tab) => (
        <TabButton key={tab.screen} tab={tab} isCurrent={tab === current} />
      ))}
    </nav>
  );
}

function TabButton({ tab, isCurrent }: { tab: Tab; isCurrent: boolean }): VNode {
  const [count, describe] = tab.waiting?.() ?? [0];

  function open(): void {
    feedback("select");
    goToTab(tab);
  }

  function moveFocus(event: KeyboardEvent): void {
    const step = STEPS[keyName(event)];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = document.querySelectorAll<HTMLElement>("[data-tab]");
    buttons[(TABS.indexOf(tab) + step + TABS.length) % TABS.length]?.focus();
  }

  // A tab stays where it is, so a second tap needs no guard, and may be meant for its neighbour.
  return (
    <button
      type="button"
      class="tab"
      data-tab={tab.screen}
      data-repeats
      aria-current={isCurrent ? "page" : undefined}
      onClick={open}
      onKeyDown={moveFocus}
    >
      <Picture name={tab.picture} />
      <span>{homeText().tabs.names[tab.screen]}</span>
      {describe && count > 0 && <WaitingBadge count={count}>{describe(count)}</WaitingBadge>}
    </button>
  );
}
