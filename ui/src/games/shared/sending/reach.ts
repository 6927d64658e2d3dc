/** Where a tap on a link opens it. Pasted into the game, any link opens anywhere. */
export type Reach = "anywhere" | "app" | "network" | "device";

const THIS_DEVICE = /(^|\.)localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/;
/** The private, link-local and carriers' ranges. */
const LOCAL_IPV4 =
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
/** The unique local and link-local ranges. */
const LOCAL_IPV6 = /^\[(f[cd][\da-f]|fe[89ab])[\da-f]:/;
/** A name with no dot, or with an ending that only a local network resolves. */
const LOCAL_NAME = /^[^.:]+$|\.(local|lan|home|internal|localdomain|home\.arpa)$/;

export function reachOf(link: string): Reach {
  if (!/^https?:/i.test(link)) return "app";
  const host = new URL(link).hostname.replace(/\.$/, "");
  if (THIS_DEVICE.test(host)) return "device";
  const isLocal = [LOCAL_IPV4, LOCAL_IPV6, LOCAL_NAME].some((pattern) => pattern.test(host));
  return isLocal ? "network" : "anywhere";
}
