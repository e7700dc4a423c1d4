// The standings, the rulings and the news.

import { noShows } from '../director/noshows.js';
import { rule } from '../director/ruling.js';
import { teams } from '../director/teams.js';
import { address } from '../lib/club.js';
import { button, h, link } from '../lib/dom.js';
import { drawGrid } from '../lib/grid.js';
import { replayOf } from '../lib/hands.js';
import { timeOf } from '../lib/words.js';
import { showPlayer } from './player.js';

/**
 * @import { Dispute } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 */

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
  const { view, night, tournament } = desk;
  const places = view.grids?.players;
  /** @param {string} name */
  const player = (name) => button(name, () => showPlayer(desk, name), { class: 'plain' });
  return h(
    'section.box',
    h('h2', 'Standings', link('Open', address('/standings', { tournament }))),
    places && drawGrid(places, { player }),
    places?.more ? h('p.small', `Open the standings for the other ${places.more}.`) : null,
    noShows(desk),
    night.owed?.map((debt) => h('p.small', debt.says)),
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
