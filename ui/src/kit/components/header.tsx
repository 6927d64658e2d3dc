import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { goUp } from "../../state/navigation";
import { currentTab } from "../../state/tabs";
import { Button } from "./button";

/** At launch the system announces the window, so the first title leaves the focus alone. */
let launched = false;

/** A screen's name. It takes the focus on arrival, so that a screen reader says where we are. */
export function Title({ children }: { children: string }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (launched) heading.current?.focus({ preventScroll: true });
    launched = true;
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

interface HeaderProps {
  title: string;
  besideBack?: ComponentChildren;
  /** The buttons on the other side. */
  children?: ComponentChildren;
}

export function Header({ title, besideBack, children }: HeaderProps): VNode {
  return (
    <header class="header">
      <div class="header-side">
        {/* On a tab, the bar is the way out. */}
        {!currentTab.value && <Button look="round" icon="back" label={t().back} onPress={goUp} />}
        {besideBack}
      </div>
      <Title>{title}</Title>
      <div class="header-side">{children}</div>
    </header>
  );
}

interface PageProps {
  title: string;
  /** Sets the cards in two columns where there is room. */
  spreads?: boolean;
  /** The buttons beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen of cards that scrolls under its header. */
export function Page({ title, spreads, tools, children }: PageProps): VNode {
  return (
    <div class={spreads ? "page spread" : "page"}>
      <Header title={title}>{tools}</Header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="page-scroll" tabIndex={0}>
        <div class="page-cards">{children}</div>
      </div>
    </div>
  );
}
