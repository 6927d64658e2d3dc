/** The site that an app's links lead to, from `MENAGERIE_SITE`. With null they are `menagerie://`. */
export function siteAddressOf(setting: string | undefined): string | null {
  const text = setting?.trim();
  if (!text) return null;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname) {
    throw new Error(
      `MENAGERIE_SITE must be a web address with no login, query or fragment, such as https://example.org/menagerie/, and not "${text}".`,
    );
  }
  // Without its last slash, a folder lies outside the installed site, and would not open offline.
  return /(\/|\.html)$/.test(url.pathname) ? url.href : `${url.href}/`;
}
