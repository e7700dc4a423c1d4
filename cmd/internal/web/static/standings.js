// The standings: the html export itself, kept up to date.

import { ask, asked, attempt, watch } from './api.js';
import { dialog } from './dialog.js';
import { h, page } from './dom.js';
import { handList } from './hands.js';
import { ordinal, points, signed, timeOf } from './words.js';

const style = document.head.insertBefore(document.createElement('style'), document.querySelector('link[href$="standings.css"]'));

watch('screen/standings', asked, view => {
  if (!view) return;
  // The export escapes every name, and a parsed document runs no script.
  const exported = new DOMParser().parseFromString(view.page, 'text/html');
  const scrolled = page.querySelector('.wide')?.scrollLeft;
  const focused = page.contains(document.activeElement) && document.activeElement.textContent;
  document.title = exported.title;
  style.textContent = exported.querySelector('style').textContent;
  exported.querySelector('header p').append(` · last changed ${view.changed.slice(0, 10)} at ${timeOf(view.changed)}`);
  page.replaceChildren(...exported.body.children);
  page.querySelector('.wide').scrollLeft = scrolled ?? 0;

  page.querySelectorAll('td.who').forEach((cell, i) => {
    const row = view.rows[i];
    const name = Object.assign(document.createElement('button'), { textContent: row.player, onclick: () => attempt(() => showResults(row)) });
    cell.replaceChildren(name);
    if (row.player === focused) name.focus();
  });
});

async function showResults(row) {
  const content = row.results ? season(row) : await night(row.player);
  dialog(row.player, () => [h('p', `${row.unranked ? 'Still in' : ordinal(row.place)}${row.points === undefined ? '' : `, with ${points(row.points)} points`}`), content]);
}

const season = ({ results }) => h('ul.rows', results.map(result =>
  h('li', h('b', result.event), h('span', result.place && `${ordinal(result.place)} · `, `${points(result.points)} points`, result.dropped && ' (dropped)'))));

async function night(player) {
  const { tournament } = asked;
  const { round: rounds, outline, in_final: inFinal } = await ask('tournament/show', { tournament });
  const seatings = await Promise.all(Array.from({ length: outline.continuous ? 0 : rounds }, (_, i) => ask('tournament/seating', { tournament, round: i + 1 })));
  const hands = await ask('hand/list', { tournament, player });
  return [
    h('ul.rows', seatings.map(({ round, tables, byes }) => {
      const table = tables.find(t => t.seats.some(seat => seat.player === player));
      return h('li', h('b', inFinal && round === rounds ? 'The final' : `Round ${round}`), h('span', table
        ? `Table ${table.table} · score ${signed(table.seats.find(seat => seat.player === player).score)}`
        : byes.includes(player) ? 'Bye' : 'Did not play'));
    })),
    (hands.length > 0 || seatings.length === 0) && handList(hands),
  ];
}
