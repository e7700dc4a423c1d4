// The table checks the sheet: each result as it is entered, and then Agree or Dispute.

import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { numberOf, replayOf } from '../lib/hands.js';
import { and, decimal, dotted, minuteOf, signed, stopped } from '../lib/words.js';
import { button, link, primary } from '../parts/button.js';
import { figure } from '../parts/panel.js';
import { disputeFigures } from './dispute.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game, OwnCheck, Phone, Seat, SheetLine, Table } from '../lib/types.d.ts'
 * @typedef {Pick<Phone, 'tournament' | 'player' | 'checks' | 'league_closed'>} Checker A phone's view, or that of the sheet on one.
 */

/** @type {Record<string, string>} */
const KINDS = { totals: 'Totals', correction: 'Corrected totals', count: 'Coins counted' };

/** @type {(game: Game, counted?: boolean) => (n: number) => string} */
const writerFor = (game, counted) => (game.coins && !counted ? signed : decimal);

/**
 * runningScore writes a seat's score or its coins, or nothing if it has none yet.
 * @type {(game: Game, table: Table, seat: Seat) => string}
 */
export function runningScore(game, table, { score, coins }) {
  if (table.continuous) return String(coins ?? '');
  return !table.no_result && (table.played > 0 || table.closed) ? writerFor(game)(score) : '';
}

/**
 * scoreList is who sits at a table, and how each stands.
 * @type {(reader: {player?: string}, game: Game, table: Table) => Content}
 */
export function scoreList({ player }, game, table) {
  /** @param {Seat} seat */
  function line(seat) {
    const tag = seat.left ? 'left' : seat.fate;
    const isOwn = seat.player === player;
    const who = h('.what', isOwn ? 'You' : seat.player, tag && [' ', h('span.tag', tag)]);
    return h('li', { class: isOwn && 'own' }, h('span.letter', seat.seat), who, figure(runningScore(game, table, seat)));
  }
  return h('ol.rows', table.seats.map(line));
}

/**
 * results lists what has been entered at a table, the latest first.
 * @type {(view: Checker, game: Game, lines: SheetLine[]) => Content}
 */
export function results(view, game, lines) {
  const items = lines.map((line) => result(view, game, line)).reverse();
  return h('ol.rows.roomy.results', { 'aria-label': 'Results entered' }, items);
}

/** @type {(view: Checker, game: Game, line: SheetLine) => Content} */
function result({ player }, game, { kind, hand, void: isVoid, seats, time, entered_by: by }) {
  const write = writerFor(game, kind === 'count');
  /** @param {Seat} seat */
  const score = (seat) => (seat.player === player ? h('b', `You ${write(seat.score)}`) : h('span', `${seat.player} ${write(seat.score)}`));
  const title = hand ? link(`Hand ${numberOf(hand)}`, replayOf(hand)) : KINDS[kind];
  return h('li', h('b', title), h('small', dotted(isVoid && 'void', minuteOf(time), `by ${by}`)), h('p.scores', seats.map(score)));
}

/**
 * checks draws each that the player has a part in. Only the latest is open at first.
 * @type {(view: Checker, game: Game) => Content}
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
      h('summary', h('b', title), h('span', standingOf(view, check))),
      h('.stack', figures(view, game, check), h('p.small', enteredBy(check)), answers(view, check), workings(view, game, check)),
    );
  });
}

/** @type {(view: Checker, game: Game, check: OwnCheck) => Content} */
function figures({ player }, game, { seats, count: counted }) {
  const write = writerFor(game, counted);
  /** @param {Seat} seat */
  const line = (seat) =>
    h(
      'li',
      { class: seat.player === player && 'own' },
      h('.what', seat.player === player ? 'You' : seat.player),
      figure(write(seat.score)),
    );
  return h('ol.rows', seats.map(line));
}

/** @type {(view: Checker, check: OwnCheck) => boolean} */
const hasDisputed = ({ player }, check) => !!check.queried_by?.includes(player);

/** @type {(view: Checker, check: OwnCheck) => string | undefined} */
function standingOf(view, check) {
  if (hasDisputed(view, check)) return 'You disputed it';
  if (check.you_agreed) return '✓ You agreed';
  return check.you_entered ? undefined : 'Is this right?';
}

/** @param {OwnCheck} check */
function enteredBy({ you_entered: yours, entered_by: by }) {
  return yours ? 'You entered this, so it is for the others to agree.' : stopped(`Entered by ${and(by)}`);
}

/** @type {(view: Checker, check: OwnCheck) => Content} */
function answers(view, check) {
  const { tournament } = view;
  const { round, table } = check;
  const agreeToIt = () => act('table/agree', { tournament, round, table, figures: check.figures }, { what: 'Your agreement' });
  return h(
    '.buttons',
    !hasDisputed(view, check) && !view.league_closed && button('Dispute', () => disputeFigures(tournament, check)),
    !check.you_agreed && !check.you_entered && primary('Agree', agreeToIt),
  );
}

/** @type {(view: Checker, game: Game, check: OwnCheck) => Content} */
function workings(view, game, { lines = [] }) {
  const worthShowing = lines.length > 1 || lines[0]?.hand;
  return worthShowing && h('details', h('summary', 'Each entry'), results(view, game, lines));
}
