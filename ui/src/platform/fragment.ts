/** The page's address with another fragment, or with none for an empty one. */
export function addressWith(fragment: string): string {
  return location.href.replace(/#.*/, "") + (fragment && `#${fragment}`);
}

/** Whether a fragment, with or without its #, is a friend's link. Only Rust reads the rest of it. */
export function isLink(fragment: string): boolean {
  return /^#?link\d/i.test(fragment);
}

/** Changes the fragment of the current entry in the history, and adds no entry. */
export function replaceFragment(fragment: string): void {
  const address = addressWith(fragment);
  if (address !== location.href) history.replaceState(history.state, "", address);
}

export function reloadAt(fragment: string): void {
  replaceFragment(fragment);
  location.reload();
}
