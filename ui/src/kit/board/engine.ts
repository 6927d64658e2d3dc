/** Android, Windows and most browsers. What is cheapest to draw differs from WebKit's. */
export const IS_CHROMIUM = navigator.userAgent.includes("Chrome/");
