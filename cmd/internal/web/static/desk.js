// The director's desk. It shows no card, since the director may be playing.

import { address, asked, attempt, games, left, onRemedy, root, route, screen, send } from './api.js';
import { arrivals } from './desk-arrivals.js';
import { createTournament } from './desk-create.js';
import { rule } from './desk-mend.js';
import { cancel, change, finish, setClock, showExports } from './desk-night.js';
import { showPlayer } from './desk-player.js';
import { tables } from './desk-tables.js';
import { confirm } from './dialog.js';
import { button, h, link, primary } from './dom.js';
import { replayOf, short } from './hands.js';
import { offer } from './remedy.js';
import { undo } from './undo.js';
import { count, face, money, points, signed, stage, timeOf } from './words.js';

const rules = await games();
const redraw = screen('screen/desk', asked, render);

const open = tournament => location.assign(address(root, { tournament }));

function render(view) {
  const { floor } = view;
  const night = floor?.tournament;
  // Once there is a night, the desk stays with it, even when it finishes and another is open.
  if (night && !asked.tournament) {
    location.replace(address(root, { tournament: night.name }));
    return null;
  }
  // What each part of the desk is handed.
  const desk = { view, floor, night, game: rules[night?.game], redraw, tell: (name, fields, id) => send(name, { tournament: night.name, ...fields }, id) };
  onRemedy((...told) => offer(desk, ...told));
  const create = () => createTournament(view, rules, open);
  document.title = `Desk · ${night?.name ?? 'Cardroom'}`;
  return [
    h('header.bar',
      h('div', h('h1', night?.name ?? 'Cardroom', ' ', night?.rehearsal && h('mark', 'rehearsal')),
        h('p', night ? [night.title, `${night.cards} cards`, night.league].filter(Boolean).join(' · ') : 'The director’s desk')),
      h('nav.end',
        view.tournaments.length > 1 && h('select', { 'aria-label': 'Tournament', value: night?.name, onchange: event => open(event.target.value) },
          view.tournaments.slice().reverse().map(({ name }) => h('option', { value: name }, name))),
        button('New tournament', create),
        link('Room display', address('/display', { tournament: night?.name }), { class: 'button' }),
        h('a.button', { href: route('log/backup', { noted: true }), title: view.kept.last ? `The last was on ${view.kept.last.time.slice(0, 10)}` : 'There has been none yet' }, 'Back up'))),
    night ? h('main.desk', h('.work', controls(desk), troubles(desk), night.state === 'registering' ? arrivals(desk) : tables(desk)), side(desk))
      : h('main.placard', h('h2', 'Welcome'), h('p', 'Create tonight’s tournament, and tick people off as they arrive.'), primary('Create a tournament', create)),
  ];
}

function controls(desk) {
  const { night, floor: { clock }, tell } = desk;
  const tap = (name, fields) => () => attempt(() => tell(name, fields));
  const wind = (label, fields) => button(label, tap('tournament/clock', fields));
  const running = night.state === 'running', { outline } = night, freezeout = outline.actions.includes('levels');
  const last = outline.next_ends;
  const next = () => (last ? confirm('Finish', h('p', `This ends ${night.name}, and its places count.`), 'Finish', () => tell('tournament/next')) : tap('tournament/next')());
  return h('section.box.controls',
    h('.lead',
      h('div', h('h2', stage(night), running && clock.paused && (clock.idle ? ' · paused, since nothing has happened for hours' : ' · paused')),
        h('p', running && freezeout ? `Stake ${clock.stake}, then ${clock.next_stake} · ${night.active} of ${night.players} left`
          : [count(night.players, 'player'), running && `${count(night.open_tables.length, 'table')} open`, night.receipt && `receipt ${night.receipt}`].filter(Boolean).join(' · '))),
      running && clock.timed && h('time', face(clock.paused ? clock.ms_left ?? 0 : left(clock.ms_left))),
      night.state === 'registering' && [button('Start paused', tap('tournament/start', { paused: true }), { disabled: night.players < 2 }), primary('Start', tap('tournament/start'), { disabled: night.players < 2 })],
      running && outline.next && primary(outline.next, next, { disabled: night.open_tables.length > 0 }),
      night.state === 'finished' && primary('Export', () => showExports(night))),
    running && h('.tools',
      clock.paused ? primary('Resume', tap('tournament/clock', { paused: false })) : wind('Pause', { paused: true }),
      clock.timed && [wind('−1 min', { add: '-1m' }), wind('+1 min', { add: '1m' }), button('Set clock…', () => setClock(desk))],
      freezeout && [wind('Previous level', { steps: -1 }), wind('Next level', { steps: 1 }),
        outline.actions.includes('hand-for-hand') && button('Hand for hand', tap('tournament/hand-for-hand', { on: !night.hand_for_hand }), { 'aria-pressed': !!night.hand_for_hand })]),
    h('.tools',
      button('Undo…', () => undo(night.name)),
      night.state !== 'cancelled' && button('Settings…', () => change(desk)),
      link('Print slips', address(`${root}/slips`, { tournament: night.name }), { class: 'button' }),
      night.round > 0 && link('Print seating', route('export/seating', { tournament: night.name }), { class: 'button' }),
      running && [button('Export…', () => showExports(night)), button('Finish now…', () => finish(desk))],
      night.state !== 'cancelled' && button('Cancel…', () => cancel(desk))));
}

