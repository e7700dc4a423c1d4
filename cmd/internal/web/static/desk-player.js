// What the director does for one player.

import { address, ask, attempt } from './api.js';
import { choice, confirm, dialog, field, form, words } from './dialog.js';
import { button, h, toast } from './dom.js';
import { showHands } from './hands.js';
import { capital } from './words.js';

export function showPlayer(desk, player) {
  const { floor, night, tell } = desk;
  const row = floor.standings.find(r => r.player === player);
  const table = floor.tables.find(t => t.seats.some(seat => seat.player === player));
  const seat = table?.seats.find(s => s.player === player);
  const { outline } = night, running = night.state === 'running';
  const active = running && !row.out && !row.dropped;
  const told = (name, fields) => tell(name, fields).then(({ news }) => news?.length && toast(news.slice(0, 4).join(' · ')));
  const others = floor.tables.filter(t => t !== table && (!t.closed || t.seats.length < 2));

  const actions = {
    'Is back': seat?.away && (() => attempt(() => tell('room/back', { player }))),
    Out: active && outline.actions.includes('bust') && night.cards === 'real' && (() => confirm(`${player} is out`, h('p', `${player} has no coins left.`), 'Out', () => told('tournament/bust', { players: [player] }))),
    'Enter again': running && !active && outline.actions.includes('late-entry') && (() => attempt(() => told('tournament/register', { players: [player] }))),
    'Move…': active && others.length > 0 && (() => form(`Move ${player}`, () => choice('To', 'table', others.map(t => [t.table, `Table ${t.table}, with ${t.seats.length}`])),
      'Move', typed => told('tournament/move', { player, table: Number(typed.table), after_hand: true }))),
    'Swap…': active && others.length > 0 && (() => form(`Swap ${player}`, () => choice('With', 'other', others.flatMap(t => t.seats.map(s => [s.player, `${s.player}, table ${t.table}`]))),
      'Swap', ({ other }) => told('tournament/swap', { players: [player, other] }))),
    'Drop…': active && (() => confirm(`Drop ${player}`, h('p', 'They leave the tournament. With nothing recorded for them, they are a no-show.'), 'Drop', () => told('tournament/drop', { player }))),
    'Penalty or bonus…': () => form(`Adjust ${player}`, () => [field(`${capital(outline.unit)}s, with a minus for a penalty`, 'by', { type: 'number', step: 'any', required: true }), words('Reason', 'reason')],
      'Adjust', ({ by, reason }) => told('tournament/adjust', { amounts: [{ who: player, number: Number(by) }], reason })),
    'Wrong name…': () => form(`Give ${player}’s entry to someone else`, () => [field('The right player', 'right', { required: true }), words('Reason', 'reason')],
      'Replace', ({ right, reason }) => told('tournament/replace', { wrong: player, right, new: true, reason })),
    Hands: () => showHands(`${player}’s hands`, { tournament: night.name, player }),
    'Their link': () => showLink(desk, { player }),
  };
  dialog(player, ({ close }) => [
    h('p', seat ? `Table ${table.table}, seat ${seat.seat}` : 'No seat now.'),
    h('.tools', Object.entries(actions).map(([label, act]) => act && button(label, () => (close(), act())))),
  ]);
}

// showLink puts a player's or a table's code on the screen, for a club with no printer.
export const showLink = ({ night, tell }, owner) => attempt(async () => {
  const pick = links => links.find(link => link.player === owner.player && link.table === owner.table).url;
  let url = pick(await ask('tournament/links', { tournament: night.name }));
  dialog(owner.player ?? `Table ${owner.table}’s scorekeeper`, ({ redraw }) => h('.code',
    h('img', { src: address('/qr.svg', { url }), alt: 'QR code' }), h('code', url),
    button('Replace this link…', () => confirm('Replace the link', h('p', 'The old one stops working at once, on every device.'), 'Replace', async () => {
      url = pick(await tell('tournament/links', owner));
      redraw();
    }))));
});
