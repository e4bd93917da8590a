// The page's side of service-worker.js. Only HTTPS and localhost may have one, and the game
// plays without.

import { deferred } from "./page.js";

const workers = navigator.serviceWorker;
/** In milliseconds. A new version that has not taken over by then waits for the next start. */
const TAKEOVER_PATIENCE = 3000;

/** If a new version has been fetched whole, the page is loaded again from that. */
export async function takeUpUpdate() {
  const registration = await workers?.getRegistration().catch(() => {});
  if (!registration?.waiting || !workers.controller) return;
  const { promise, resolve } = deferred();
  const timer = setTimeout(resolve, TAKEOVER_PATIENCE);
  workers.oncontrollerchange = () => {
    clearTimeout(timer);
    location.reload();
  };
  registration.waiting.postMessage({ takeOver: true });
  await promise;
}

export async function keepForOffline() {
  await workers?.register("service-worker.js").catch(() => {});
  // A browser then keeps the saves even when the disk runs short. In a tab, Firefox would ask.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
}

/** For a file that not every player needs. */
export function keepToo(url) {
  workers?.ready.then(({ active }) => active.postMessage({ keep: `${url}` }));
}
