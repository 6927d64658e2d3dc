export type Variables = Record<string, string | number>;

export function createDiv(className: string, parent?: HTMLElement): HTMLElement {
  const element = document.createElement("div");
  element.className = className;
  parent?.append(element);
  return element;
}

/**
 * Sets custom properties, named without their dashes. Those that change with each move must reach
 * no child: WebKit caches a style for every set of variables that an element inherits, for good.
 */
export function setVariables(element: HTMLElement, variables: Variables): void {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** The same keyframes play again only after a style update has seen them removed. This makes one. */
export function flushStyle(element: Element): void {
  void getComputedStyle(element).animationName;
}
