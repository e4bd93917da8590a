// The page's side of service-worker.js. Only HTTPS and localhost may have one, and the game
// plays without.

const workers = navigator.serviceWorker;

export async function keepForOffline() {
  await workers?.register("service-worker.js").catch(() => {});
  // A browser then keeps the saves even when the disk runs short. In a tab, Firefox would ask.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
}

/** For a file that not every player needs. */
export function keepToo(url) {
  workers?.ready.then(({ active }) => active.postMessage({ keep: `${url}` }));
}
