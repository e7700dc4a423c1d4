// A table, drawn from the layout that any game gives.

import { card, withSuits } from './cards.js';
import { h } from './dom.js';
import { count, signed } from './words.js';

const known = name => name !== '?';

const cards = (names, size) => h('span.cards', names.map(name => card(name, size)));

function stack({ name, cards: names, lies }) {
  if (!names?.length || lies === 'heaped') return null;
  return h('span.stack', { class: lies, role: 'group', 'aria-label': name }, lies && h('small', name), cards(names));
}

const heap = ({ name, cards: names, lies }) =>
  lies === 'heaped' && names?.some(known) && h('details.heap', h('summary', `${name} ${names.length}`), cards(names));

const tally = ({ name, count: n }) => h('span.tally', h('b', n), ` ${n === 1 ? name.replace(/s$/, '') : name}`);

// felt draws the seats in the order of play. With a seat to see it from, that
// one comes last, so the row above it is the player on its right.
export function felt({ seats, layout = {}, toAct = [], from, showHands, scores, seconds = () => null }) {
  const own = seats.findIndex(seat => seat.seat === from) + 1;
  const rows = [...seats.slice(own), ...seats.slice(0, own)].map((seat, i) => {
    const place = layout.places?.find(p => p.seat === seat.seat);
    const held = place?.hand ?? [];
    const shown = showHands && held.some(known);
    const acts = toAct.includes(seat.seat);
    const facts = [
      place?.tallies?.map(tally) ?? (seat.coins !== undefined && tally({ name: 'coins', count: seat.coins })),
      scores && h('span.tally', 'score ', h('b', scores === 'signed' ? signed(seat.score) : seat.score)),
      held.length > 0 && !shown && h('span.tally', count(held.length, 'card')),
      place?.stacks.map(heap),
    ];
    return h('li.place', { key: seat.seat, class: [acts && 'acts', seat.seat === from && 'own'], style: `--turn: ${(i + 1) / seats.length}turn` },
      h('span.letter', { 'aria-label': `seat ${seat.seat}${acts ? ', to act' : ''}` }, seat.seat),
      h('.who',
        h('.name', h('b', seat.player), acts && h('span.turn', { 'aria-hidden': true }, '◀ ', seconds(seat.seat)), (seat.left || seat.away || seat.fate) && h('em', seat.left ? 'left' : seat.away ? 'away' : seat.fate)),
        h('.facts', facts)),
      h('.stacks', place?.note && h('em.note', place.note), place?.stacks.slice().reverse().map(stack)),
      shown && h('.held', h('small', 'holds'), cards(held)));
  });
  return h('section.felt', { 'aria-label': 'The table', class: seats.length > 5 && 'crowded' },
    h('.middle', layout.tallies?.map(({ name, count: n }) => n > 0 && h('span.chip', `${name} `, h('b', n))), layout.middle?.map(pile => heap(pile) || stack(pile))),
    h('ol.places', rows));
}

const ENTERED = { timeout: 'made for them', director: 'by the director' };

// story tells some of a hand's steps.
export const story = steps =>
  h('.story', { role: 'log' }, steps.map(step => [
    step.move > 0 && h('p', h('b', step.player), ` ${withSuits(step.did)}`, ENTERED[step.by] && ` (${ENTERED[step.by]})`),
    step.notes?.filter(note => !note.includes(' · ') && !/^(Dealt|After the)/.test(note)).map(note => h('p.why', withSuits(note))),
  ]));

export const notices = (texts = []) => h('.notices', { role: 'status' }, texts.map(text => h('p.notice', text)));
