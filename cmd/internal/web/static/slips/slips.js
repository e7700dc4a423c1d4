// Slips to cut out: a private link's QR code for each player and scorekeeper.

import { address, ask, asked } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { screen } from '../lib/watch.js';
import { byName, dotted } from '../lib/words.js';
import { primary } from '../parts/button.js';
import { logo } from '../parts/logo.js';

/** @import { Identity, Link } from '../lib/types.d.ts' */

/** @type {Identity} */
const club = await ask('club/show').catch(() => ({})); // A slip works without it.

/** @param {Link} link */
const ownerOf = ({ player, table }) => player ?? `Table ${table}`;

/** @type {(a: Link, b: Link) => number} */
const playersFirst = (a, b) => Number(!a.player) - Number(!b.player) || byName(ownerOf(a), ownerOf(b));

/** @param {Link} link */
function slip(link) {
  const words = [
    (club.name || club.logo) && h('p.club', logo(club), club.name),
    h('h2', ownerOf(link)),
    h('p', dotted(asked.tournament, !link.player && 'scorekeeper')),
    h('p', 'Join the room’s Wi-Fi, and scan this. Keep it to yourself.'),
    h('p', 'Keep your screen from locking while you play.'),
    h('code', link.url),
  ];
  return h('.slip', h('img', { src: address('/qr.svg', { url: link.url }), alt: 'QR code' }), h('div', words));
}

/** @param {Link} link */
const isLocal = ({ url }) => new URL(url).hostname === '127.0.0.1';

const LOCAL = 'These codes will not work on a phone. Let phones in on the director’s page, and then open this page again.';

/** @param {Link[]} links */
function sheet(links) {
  const title = h('div', h('h1', document.title), h('p', 'Each is a private link. Hand it to its owner, face down.'));
  const printing = primary('Print', () => print());
  return [
    h('header.bar.on-felt', title, printing),
    links.some(isLocal) && h('p.notice', LOCAL),
    h('main.slips', { tabindex: 0 }, links.sort(playersFirst).map(slip)),
  ];
}

document.title = asked.tournament ? `Slips for ${asked.tournament}` : 'Slips';
screen('tournament/links', { tournament: asked.tournament }, sheet);
