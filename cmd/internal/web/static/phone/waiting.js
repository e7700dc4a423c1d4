// Whenever the player has no cards to hold: before, between and after.

import { callRecord } from '../lib/calls.js';
import { h } from '../lib/dom.js';
import { count, money, ordinal } from '../lib/words.js';
import { checks, results } from './checks.js';
import { sheetControl, whoKeeps } from './keeping.js';
import { isRecorded, ownTable } from './table.js';

/**
 * @import { Game, Phone, Placing, Table } from '../lib/types.d.ts'
 * @typedef {(string | false | undefined)[]} Placard A heading, and the sentences under it.
 */

/** @param {Phone} view */
const whatNext = (view) => (view.next_ends ? 'Your place will show here once the director finishes.' : 'Your next seat will show here.');

/** @param {Placing} placing */
const placeOf = ({ place, of, shared }) => `${shared ? 'joint ' : ''}${ordinal(place)} of ${of}`;

/** @param {Placing} placing */
function prizeOf({ prize, by_deal: byDeal, bounty }) {
  const won = [prize && `${money(prize)}${byDeal ? ', by the deal' : ''}`, bounty && `${money(bounty)} in bounties`].filter(Boolean);
  return won.length > 0 ? `You win ${won.join(', and ')}.` : undefined;
}

/**
 * @param {Phone} view
 * @param {Placing} placing
 * @returns {Placard}
 */
function placed({ state, cards, clock, dropped }, placing) {
  if (state === 'finished')
    return [
      `You finished ${placeOf(placing)}`,
      prizeOf(placing),
      cards === 'dealt' ? 'Every hand’s cards are now open to all.' : 'Thank you for playing.',
    ];
  const heading = `You ${dropped ? 'have dropped out' : 'are out'}, ${placeOf(placing)}`;
  if (!clock.late_entry) return [heading, prizeOf(placing), 'Thank you for playing.'];
  return [heading, 'Late entry is still open, so that may change. Ask the director if you may play on.'];
}

/**
 * @param {Phone} view
 * @param {Table} table
 * @returns {Placard}
 */
function closed(view, table) {
  const fate = table.seats.find((seat) => seat.seat === view.spot?.seat)?.fate;
  if (fate === 'won') return ['You have won the final', 'The result stands once the director finishes.'];
  if (view.in_final) return ['The final is over', whatNext(view)];
  if (fate === 'through') return ['You are through', whatNext(view)];
  if (fate === 'out') return ['You are knocked out', 'Your place will show here when the round ends.'];
  const others = view.open_tables ? `Waiting for ${count(view.open_tables, 'other table')}.` : undefined;
  return ['Your table has finished', others, view.next_ends ? whatNext(view) : 'The director will say what comes next.'];
}

/**
 * @param {Phone} view
 * @returns {Placard}
 */
function placard(view) {
  const { table } = view;
  if (view.state === 'registering')
    return ['You are entered', 'Your seat will show here once the director starts.', 'Keep your screen from locking.'];
  if (view.state === 'cancelled') return ['Cancelled', 'The director has cancelled this tournament.'];
  if (view.disqualified) return ['You are disqualified', 'The standings say why. If you disagree, speak to the director.'];
  if (view.owed?.some((debt) => debt.back && debt.to === view.player))
    return [
      'You are owed coins',
      'Stay close. If they can be paid when the hand in play ends, you are back in, and your seat will show here.',
    ];
  if (view.placing) return placed(view, view.placing);
  if (view.dropped) return ['You have dropped out', view.actions.includes('late-entry') && 'Ask the director if you want to come back.'];
  if (view.bye) return ['You have a bye', view.bye_says, whatNext(view)];
  if (!table) return view.in_final ? ['The final is being played'] : ['No seat in this round', whatNext(view)];
  if (table.closed) return closed(view, table);
  if (view.cards === 'real') return ['Play with real cards', whoKeeps(view) ?? 'Any of you can keep the sheet.'];
  return [view.clock.break ? 'Break' : 'Between hands', table.plain_waiting ?? 'You will be dealt into the next one.'];
}

/** @param {Phone} view */
function ownCalls({ calls, state }) {
  return calls && h('details.own-calls', { open: state === 'finished' }, h('summary', 'Your calls tonight'), callRecord(calls));
}

/**
 * @param {Phone} view
 * @param {Game} game
 */
export function waiting(view, game) {
  const { table } = view;
  const [heading, ...sentences] = placard(view);
  const lines = sentences.map((sentence) => sentence && h('p', sentence));
  const playedOut = table?.check && !table.check.count; // so its check shows all that the table would
  return h(
    'main.waiting',
    { key: 'waiting', class: view.cards === 'real' && (table || view.checks) && 'real' },
    h('.placard', { role: 'status' }, h('h2', heading), lines, sheetControl(view)),
    checks(view, game),
    table && !playedOut && ownTable(view, table, game, isRecorded(view) ? table.layout : undefined),
    view.lines && !playedOut && results(view, game, view.lines),
    ownCalls(view),
  );
}
