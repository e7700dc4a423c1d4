// How the sheet follows a refusal's or a warning's remedy.

import { followPlainly } from '../lib/remedies.js';
import { undo } from '../lib/undo.js';

/** @import { Follower } from '../lib/remedies.js' */

/**
 * An undo first says what it would take back, since that may be somebody else's entry.
 * @type {Follower}
 */
export function follower(remedy, send) {
  if (remedy.route === 'tournament/undo') return () => undo(String(remedy.values?.tournament));
  return followPlainly(remedy, send);
}
