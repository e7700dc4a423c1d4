// Ending the director's link, as when the club passes to someone else.

import { goTo, slowly } from '../director/laptop.js';
import { matter } from '../director/page.js';
import { attempt } from '../lib/act.js';
import { ask } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { and } from '../lib/words.js';
import { button } from '../parts/button.js';
import { agree } from '../parts/dialog.js';

export function handover() {
  const about = h('p', 'Whoever has this page’s address can run the club. Replace it when you take over, or if someone else has seen it.');
  return matter('A new director', about, button('Replace the director’s link…', replace));
}

function replace() {
  return attempt(async () => {
    const names = (await ask('helper/list')).map(({ name }) => name);
    const warning = () => [
      h('p', 'The old one stops working at once, on every device. A double click opens the new one.'),
      names.length > 0 && h('p.notice', `Each helper keeps their own link until you remove them: ${and(names)}.`),
    ];
    if (await agree('Replace the director’s link', warning, 'Replace', true)) goTo((await slowly('laptop/replace-desk')).desk);
  });
}
