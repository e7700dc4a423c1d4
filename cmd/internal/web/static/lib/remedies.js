// A refusal's or a warning's remedies, as buttons.

import { compact } from '../parts/button.js';

/**
 * @import { View } from './dom.js'
 * @import { Remedy } from './types.d.ts'
 * @typedef {Record<string, unknown>} Body
 * @typedef {(values: Body) => Promise<{landed: boolean}>} Send
 * @typedef {(remedy: Remedy, send: Send) => (() => unknown) | undefined} Follower
 *   Returns what a remedy's button does, or nothing for no button. It calls send with
 *   the remedy's values once it has them all, unless it has a way of its own.
 */

/**
 * followPlainly follows a remedy that needs nothing more to be asked. An undo is never one, since it must be previewed.
 * @type {Follower}
 */
export function followPlainly({ kind, route, values, needs, without }, send) {
  const changesNothing = kind === 'retry' && Object.keys(values ?? {}).length === 0 && !without;
  if (kind === 'look' || needs || changesNothing || route === 'tournament/undo') return undefined;
  return () => send(values ?? {});
}

let follower = followPlainly;

/**
 * followWith is for a page that can follow more of them.
 * @param {Follower} own
 */
export function followWith(own) {
  follower = own;
}

/**
 * remedyButtons returns one for each that this page can follow.
 * @param {Remedy[] | undefined} remedies
 * @param {(remedy: Remedy, values: Body) => ReturnType<Send>} send
 * @param {(remedy: Remedy, tap: () => unknown) => View} [drawOne]
 */
export function remedyButtons(remedies, send, drawOne = (remedy, tap) => compact(remedy.label, tap)) {
  const distinct = new Map((remedies ?? []).map((remedy) => [remedy.label, remedy]));
  return [...distinct.values()].map((remedy) => {
    const follow = follower(remedy, (values) => send(remedy, values));
    return follow && drawOne(remedy, follow);
  });
}
