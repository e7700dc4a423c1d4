// What the director does to a whole night.

import { route } from './api.js';
import { number, planOf, prizeFields, settingField } from './desk-create.js';
import { choice, dialog, field, form, tick, words } from './dialog.js';
import { h } from './dom.js';
import { money, ordinal } from './words.js';

export const setClock = ({ tell }) =>
  form('Set the clock', () => number('Minutes left', 'minutes', '', { required: true, step: 'any' }), 'Set', ({ minutes }) => tell('tournament/clock', { set: `${minutes}m` }));

export const cancel = ({ night, tell }) =>
  form(`Cancel ${night.name}`, () => [h('p', 'It is taken out of its league and the ratings. Its record stays.'), words('Reason', 'reason')],
    'Cancel the tournament', ({ reason }) => tell('tournament/cancel', { reason }));

export function change({ view, night, tell }) {
  const leagues = [...new Set([night.league ?? '', '', ...view.leagues])].map(name => [name, name || 'None']);
  form('Settings', () => [
    h('p', 'What is left blank stays as it is.'),
    h('.pair',
      choice('League', 'league', leagues),
      night.cards === 'dealt' && number('Seconds a move (0 for no limit)', 'shot_clock', night.shot_clock),
      night.outline.settings.filter(({ fixed }) => !fixed || night.state === 'registering').map(settingField)),
    prizeFields(night),
  ], 'Save', typed => tell('tournament/set', { league: typed.league, ...planOf(typed, night.outline.settings) }));
}

export function finish({ floor, night, tell }) {
  const left = night.outline.actions.includes('finish-in-order') ? floor.standings.filter(row => !row.out).map(row => row.player) : [];
  // Each place is offered once the one above it has been given, so that there is no gap to misread.
  const order = typed => left.map((_, i) => typed[`place ${i}`]).filter((_, i, all) => all.slice(0, i + 1).every(Boolean));
  const unwon = (night.prizes ?? []).slice(0, left.length).reduce((sum, prize) => sum + prize, 0);
  form(`Finish ${night.name} now`, typed => [
    h('p', left.length ? 'Those who are still in rank in the order that you give, and then by coins.' : night.outline.bracket ? 'Those who are still in share first place, unless the final has been played.' : 'It ends on the rounds that every table has completed.'),
    h('.pair', left.slice(0, order(typed).length + 1).map((_, i) => choice(ordinal(i + 1), `place ${i}`, [['', 'The rest by coins'], ...left]))),
    left.length > 0 && night.pool > 0 && tick(`They have agreed how to share the ${money(unwon)}`, 'deal'),
    typed.deal && h('.pair', left.map((player, i) => field(player, `share ${i}`, { type: 'number', min: 0, step: 0.01, required: true }))),
  ], 'Finish', typed => tell('tournament/finish', {
    order: order(typed),
    deal: typed.deal && left.map((who, i) => ({ who, number: Number(typed[`share ${i}`]) })),
  }));
}

const FORMATS = { xlsx: 'Excel', html: 'Web page', csv: 'CSV', text: 'For a group chat', md: 'Markdown' };

export function showExports(night) {
  const offer = (title, query) => [h('h3', title), h('.tools', Object.entries(FORMATS).map(([format, label]) => h('a.button', { href: route('export/standings', { ...query, format }) }, label)))];
  dialog('Export standings', () => [offer(night.name, { tournament: night.name }), night.league && offer(night.league, { league: night.league })]);
}
