// The page for a club that cannot be opened, or in which a check has found damage.

import { backupChooser, quitButton, slowly } from '../director/laptop.js';
import { attempt } from '../lib/act.js';
import { ask, troubleOf } from '../lib/club.js';
import { byID, h, redraw } from '../lib/dom.js';
import { count } from '../lib/words.js';
import { button, primary } from '../parts/button.js';
import { clearSettled } from '../parts/tray.js';

/** @import { Actions, Failure, Loss, Repaired } from '../lib/types.d.ts' */

const { trouble, repaired } = await ask('laptop/health');

let doing = '';

function show() {
  const bar = h('header.bar.on-felt', h('h1', 'Cardroom'), quitButton());
  redraw(byID('page'), [bar, h('main', h('.panel.repair', content(), h('p', { role: 'status' }, doing)))]);
}

function content() {
  if (repaired?.lost) return report(repaired);
  if (trouble) return trouble.refusal?.code === 'damaged' ? damaged(trouble) : unopened(trouble);
  if (repaired) return report(repaired);
  return [h('h2', 'Nothing is known to be wrong'), h('.tools', opener())];
}

/** @param {Actions['laptop/reopen']['request']} request */
function reopen(request) {
  const body = new Blob([JSON.stringify(request)]);
  return work('Opening the club…', async () => (await slowly('laptop/reopen', body)).desk);
}

const opener = (label = 'Open the club') => primary(label, () => reopen({}), { disabled: Boolean(doing) });

/** @param {Failure} failure */
function damaged(failure) {
  const repairing = primary('Repair', () => repair(), { disabled: Boolean(doing) });
  return [
    h('h2', 'The club’s record is damaged'),
    h('p.notice', failure.refusal?.plain_cause),
    h('p', 'Cardroom keeps a second copy, so a repair usually loses nothing. It deletes nothing, and says if anything is missing.'),
    h('p', 'If you keep an automatic backup on a stick, plug that in first.'),
    h('.tools', repairing, backupChooser('Repair with a backup…', repair, Boolean(doing))),
  ];
}

/** @param {Failure} failure */
function unopened(failure) {
  return [h('h2', 'The club cannot be opened'), h('p.notice', troubleOf(failure).message), h('.tools', opener('Try again'))];
}

/** @param {Repaired} done */
function report({ events, lost, kept }) {
  const goOn = button('Go on without it', () => reopen({ accept_loss: true }), { class: 'danger', disabled: Boolean(doing) });
  const choices = [backupChooser('Repair with a backup…', repair, Boolean(doing)), goOn];
  return [
    h('h2', lost ? 'Repaired, but the end of the record is missing' : 'Repaired, and nothing was lost'),
    h('p', `The club has ${count(events, 'event')}.`),
    lost && losses(lost),
    kept && h('p.small', 'What was replaced is kept in ', h('code', kept), '.'),
    h('.tools', lost ? choices : opener()),
  ];
}

/** @param {Loss} loss */
function losses({ first_event: first, plain_what: what, file }) {
  const lines = what.map((line) => h('li', line));
  return h(
    '.notice.stack',
    h('p', `No whole copy was found of what happened from event ${first} on.`),
    h('ul', lines),
    file && h('p', 'What can still be read is listed in ', h('code', file), '.'),
    h('p', h('b', 'If you have a backup, use it now, before anyone plays on.')),
  );
}

/** @param {File} [backup] */
const repair = (backup) => work('Repairing…', async () => `${(await slowly('laptop/repair', backup ?? new Blob())).desk}/repair`);

/**
 * @param {string} what
 * @param {() => Promise<string>} task returns where to go next, since the director's link may have changed
 */
async function work(what, task) {
  clearSettled();
  doing = what;
  show();
  await attempt(async () => location.replace(await task()));
  doing = '';
  show();
}

document.title = 'Repair · Cardroom';
show();
