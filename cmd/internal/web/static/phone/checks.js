// The table checks the sheet: each result as it is entered, and then Agree or Query.

import { act } from '../lib/act.js';
import { button, h, link, primary } from '../lib/dom.js';
import { numberOf, replayOf } from '../lib/hands.js';
import { and, decimal, dotted, minuteOf, signed } from '../lib/words.js';
import { query } from './query.js';

/**
 * @import { Game, OwnCheck, Phone, Seat, SheetLine } from '../lib/types.d.ts'
 * @typedef {Pick<Phone, 'tournament' | 'player' | 'checks' | 'league_closed'>} View of a phone, or of the sheet on one
 */

/** @type {Record<string, string>} */
const KINDS = { totals: 'Totals', correction: 'Corrected totals', count: 'Coins counted' };

/** @type {(game: Game, counted?: boolean) => (n: number) => string} */
const writerFor = (game, counted) => (game.coins && !counted ? signed : decimal);

/**
 * results lists what has been entered at a table, the latest first.
 * @param {View} view
 * @param {Game} game
 * @param {SheetLine[]} lines
 */
export function results(view, game, lines) {
  const items = lines.map((line) => result(view, game, line)).reverse();
  return h('ol.results', { 'aria-label': 'Results entered' }, items);
}

/**
 * @param {View} view
 * @param {Game} game
 * @param {SheetLine} line
 */
function result({ player }, game, { kind, hand, void: isVoid, seats, time, entered_by: by }) {
  const write = writerFor(game, kind === 'count');
  /** @param {Seat} seat */
  const figure = (seat) => h('span', { class: seat.player === player && 'own' }, `${seat.player} `, h('b', write(seat.score)));
  const title = hand ? link(`Hand ${numberOf(hand)}`, replayOf(hand)) : KINDS[kind];
  return h(
    'li',
    h('p', h('b', title), h('small', dotted(isVoid && 'void', minuteOf(time), `by ${by}`))),
    h('p.figures', seats.map(figure)),
  );
}

/**
 * checks draws each that the player has a part in. Only the latest is open at first.
 * @param {View} view
 * @param {Game} game
 */
export function checks(view, game) {
  return view.checks?.map((check, i) => {
    const title = check.count ? `The count at ${minuteOf(check.time)}` : `Table ${check.table}, ${check.name}`;
    const answered = check.you_agreed || check.you_entered;
    // A count stays up until the next, so it folds away once it has been answered.
    const open = i === 0 && !(check.count && answered);
    return h(
      'details.check',
      { key: `${check.round} ${check.table} ${check.figures}`, open },
      h('summary', h('b', title), h('small', standingOf(view, check))),
      figures(view, game, check),
      h('p.small', enteredBy(check)),
      answers(view, check, title),
      workings(view, game, check),
    );
  });
}

/**
 * @param {View} view
 * @param {Game} game
 * @param {OwnCheck} check
 */
function figures({ player }, game, { seats, count }) {
  const write = writerFor(game, count);
  const rows = seats.map((seat) => h('li', { class: seat.player === player && 'own' }, h('span', seat.player), h('b', write(seat.score))));
  return h('ol.rows', rows);
}

/** @type {(view: View, check: OwnCheck) => boolean} */
const hasQueried = ({ player }, check) => !!check.queried_by?.includes(player);

/**
 * @param {View} view
 * @param {OwnCheck} check
 */
function standingOf(view, check) {
  if (hasQueried(view, check)) return 'You queried it';
  if (check.you_agreed) return '✓ You agreed';
  return check.you_entered ? undefined : 'Is this right?';
}

/** @param {OwnCheck} check */
function enteredBy({ you_entered: yours, entered_by: by }) {
  return yours ? 'You entered this, so it is for the others to agree.' : `Entered by ${and(by)}.`;
}

/**
 * @param {View} view
 * @param {OwnCheck} check
 * @param {string} title
 */
function answers(view, check, title) {
  const { tournament } = view;
  const { round, table, figures } = check;
  const agree = () => act('table/agree', { tournament, round, table, figures }, { what: 'Your agreement', done: () => '' });
  return h(
    '.buttons',
    !hasQueried(view, check) && !view.league_closed && button('Query', () => query(tournament, check, title)),
    !check.you_agreed && !check.you_entered && primary('Agree', agree),
  );
}

/**
 * @param {View} view
 * @param {Game} game
 * @param {OwnCheck} check
 */
function workings(view, game, { lines = [] }) {
  const worthShowing = lines.length > 1 || lines[0]?.hand;
  return worthShowing && h('details', h('summary', 'Each entry'), results(view, game, lines));
}