function troubles(desk) {
  const { view, floor, night, tell } = desk;
  const needsPhones = night.cards === 'dealt' && night.state === 'running';
  return h('.troubles', { role: 'status' },
    floor.disputes.filter(dispute => dispute.open).map(dispute =>
      h('.trouble', { key: dispute.id }, h('p', h('b', `⚑ ${dispute.by} disputes ${short(dispute.hand)}: `), dispute.claim),
        link('Replay', replayOf(dispute.hand, { at: dispute.at }), { class: 'button' }), primary('Rule…', () => rule(desk, dispute)))),
    view.calls?.map(({ player, claim, time }) =>
      h('.trouble', { key: player }, h('p', h('b', `⚑ ${player} called at ${timeOf(time)}: `), claim), button('Dealt with', () => attempt(() => tell('room/answer', { player }))))),
    !view.visited && !Object.values(view.tables).some(table => table.connected || table.scorekeeper) && ['registering', 'running'].includes(night.state) && h('details.notice', { open: needsPhones && !night.rehearsal },
      h('summary', 'No phone has connected yet'),
      view.site.lan
        ? [h('p', `Phones should open ${view.site.url}. If one has tried and failed:`),
          h('ul', h('li', 'This laptop’s firewall may be keeping them out. Allow Cardroom on private networks.'),
            h('li', 'Guest Wi-Fi often keeps devices apart. Put the laptop and the phones on a hotspot instead.'),
            h('li', 'With no internet, a phone may slip back to mobile data. Switch that off.'))]
        : h('p', 'Only this laptop can reach Cardroom. To let phones in, stop it and run ', h('code', 'cardroom serve --lan'), '.')));
}

function side(desk) {
  const { floor, night } = desk;
  const columns = night.outline.columns.filter(column => column.brief);
  const figure = (row, key) => row[key] != null && (desk.game.coins && key.endsWith('score') ? signed : points)(row[key]);
  const ruled = floor.disputes.filter(dispute => !dispute.open);
  return h('aside',
    night.state !== 'registering' && h('section.box',
      h('h2', 'Standings', link('Open', address('/standings', { tournament: night.name }))),
      h('table.figures',
        h('thead', h('tr', h('th', ''), h('th.who', 'Player'), columns.map(({ title }) => h('th', title)), night.pool > 0 && h('th', 'Prize'))),
        h('tbody', floor.standings.slice(0, 300).map(row => h('tr',
          h('td', !row.unranked && row.place), h('td.who', button(row.player, () => showPlayer(desk, row.player), { class: 'plain' }), row.dropped && h('small', ' dropped'), row.unranked && row.fate && h('small', ` ${row.fate}`)),
          columns.map(({ key }) => h('td', row.out ? 'out' : figure(row, key))),
          night.pool > 0 && h('td', row.prize > 0 && money(row.prize), row.by_deal && h('small', ' deal')))))),
      night.owed?.map(debt => h('p.small', debt.says))),
    ruled.length > 0 && h('section.box', h('h2', 'Rulings'), h('ul.rows', ruled.map(dispute =>
      h('li', link(dispute.rulings.at(-1).says, replayOf(dispute.hand)), button('Rule again…', () => rule(desk, dispute)))))),
    h('section.box', h('h2', 'News'),
      floor.news.length === 0 ? h('p.small', 'Moves between tables, and who is out, will be listed here.')
        : h('ul.news', floor.news.slice(0, 12).map(({ time, says }) => h('li', h('small', timeOf(time)), ` ${says}`)))));
}
