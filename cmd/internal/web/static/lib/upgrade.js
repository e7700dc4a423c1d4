// A page that has stayed open while Cardroom was upgraded.

/**
 * reloadIfUpgraded loads the page again if the club no longer has its scripts, whose address changes with any of them.
 * It is for when the club has just been reached again.
 */
export async function reloadIfUpgraded() {
  try {
    const { status } = await fetch(import.meta.url, { method: 'HEAD', cache: 'no-store' });
    if (status === 404) location.reload();
  } catch {
    // The club is out of reach once more, and is asked when it is back.
  }
}
