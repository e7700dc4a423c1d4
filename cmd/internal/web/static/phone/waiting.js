// Whenever the player has no cards to hold: before, between and after.

import { address } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { count, money, ordinal } from '../lib/words.js';
import { amendments } from '../parts/amendments.js';
import { button, link } from '../parts/button.js';
import { medal, panel } from '../parts/panel.js';
import { checks, scoreList } from './checks.js';
import { showOwnHands } from './frame.js';
import { seasonPanel } from './season.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game, Phone, Placing, Table } from '../lib/types.d.ts'
 * @typedef {(string | false | undefined)[]} Placard A heading, and the sentences under it.
 */

/** @param {Phone} view */
const whatNext = (view) => (view.next_ends ? 'Your place will show here once the director finishes.' : 'Your next seat will show here.');

/** @type {(view: Phone, table: Table) => Placard} */
export function tableFinished(view, table) {
  const fate = table.seats.find((seat) => seat.seat === view.spot?.seat)?.fate;
  if (fate === 'won') return ['You have won the final', 'The result stands once the director finishes.'];
  if (view.in_final) return ['The final is over', whatNext(view)];
  if (fate === 'through') return ['You are through', whatNext(view)];
  if (fate === 'out') return ['You are knocked out', 'Your place will show here when the round ends.'];
  const others = view.open_tables ? `Waiting for ${count(view.open_tables, 'other table')}.` : undefined;
  return ['Your table has finished', others, view.next_ends ? whatNext(view) : 'The director will say what comes next.'];
}

/** @param {Phone} view */
const isOwedAWayBack = ({ owed, player }) => Boolean(owed?.some((debt) => debt.back && debt.to === player));

/** @type {(view: Phone) => Placard} */
function placard(view) {
  const { table } = view;
  const awake = view.cards === 'dealt' && 'Keep your screen from locking.';
  if (view.state === 'registering') return ['You are entered', 'Your seat will show here once the director starts.', awake];
  if (view.state === 'cancelled') return ['Cancelled', 'The director has cancelled this night.'];
  if (view.disqualified) return ['You are disqualified', 'The standings say why. If you disagree, speak to the director.'];
  if (isOwedAWayBack(view)) {
    return [
      'You are owed coins',
      'Stay close. If they can be paid when the hand in play ends, you are back in, and your seat will show here.',
    ];
  }
  if (view.dropped) return ['You have dropped out', view.may_come_back && 'Ask the director if you want to come back.'];
  if (view.bye) return ['You have a bye', view.bye_says, whatNext(view)];
  if (!table) return view.in_final ? ['The final is being played'] : ['No seat in this round', whatNext(view)];
  if (table.closed) return tableFinished(view, table);
  return [view.clock.break ? 'Break' : 'Between hands', table.plain_waiting ?? 'You will be dealt into the next one.'];
}

/** @param {Placing} placing */
function prizeOf({ prize, by_deal: byDeal, bounty }) {
  const won = [prize && `${money(prize)}${byDeal ? ' by the deal' : ''}`, bounty && `${money(bounty)} in bounties`].filter(Boolean);
  return won.length > 0 && `You win ${won.join(', and ')}`;
}

/**
 * placed shows where the player has come.
 * @type {(view: Phone, placing: Placing) => Content}
 */
function placed({ state, clock, dropped, player }, placing) {
  const { place, of, shared } = placing;
  const at = `${shared ? 'joint ' : ''}${ordinal(place)} of ${of}`;
  const isFinal = state === 'finished' || !clock.late_entry;
  const won = state === 'finished' && place === 1;
  const stillOn = `You ${dropped ? 'have dropped out' : 'are out'}, ${at}`;
  const finished = won ? `You ${shared ? 'share the win' : 'won'}, ${player}` : `You finished ${at}`;
  return [
    isFinal && h('.award', { class: won && 'won' }, medal(place)),
    h('h2', state === 'finished' ? finished : stillOn),
    isFinal
      ? h('p.prize', prizeOf(placing) || (!won && 'Thank you for playing.'))
      : h('p', 'Late entry is still open, so that may change. Ask the director if you may play on.'),
  ];
}

/**
 * afterwards leads to what there is to look at, once play is over for the player.
 * @param {Phone} view
 */
function afterwards(view) {
  const { tournament, state, last_hand: played } = view;
  const standings = link(state === 'finished' ? 'Tonight’s results' : 'Standings', address('/standings', { tournament }), {
    class: 'button onward',
  });
  return [standings, played && button('Your hands', () => showOwnHands(view), { class: 'onward' })];
}

/** @type {(view: Phone, game: Game, nextNight: Content) => Content} */
export function waiting(view, game, nextNight) {
  const { table } = view;
  const placing = view.disqualified || view.state === 'cancelled' || isOwedAWayBack(view) ? undefined : view.placing;
  const [heading, ...sentences] = placard(view);
  const top = placing ? placed(view, placing) : [h('h2', heading), sentences.map((sentence) => sentence && h('p', sentence))];
  const scores = table && !placing && !table.check && panel(`Table ${table.table}`, null, scoreList(view, game, table));
  const below =
    (scores || view.season || view.checks || view.amendments.length > 0) &&
    h('.stack.sheets', amendments(view.amendments, view.player), checks(view, game), scores, seasonPanel(view));
  return [
    h('main.waiting', { key: 'waiting', tabindex: 0 }, h('.placard.on-felt.baize', { role: 'status' }, top), below),
    (placing || nextNight) && h('.dock', nextNight, placing && afterwards(view)),
  ];
}
