// A phone that has been let in before: whose it is, and the doors at which one tap enters them.

import { ask } from '../lib/club.js';
import { primary } from '../parts/button.js';
import { knock } from './knock.js';

/** @import { KnownPhone, PublicPage } from '../lib/types.d.ts' */

/** @type {KnownPhone | undefined} */
let known;
/** @type {PublicPage | undefined} */
let askedAt;

/**
 * thisPhone returns what the club last said of this phone, which is nothing until it first answers.
 * The public page is the same for everyone, so this is asked apart from it, whenever that changes.
 * @param {PublicPage} view
 * @param {() => void} redraw
 */
export function thisPhone(view, redraw) {
  if (view !== askedAt) askAbout(view, redraw);
  return known;
}

/** @type {(view: PublicPage, redraw: () => void) => Promise<void>} */
async function askAbout(view, redraw) {
  askedAt = view;
  const answer = await ask('door/known').catch(() => known ?? {}); // a stranger can still ask the director
  if (view !== askedAt) return;
  known = answer;
  redraw();
}

/**
 * oneTaps is a button for each night that the phone's owner can enter at once.
 * @param {KnownPhone} phone
 */
export const oneTaps = ({ player = '', doors = [] }) =>
  doors.map((tournament) => primary(`I’m ${player}: enter ${tournament}`, () => knock(tournament, player), { key: tournament }));
