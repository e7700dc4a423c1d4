// A private link's code on the screen, for a club with no printer.

import { act, attempt } from '../lib/act.js';
import { address, ask } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { button } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';

/**
 * @import { Link } from '../lib/types.d.ts'
 * @import { Controls } from '../parts/dialog.js'
 * @import { Desk } from './desk.js'
 */

/**
 * linkCode is a link to scan, and to read.
 * @param {string} url
 */
export const linkCode = (url) => [h('img', { src: address('/qr.svg', { url }), alt: 'QR code' }), h('code', url)];

/**
 * @param {Desk} desk
 * @param {{player?: string, table?: number}} owner
 */
export function showLink({ view, tournament }, owner) {
  let url = '';

  /** @param {Link[]} links */
  function pick(links) {
    url = links.find(({ player, table }) => player === owner.player && table === owner.table)?.url ?? '';
  }

  /** @param {() => void} redraw */
  function replace(redraw) {
    /** @param {Link[]} links */
    function after(links) {
      pick(links);
      redraw();
    }
    const sure = {
      title: 'Replace the link',
      says: h('p', 'The old one stops working at once, on every device.'),
      verb: 'Replace',
      grave: true,
    };
    return act(
      'tournament/links',
      { tournament, ...owner },
      { what: 'Replacing the link', sure, done: () => 'This is the new link.', after },
    );
  }

  /** @param {Controls} controls */
  function code({ redraw }) {
    if (!url) return h('p', 'There is no such link now.');
    const replacing = button('Replace this link…', () => replace(redraw));
    const shut = !view.site.lan && h('p.notice', 'No phone can use this until you let phones in, at the foot of the navigation.');
    return h('.code', shut, linkCode(url), replacing);
  }

  return attempt(async () => {
    pick(await ask('tournament/links', { tournament }));
    dialog(owner.player ?? `Table ${owner.table}’s scorekeeper`, code);
  });
}
