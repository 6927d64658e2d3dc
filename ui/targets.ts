/** The oldest web views that Menagerie runs in: Android's WebView and iOS's WKWebView. */
export const OLDEST_WEB_VIEWS = { chrome: "90", ios: "15.4" } as const;
