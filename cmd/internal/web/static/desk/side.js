// The standings, the rulings and the news.

import { written } from '../director/figures.js';
import { noShows } from '../director/noshows.js';
import { rule } from '../director/ruling.js';
import { teams } from '../director/teams.js';
import { address } from '../lib/club.js';
import { button, h, link } from '../lib/dom.js';
import { replayOf } from '../lib/hands.js';
import { dotted, money, rankOf, timeOf } from '../lib/words.js';
import { showPlayer } from './player.js';

/**
 * @import { Column, Dispute, Standing } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 */

const MOST_ROWS = 300;
const MOST_NEWS = 12;

/** @param {Desk} desk */
export const side = (desk) =>
  h('aside', teams(desk), desk.night.state === 'registering' ? summary(desk) : standings(desk), rulings(desk), news(desk));

/** @param {Desk} desk */
function summary({ night }) {
  const lines = night.outline.summary.map(({ subject, says }) => h('p', h('b', `${subject}: `), says));
  return h('section.box', h('h2', 'Tonight'), lines);
}

/** @param {Desk} desk */
function standings(desk) {
  const { floor, night, tournament } = desk;
  const all = floor.standings;
  /** @param {Column} column */
  const ranksSomeone = (column) => column.foremost && all.some((row) => written(row, column));
  const columns = night.outline.columns.filter((column) => column.brief || ranksSomeone(column));
  const headings = columns.map(({ title }) => h('th', title));
  const rows = all.slice(0, MOST_ROWS).map((row) => standing(desk, row, columns));
  const head = h('tr', h('th', ''), h('th.who', 'Player'), headings, hasPrizes(desk) && h('th', 'Prize'));
  return h(
    'section.box',
    h('h2', 'Standings', link('Open', address('/standings', { tournament }))),
    h('table.figures', h('thead', head), h('tbody', rows)),
    all.length > MOST_ROWS && h('p.small', `Open the standings for the other ${all.length - MOST_ROWS}.`),
    noShows(desk),
    night.owed?.map((debt) => h('p.small', debt.says)),
  );
}

/** @param {Desk} desk */
const hasPrizes = ({ night }) => Boolean(night.prizes?.some((prize) => prize > 0));

/**
 * @param {Desk} desk
 * @param {Standing} row
 * @param {Column[]} columns
 */
function standing(desk, row, columns) {
  const name = button(row.player, () => showPlayer(desk, row.player), { class: 'plain' });
  const fate = row.dropped ? 'dropped' : !row.disqualified && (row.fate ?? (row.out && 'out'));
  const remark = dotted(row.team, fate);
  return h(
    'tr',
    h('td', rankOf(row)),
    h('td.who', name, remark && h('small', ` ${remark}`)),
    columns.map((column) => h('td', written(row, column))),
    hasPrizes(desk) && h('td', row.prize ? money(row.prize) : '', row.by_deal && h('small', ' deal')),
  );
}

/** @param {Desk} desk */
function rulings(desk) {
  /** @param {Dispute} dispute */
  function ruled(dispute) {
    const again = button('Rule again…', () => rule(desk, dispute));
    const says = dispute.rulings.at(-1)?.says;
    return h('li', dispute.hand ? link(says, replayOf(dispute.hand)) : h('span', says), again);
  }
  const rows = desk.floor.disputes.filter((dispute) => !dispute.open).map(ruled);
  return rows.length > 0 && h('section.box', h('h2', 'Rulings'), h('ul.rows', rows));
}

/** @param {Desk} desk */
function news({ floor }) {
  const lines = floor.news.slice(0, MOST_NEWS).map(({ time, says }) => h('li', h('small', timeOf(time)), ` ${says}`));
  const none = h('p.small', 'Moves between tables, and who is out, will be listed here.');
  return h('section.box', h('h2', 'News'), lines.length > 0 ? h('ul.news', lines) : none);
}
