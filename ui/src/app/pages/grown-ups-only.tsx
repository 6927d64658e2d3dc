import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { GrownUpQuestion } from "../../kit/components/grown-up";
import { Page } from "../../kit/components/header";
import { hasSeenGrownUp, isGrownUpHere, needsGrownUp } from "../../state/grown-up";
import { goUp } from "../../state/navigation";

/** A page that a little one's device opens only after the question, however it was reached. */
export function GrownUpsOnly({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): VNode {
  const isOpen = !needsGrownUp.value;
  // Whoever turns the switch on is not then locked out.
  useLayoutEffect(() => void (isOpen && admit()), [isOpen]);
  if (isOpen) return <>{children}</>;
  return (
    <Page title={title}>
      <GrownUpQuestion onPass={admit} onGiveUp={goUp} />
    </Page>
  );
}

function admit(): void {
  isGrownUpHere.value = true;
  hasSeenGrownUp.value = true;
}
