// Finished hands, and disputes about them.

import { address, ask, attempt, root, send } from './api.js';
import { dialog, field, form, words } from './dialog.js';
import { button, h, link } from './dom.js';
import { signed } from './words.js';

export const short = id => id.slice(id.lastIndexOf('/') + 1);

export const replayOf = (id, query) => address(`${root}/replay`, { id, ...query });

// dispute asks for a claim. The fields before it are for the director, who must say whose it is.
export function dispute(hand, ...before) {
  form(`Dispute ${short(hand)}`,
    () => [before, words('What happened?', 'claim', { maxlength: 1000 }), field('At which move, if you know', 'at', { type: 'number', min: 1 })],
    'Call the director', ({ by, claim, at }) => send('dispute/open', { hand, by, claim, at: at ? Number(at) : undefined }));
}

export const handList = (hands, onDispute) =>
  hands.length === 0 ? h('p', 'No hand has been recorded to its end yet.') : h('ul.hands', hands.slice().reverse().map(hand =>
    h('li',
      h('div', link(`Round ${hand.round}, table ${hand.table}, hand ${hand.id.match(/\d+$/)[0]}`, replayOf(hand.id)), h('code', hand.receipt),
        h('small', Object.keys(hand.players).map(seat => `${hand.players[seat]} ${signed(hand.score[seat])}`).join(' · '))),
      onDispute && button('Dispute', () => onDispute(hand)))));

export const showHands = (title, query, onDispute, wanted = () => true) =>
  attempt(async () => {
    const hands = (await ask('hand/list', query)).filter(wanted);
    dialog(title, ({ close }) => handList(hands, onDispute && (hand => (close(), onDispute(hand)))));
  });
