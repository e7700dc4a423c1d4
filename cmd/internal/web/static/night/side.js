// What stands beside the tables: the money, the news, the standings and the rulings.

import { may } from '../director/rights.js';
import { address } from '../lib/club.js';
import { claimOf, raiser } from '../lib/disputes.js';
import { h } from '../lib/dom.js';
import { replayOf } from '../lib/hands.js';
import { capital, minuteOf } from '../lib/words.js';
import { compact, link } from '../parts/button.js';
import { liveMark, liveRows, wholeTable } from '../parts/live.js';
import { panel, row } from '../parts/panel.js';
import { drawGrid } from '../parts/table.js';
import { moneyPanel } from './cash.js';
import { allows, isOver, isRunning, isToCome } from './desk.js';
import { doorPanel } from './door.js';
import { noShows } from './noshows.js';
import { playerButton } from './player.js';
import { rule } from './ruling.js';
import { changeSettings } from './settings.js';
import { teams } from './teams.js';

/**
 * @import { Dispute, Headline } from '../lib/types.d.ts'
 * @import { Desk } from './desk.js'
 */

const MOST_NEWS = 5;

/** @param {Desk} desk */
export function side(desk) {
  const { night } = desk;
  const panels = isToCome(night)
    ? [summary(desk), moneyPanel(desk), teams(desk), doorPanel(desk)]
    : [
        doorPanel(desk),
        moneyPanel(desk),
        isRunning(night) && [news(desk), teams(desk), season(desk), standings(desk)],
        rulings(desk),
        isOver(night) && summary(desk),
      ];
  return h('aside.stack.side', panels);
}

/** @param {Desk} desk */
function summary(desk) {
  const cards = row([h('small', 'Cards'), desk.night.cards === 'real' ? 'Real cards' : 'Dealt to phones']);
  const lines = desk.night.outline.summary.map(({ subject, plain: says }) => row([h('small', subject), capital(says)]));
  const change =
    allows(desk.floor, 'change') && compact('Change…', () => changeSettings(desk), { class: 'quiet', 'aria-label': 'Change the settings' });
  return panel('How it is played', change, h('ul.rows.roomy', cards, lines));
}

/** @param {Desk} desk */
export const standingsLink = ({ tournament }) =>
  link('Players’ page', address('/standings', { tournament }), { class: 'button quiet compact' });

/** @param {Desk} desk */
function standings(desk) {
  const { view, night } = desk;
  const places = view.grids?.players;
  return panel(
    'Standings',
    standingsLink(desk),
    places?.rows.length ? drawGrid(places, { player: (name) => playerButton(desk, name) }) : h('p.small', 'No places are settled yet.'),
    noShows(desk),
    night.owed?.map((debt) => h('p.small', debt.plain)),
  );
}

/** @param {Desk} desk */
function season({ view }) {
  if (!view.season) return null;
  const { league, rows, more, counts } = view.season;
  return panel(
    [league, ' ', liveMark],
    link('Whole table', wholeTable(league), { class: 'button quiet compact' }),
    h('p.small', counts ? 'The season, if tonight finished now.' : 'Nothing of tonight would count yet.'),
    liveRows(rows),
    more && h('p.small', `And ${more} more.`),
  );
}

/** @param {Desk} desk */
function rulings(desk) {
  /** @param {Dispute} dispute */
  function ruled(dispute) {
    const says = [dispute.rulings.at(-1)?.plain, h('small', `${raiser(dispute)} disputed ${dispute.plain_subject}: ${claimOf(dispute)}`)];
    const replay = dispute.hand && link('Replay', replayOf(dispute.hand), { class: 'button compact' });
    return row(says, replay, may(desk.view, 'POST dispute/rule') && compact('Rule again…', () => rule(desk, dispute)));
  }
  const rows = desk.floor.disputes.filter((dispute) => !dispute.open).map(ruled);
  return rows.length > 0 && panel('Rulings', null, h('ul.rows.roomy', rows));
}

/** @param {Desk} desk */
function news({ floor }) {
  /** @param {Headline} headline */
  function line({ time, plain: says, moves }) {
    const seats = moves?.map(({ player, table, seat }) => `${player} to table ${table}, seat ${seat}`);
    return row([h('b', says), seats && ` ${seats.join('; ')}.`], h('small.figure', minuteOf(time)));
  }
  const lines = floor.news.slice(0, MOST_NEWS).map(line);
  return lines.length > 0 && panel('Just now', null, h('ul.rows.roomy', lines));
}
