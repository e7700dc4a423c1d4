// The bar above every screen, with the menu.

import { callRecord } from '../lib/calls.js';
import { clockFace } from '../lib/clock.js';
import { address } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { showHands } from '../lib/handlist.js';
import { numberOf, whereabouts, whichHand } from '../lib/hands.js';
import { brief, count, dotted, signed, stageOf } from '../lib/words.js';
import { dialog } from '../parts/dialog.js';
import { wholeTable } from '../parts/live.js';
import { dots, item, tabItem } from '../parts/menu.js';
import { openDispute } from './dispute.js';
import { showHelp } from './help.js';
import { hasNewSeat } from './seat.js';
import { see, seen } from './seen.js';

/**
 * @import { Game, Phone, Replay } from '../lib/types.d.ts'
 * @import { Group } from '../parts/menu.js'
 */

/**
 * handInPlay returns its id. With real cards, there may be one that nobody is recording.
 * @param {Phone} view
 */
function handInPlay({ table, step }) {
  const isRecorded = step && step.move > 0;
  return (table?.as || isRecorded) && table?.hand ? table.hand : undefined;
}

/**
 * ownScore says how the player stands at their table.
 * @type {(view: Phone, game: Game) => string}
 */
function ownScore({ table, player }, game) {
  const seat = table?.seats.find((sitter) => sitter.player === player);
  if (!table || !seat || table.no_result) return '';
  if (table.continuous) return seat.coins === undefined ? '' : `You have ${count(seat.coins, 'coin')}`;
  return table.played > 0 || table.closed ? `You are on ${game.coins ? signed(seat.score) : seat.score}` : '';
}

/**
 * @param {Phone} view
 * @param {Game} game
 * @param {Replay} [ended] the showdown that is on the screen, which may be from the table and the round before
 */
export function header(view, game, ended) {
  const { clock, table } = view;
  const running = view.state === 'running';
  const isAtTable = view.cards === 'real' || !hasNewSeat(view);
  const isInHand = running && table && handInPlay(view) && isAtTable;
  const inHand = isInHand ? `Table ${table.table} · ${whichHand(table)}` : view.tournament;
  const title = ended ? `Table ${whereabouts(ended.id).table} · hand ${numberOf(ended.id)}` : inHand;
  const stake = ended ? ended.stake : running && (table?.stake ?? clock.stake);
  // During a hand, a player's coins are on their own tile, less the ante.
  const isOnTile = isInHand && table.continuous && !ended;
  const score = running && view.cards === 'dealt' && !isOnTile && ownScore(view, game);
  const name = isInHand || ended ? brief(view.player, 14) : view.player;
  const facts = dotted(score || name, !score && stageOf(view.state, view.stage), stake && `stake ${stake}`);
  const time = running && (clock.paused ? 'paused' : clockFace(clock));
  return h(
    'header.bar.on-felt',
    h('div', h('h1', brief(title, 30)), h('p', facts, ' ', clock.rehearsal && h('mark', 'rehearsal'))),
    time && h('b.time', time),
    dots('Menu', items(view, game, ended)),
  );
}

/** @param {Phone} view */
export function showOwnHands(view) {
  const { tournament, player } = view;
  /** @param {{id: string}} hand */
  const dispute = ({ id }) => openDispute(view, id);
  showHands('Your hands', { tournament, player: [player], rulings: true }, view.league_closed ? undefined : dispute);
}

/** @type {(view: Phone, game: Game, ended?: Replay) => Group[]} */
function items(view, game, ended) {
  const { tournament, calls, season } = view;
  const hand = ended?.id ?? handInPlay(view);
  return [
    [
      !view.league_closed && item(hand ? 'Dispute this hand…' : 'Open a dispute…', () => openDispute(view, hand)),
      !view.league_closed && view.last_hand && item('Dispute an earlier hand…', () => showOwnHands(view)),
    ],
    [
      item('How to play', () => showHelp(view, game)),
      item('Your hands', () => showOwnHands(view)),
      calls && item('Your calls', () => dialog('Your calls tonight', () => callRecord(calls))),
      tabItem('Standings', address('/standings', { tournament })),
      season && tabItem('The season’s live table', wholeTable(season.league)),
    ],
    [item(`Turn the sound ${seen.muted ? 'on' : 'off'}`, () => see({ muted: !seen.muted }))],
  ];
}
