// For a member who asks to be forgotten.

import { amend } from '../director/place.js';
import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { and, count } from '../lib/words.js';

/** @import { Anonymised } from '../lib/types.d.ts' */

/** @param {string} player */
export function anonymise(player) {
  return act(
    'player/anonymise',
    { player },
    {
      what: 'Anonymising a member',
      review: { verb: 'Anonymise them', draw: whatIsHidden },
      done: (hidden) => `They are now shown as ${hidden.player}.`,
      after: (hidden) => amend({ member: hidden.player }),
    },
  );
}

/** @param {Anonymised} hidden */
function whatIsHidden({ player, titles, hands }) {
  return [
    h('p', 'They will be ', h('b', player), ' in everything that Cardroom shows or sends out. No result or receipt changes.'),
    h('p', 'The same goes for the name of any night, season, team or cut', titles.length > 0 ? `, as in ${and(titles)}.` : '.'),
    h('p', 'Claims and reasons that name them will be withheld, even from you, so rule on any such dispute first.'),
    hands > 0 && h('p', `The evidence of ${count(hands, 'hand')} will be withheld too.`),
  ];
}

/** @param {string} player */
export function showAgain(player) {
  return act(
    'player/anonymise',
    { player, back: true },
    {
      what: `Showing the name of ${player}`,
      review: { verb: 'Show their name', draw: () => h('p', 'Their name will be shown everywhere again, with all that was withheld.') },
      done: (shown) => `${player} is ${shown.name} again.`,
      after: (shown) => amend({ member: shown.name }),
    },
  );
}
