// The page's share of offline play. `ui/web/offline.ts` sets up the service worker.
import { fileUrl } from "./files";

/** Has the service worker store the site, and drops the versions before this page's. */
export async function keepForOffline(): Promise<void> {
  // Over plain HTTP there is none.
  if (!navigator.serviceWorker) return;
  const script = fileUrl("../service-worker.js");
  const registration = await navigator.serviceWorker.register(script);
  // Other sites may share the origin, as they do on GitHub Pages.
  const ours = (await caches.keys()).filter(
    (name) => name.startsWith("menagerie") && `${name} `.includes(`${registration.scope} `),
  );

  // Workbox fills its cache only as it installs. If that has been cleared, a new address for the
  // script makes the browser install it again.
  if (ours.length === 0 && registration.active)
    await navigator.serviceWorker.register(`${script}?${Date.now()}`);

  // This visit has displaced every older tab, so their files can go. Caches are listed by age.
  const version = fileUrl("").slice(registration.scope.length, -1);
  const current = ours.findIndex((name) => name.includes(version));
  await Promise.all(ours.slice(0, Math.max(0, current)).map((name) => caches.delete(name)));
}
