// The one navigation, and at its foot how the phones and the backup stand.

import { h, live } from '../lib/dom.js';
import { ago, brief, capital, count } from '../lib/words.js';
import { unfinishedIn } from '../night/desk.js';
import { quiet } from '../parts/button.js';
import { logo } from '../parts/logo.js';
import { autoFault } from './backups.js';
import { quitButton } from './laptop.js';
import { mindsTheLaptop, showPhones } from './network.js';
import { here, linkTo } from './place.js';
import { may } from './rights.js';
import { hasSection, sectionsFor } from './sections.js';

/**
 * @import { Desk as View } from '../lib/types.d.ts'
 * @import { Page, Section } from './sections.js'
 */

/** More nights than this are not played at once. Any others that have not ended are under Nights. */
const MOST_AT_ONCE = 4;

/** A club's name of more letters than this is set smaller, to leave room for the sections. */
const LONG_NAME = 24;

/** The night that Tonight last showed. A club may run two at once, and Tonight leads back to the same one. */
let tonight = '';

/**
 * @param {Page} page
 * @param {Section} open
 */
export function sectionLinks({ view }, open) {
  if (open.name === '') tonight = here().tournament ?? '';
  const unfinished = unfinishedIn(view);
  const back = unfinished.includes(tonight) || unfinished.length === 0 ? tonight : undefined;

  /** @param {Section} section */
  function entry({ name, title }) {
    const isOpen = name === (open.under ?? open.name);
    const place = name ? { section: name } : { tournament: back };
    return [linkTo(title, place, { 'aria-current': isOpen ? 'page' : undefined }), name === '' && alongside(view, isOpen)];
  }
  const entries = sectionsFor(view)
    .filter(({ under }) => !under)
    .map(entry);
  return h('nav.sections.on-felt', { 'aria-label': 'Sections' }, brand(view), entries, signedIn(view));
}

/** @param {View} view */
function brand({ club }) {
  const name = club?.name ?? 'Cardroom';
  return h('.brand', logo(club), h('b', { class: name.length > LONG_NAME && 'long' }, name));
}

/** @param {View} view */
const signedIn = ({ helper }) => helper && h('p.helper', h('b', helper.name), h('small', capital(helper.role)));

/**
 * alongside lists the nights that are being played at once, if there are several.
 * A link that cannot find them under Nights has those that are still to come too.
 * @param {View} view
 * @param {boolean} isOpen Tonight is
 */
function alongside(view, isOpen) {
  const nights = hasSection(view, 'nights') ? runningIn(view).slice(-MOST_AT_ONCE) : atHand(view);
  /** @param {string} name */
  const entry = (name) => linkTo(brief(name), { tournament: name }, { class: 'alongside', 'aria-current': isOpen && name === tonight });
  return nights.length > 1 && nights.map(entry);
}

/** @param {View} view */
const runningIn = ({ tournaments }) => tournaments.filter(({ state }) => state === 'running').map(({ name }) => name);

/**
 * atHand names the night that is shown, even if it is over, and the next few that are not.
 * @param {View} view
 */
function atHand(view) {
  const ahead = view.next ? [view.next.name] : [];
  const next = [...new Set([...runningIn(view), ...unfinishedIn(view), ...ahead])].slice(0, MOST_AT_ONCE);
  return tonight && !next.includes(tonight) ? [tonight, ...next] : next;
}

/** @param {View} view */
export function clubStatus(view) {
  return h(
    'footer.status.on-felt',
    mindsTheLaptop(view) && quiet(phonesSay(view), () => showPhones(view), { 'aria-haspopup': 'dialog' }),
    may(view, 'GET log/backup') && linkTo(backupSays(view), { section: 'backups' }, { class: 'button quiet' }),
    may(view, 'POST laptop/quit') && quitButton(view),
  );
}

/** @param {View} view */
function phonesSay({ network, tables }) {
  if (!network.on) return '○ Phones are off';
  const connected = Object.values(tables ?? {}).flatMap((table) => table.connected ?? []).length;
  return connected > 0 ? `● ${count(connected, 'phone')} in` : '● Phones can join';
}

/** @param {View} view */
function backupSays(view) {
  const { last, auto } = view.kept;
  if (autoFault(view)) return '! Backup needs you';
  if (auto) return '✓ Backing up';
  return last ? live('span', () => `✓ Backed up ${ago(last.time)}`) : '○ No backup yet';
}
