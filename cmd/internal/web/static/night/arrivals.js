// Ticking people off as they arrive.

import { may } from '../director/rights.js';
import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { dotted } from '../lib/words.js';
import { item, menu } from '../parts/menu.js';
import { panel } from '../parts/panel.js';
import { paidOnArrival } from './cash.js';
import { memberNames, rowOf } from './desk.js';
import { enterTop, hasTop, readRoster } from './entering.js';
import { enter, teamField, teamToJoin } from './find.js';
import { playerButton } from './player.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Player } from '../lib/types.d.ts'
 * @import { Desk } from './desk.js'
 */

/** Anyone further down is found by typing. */
const MOST_LISTED = 500;

/** @param {Desk} desk */
export function arrivals(desk) {
  const { view, floor } = desk;
  const listed = view.members.filter(({ name, retired }) => !retired || rowOf(floor, name));
  const ticks = listed.slice(0, MOST_LISTED).map((member) => arrival(desk, member));
  const more = listed.length - MOST_LISTED;
  const roster = h('input.unseen.roster', { type: 'file', tabindex: -1, 'aria-label': 'A roster', onchange: readRoster });
  return panel(
    'Who is here',
    h('.tools', teamField(desk), several(desk), roster),
    listed.length === 0 && h('p', 'Type each name in the field above, and press Enter.'),
    h('ul.arrivals', ticks),
    more > 0 && h('p.small', `And ${more} more. Type part of a name above to find them.`),
  );
}

/**
 * arrival is a tick, which says that someone is here, beside their name, which opens them.
 * @type {(desk: Desk, member: Player) => Content}
 */
function arrival(desk, { name: player, guest }) {
  const entry = rowOf(desk.floor, player);
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault(); // the box changes only once the club agrees
    if (entry) act('tournament/drop', { tournament: desk.tournament, player }, { what: `Unticking ${player}` });
    else enter(desk, player);
  }
  const box = h('label.tick', h('input', { type: 'checkbox', checked: Boolean(entry), 'aria-label': `${player} is here`, onclick }));
  const remark = dotted(entry?.team, guest && 'guest', desk.view.tapped_in?.includes(player) && 'one tap');
  const who = h('.what', playerButton(desk, player), remark && h('small', ` ${remark}`));
  return h('li', { key: player, class: entry && 'here' }, box, who, entry && paidOnArrival(desk, player));
}

/**
 * several is the ways to bring in more than one person at once.
 * @param {Desk} desk
 */
function several(desk) {
  const { view, floor, tournament } = desk;
  const everyone = () => act('tournament/register', { tournament, all: true, team: teamToJoin(desk) }, { what: 'Entering everyone' });
  const chooseRoster = () => /** @type {HTMLElement} */ (document.querySelector('.roster')).click();
  const items = [
    memberNames(view).some((name) => !rowOf(floor, name)) && item('Tick everyone', everyone),
    hasTop(desk) && item('Enter the top of a season or a night…', () => enterTop(desk)),
    may(view, 'POST player/import') && item('Read a roster…', chooseRoster),
  ];
  return menu('Add several', [items], { class: 'compact' });
}
