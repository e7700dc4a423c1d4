// Nobody touches the projector's laptop, so its screen would go dark.

/** stayAwake works where the browser allows it: on 127.0.0.1, and over HTTPS. */
export function stayAwake() {
  // A lock is let go whenever the page is hidden, and refused on a low battery.
  const lock = () => !document.hidden && navigator.wakeLock?.request('screen').catch(() => {});
  document.addEventListener('visibilitychange', lock);
  lock();
}
