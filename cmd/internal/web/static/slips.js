// Slips to cut out: a private link's QR code for each player and scorekeeper.

import { address, ask, asked, attempt } from './api.js';
import { draw, h, page, primary } from './dom.js';
import { byName } from './words.js';

attempt(async () => {
  const links = (await ask('tournament/links', asked)).sort((a, b) => !a.player - !b.player || byName(a.player ?? a.table, b.player ?? b.table));
  document.title = `Slips for ${asked.tournament}`;
  draw(page,
    h('header.bar', h('div', h('h1', document.title), h('p', 'Each is a private link. Hand it to its owner, face down.')), primary('Print', () => print())),
    h('main.slips', links.map(({ player, table, url }) =>
      h('.slip', h('img', { src: address('/qr.svg', { url }), alt: 'QR code' }),
        h('div', h('h2', player ?? `Table ${table}`), h('p', asked.tournament, !player && ' · scorekeeper'), h('p', 'Join the room’s Wi-Fi, and scan this. Keep it to yourself.'), h('code', url))))));
});
