// Corrections and rulings. Each shows first what it would change.

import { ask, attempt } from './api.js';
import { choice, confirm, dialog, field, form, words } from './dialog.js';
import { h } from './dom.js';
import { short } from './hands.js';
import { Totals } from './totals.js';
import { money, points, signed } from './words.js';

const COLUMNS = [['Place', 'place', String], ['Points', 'points', points], ['Prize', 'prize', money]];

function shifts(title, rows, own) {
  const all = own ? [COLUMNS[0], ...own.map(({ title, key, change }) => [title, key, change ? signed : points]), COLUMNS.at(-1)] : COLUMNS;
  const columns = all.filter(([, key]) => rows.some(({ was, now }) => (key === 'owed' ? was.owed || now.owed : was[key] != null && now[key] != null)));
  const value = (row, key, write) => (key === 'place' && row.unranked ? '–' : write(row[key] ?? 0));
  const cell = (was, now) => (was === now ? now : h('b', `${was} → ${now}`));
  return rows.length > 0 && h('table.figures',
    h('thead', h('tr', h('th.who', title), columns.map(([heading]) => h('th', heading)))),
    h('tbody', rows.map(({ was, now }) => h('tr', h('td.who', now.player), columns.map(([, key, write]) => h('td', cell(value(was, key, write), value(now, key, write))))))));
}

// preview makes a dry run, and then offers the real one.
async function preview({ tell }, name, request, verb) {
  const answer = await tell(name, { ...request, dry_run: true });
  const { news, standings, columns, league, league_standings: inLeague } = answer.effects ?? answer;
  confirm('What this would change', [
    news.map(sentence => h('p', sentence)),
    standings.length === 0 && h('p', 'No standing changes.'),
    shifts('Player', standings, columns), shifts(`In ${league}`, inLeague),
  ], verb, () => tell(name, request));
}

export function correct(desk, round, { table, seats }) {
  let totals, reason = '';
  dialog(`Correct round ${round}, table ${table}`, ({ close, redraw }) => {
    totals ??= new Totals({ seats, game: desk.game, redraw }).fillIn();
    return [
      h('label', h('span', 'Reason, which everyone will see'), h('input', { name: 'reason', autocomplete: 'off', oninput: event => (reason = event.target.value) })),
      totals.draw(fields => preview(desk, 'table/result', { round, table, correct: true, reason, ...fields }, 'Correct it').then(close), 'See what changes'),
    ];
  });
}

const utf8Base64 = text => btoa(String.fromCharCode(...new TextEncoder().encode(text)));

export const rule = (desk, dispute) => attempt(async () => {
  const { seats, receipt } = await ask('hand/replay', { id: dispute.hand, spectator: true });
  const correctable = desk.night.cards === 'real' && receipt;
  const [{ record } = {}] = correctable ? await ask('hand/export', { id: dispute.hand }) : [];
  form(`Rule on ${short(dispute.hand)}`, ({ ruling }) => [
    h('p', h('b', `${dispute.by}: `), dispute.claim),
    choice('Ruling', 'ruling', [
      ['stand', 'The hand stands'], ['void', 'The hand is void'], ['adjust', 'Adjust its scores'], ...(correctable ? [['correct', 'Correct its record']] : []),
    ]),
    ruling === 'adjust' && h('.pair', seats.map(({ seat, player }) => field(player, seat, { type: 'number', placeholder: 0 }))),
    ruling === 'correct' && words('The hand as it was really played', 'record', { rows: 12, value: record, class: 'record', spellcheck: 'false' }),
    words('Reason, which everyone will see', 'reason'),
  ], 'See what changes', typed => preview(desk, 'dispute/rule', {
    dispute: Number(dispute.id.match(/\d+$/)[0]), ruling: typed.ruling, reason: typed.reason,
    amounts: typed.ruling === 'adjust' ? seats.map(({ seat }) => ({ who: seat, number: Number(typed[seat]) })).filter(({ number }) => number) : undefined,
    file: typed.record && utf8Base64(typed.record),
  }, 'Make the ruling'));
});
