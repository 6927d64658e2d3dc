/** Scrolls only as far as it takes to show an element. It can be given as a `ref`. */
export function bringIntoView(element?: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
