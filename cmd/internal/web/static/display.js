// The room display: no controls, and large enough to read from the back.

import { address, asked, left, screen } from './api.js';
import { h } from './dom.js';
import { and, brief, byName, capital, face, money, ordinal, points, signed, stage } from './words.js';

const PAGE_TIME = 8000;
const NEWS_TIME = 120000;

screen('screen/display', asked, render, { whenHidden: true });

// A browser makes no sound until the page has been clicked.
let audio;
for (const gesture of ['click', 'keydown']) addEventListener(gesture, () => (audio ??= new AudioContext()).resume());

function chime() {
  [660, 880, 1320].forEach((frequency, i) => {
    const at = audio.currentTime + 0.3 * i;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.4, at).exponentialRampToValueAtTime(0.001, at + 1.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 1.6);
  });
}

let step;

function render({ floor, site }) {
  if (!floor) return h('.display', h('.curtain', h('h1', 'Cardroom'), h('p', 'Tonight’s seating will show here.')));
  const { tournament: night, clock } = floor;
  const running = night.state === 'running';
  const freezeout = night.outline.continuous;
  const now = stage(night);
  if (audio && step && step !== now) chime();
  step = now;
  document.title = night.name;

  const time = clock.timed && running && face(clock.paused ? clock.ms_left ?? 0 : left(clock.ms_left));
  // A club of thirty fits on one page.
  const rows = freezeout && running ? 6 : Math.min(Math.max(Math.ceil(night.players / 2), 8), 15);
  const ranked = floor.standings.some(row => row.place > 1 && !row.out);
  // A pause is when the room looks for its seats: before a round, or after any move in a freezeout.
  const seating = freezeout || floor.tables.every(table => table.played === 0 && !table.closed);
  const across = night.entrants.some(name => name.length > 12) ? 3 : 4;
  return h('.display',
    h('header',
      h('div', h('h1', night.name, night.rehearsal && h('mark', 'rehearsal')), h('p', [night.title, night.league].filter(Boolean).join(' · '))),
      !(freezeout && running) && h('.stage', h('b', now), time && h('time', time))),
    running && (clock.paused || clock.break) ? curtain(floor, time, seating) : [
      freezeout && running && board(floor, time),
      h('main',
        night.state === 'registering' ? paged(`${night.players} entered`, [...night.entrants].sort(byName).map(name => h('li', h('b', name))), rows, 3)
          : floor.bracket ? [running ? seats(floor, rows, 1) : standings(floor, rows, 1), bracket(floor)]
          : !running ? standings(floor, rows, 2)
            : ranked ? [seats(floor, rows, 2), standings(floor, rows, 1)] : freezeout ? seats(floor, rows, across) : seats(floor, Math.min(rows, 10), 3)),
    ],
    footer(floor, site));
}

function curtain(floor, time, seating) {
  const { clock } = floor;
  return h('.curtain', { role: 'status', class: seating && clock.paused && 'seating' },
    h('h1', clock.paused ? 'Paused' : 'Break'), time && h('time', time),
    clock.next_stake && h('p', clock.break ? `Play goes on at a stake of ${clock.next_stake}` : `Level ${clock.level}, stake ${clock.stake}`),
    seating && clock.paused && h('main', seats(floor, 10, 3)));
}

const tile = (label, value) => value && h('.tile', h('span', label), h('b', value));

function board({ tournament: night, clock, average_stack: average }, time) {
  const until = (ms, level) => (ms ? `in ${face(left(ms))}` : `after level ${level}`);
  return h('section.board',
    h('.level', h('span', `Level ${clock.level}`, night.hand_for_hand && ' · hand for hand'), h('time', time || `${clock.level_hands} hands`)),
    h('.stake', h('span', 'Stake'), h('b', clock.stake)),
    h('.tiles',
      tile('Next stake', clock.next_stake), tile('Players left', `${night.active} of ${night.players}`), tile('Average stack', average),
      tile('Next break', clock.break_after && until(clock.ms_until_break, clock.break_after)),
      tile(clock.late_entry ? 'Late entry ends' : 'Late entry', clock.late_entry ? until(clock.ms_of_late_entry, night.late_until) : 'closed')));
}

function paged(title, items, rows, columns) {
  const pages = Math.max(Math.ceil(items.length / (rows * columns)), 1);
  const size = Math.ceil(items.length / pages);
  const at = Math.floor(Date.now() / PAGE_TIME) % pages;
  return h('section.panel', { style: `--rows: ${rows}; --columns: ${Math.max(Math.ceil(size / rows), Math.min(columns, 2))}` },
    h('h2', title, pages > 1 && h('span', `${at + 1} of ${pages}`)),
    h('ol', items.slice(at * size, (at + 1) * size)));
}

function seats(floor, rows, columns) {
  const everyone = [
    ...floor.tables.flatMap(({ table, seats }) => seats.filter(seat => !seat.left).map(seat => [seat.player, h('span.where', h('i', table), seat.seat)])),
    ...floor.byes.map(name => [name, h('span.where', 'bye')]),
  ].sort(([a], [b]) => byName(a, b));
  return paged('Table and seat', everyone.map(([name, where]) => h('li', where, h('b', name))), rows, columns);
}

function bracket({ bracket: rounds }) {
  const LINES = 18;
  const turn = Math.floor(Date.now() / PAGE_TIME);
  return h('section.bracket', { 'aria-label': 'The bracket' }, rounds.slice(-4).map(({ name, tables, byes }) => {
    const most = Math.max(...tables.map(({ seats }) => seats.length), 1);
    const groups = tables.map(({ table, seats }) => [table, seats, seats.some(seat => seat.score || (seat.fate && !seat.left))]);
    for (let i = 0; i < byes.length; i += most) groups.push(['bye', byes.slice(i, i + most).map(player => ({ player }))]);
    const pages = Math.ceil(groups.length / Math.floor(LINES / (most + 0.25)));
    const size = Math.ceil(groups.length / pages), at = turn % pages;
    return h('section.panel', h('h2', capital(name), pages > 1 && h('span', `${at + 1} of ${pages}`)),
      h('.matches', groups.slice(at * size, (at + 1) * size).map(([label, seats, scored]) => h('.match', h('i', label), h('div', seats.map(seat =>
        h('p', { class: seat.fate }, h('b', seat.player), h('span', { through: '✓ ', won: '✓ ', tied: 'tied ' }[seat.fate], scored && points(seat.score)))))))));
  }));
}

function standings({ standings: all, tournament: night }, rows, columns) {
  const [{ key }] = brief(night.outline);
  const stack = row => (night.state === 'finished' ? '' : row.out ? 'out' : row.coins ?? '');
  const figure = row => (night.outline.continuous ? stack(row) : night.outline.bracket ? '' : (key === 'score' ? signed : points)(row[key]));
  return paged(night.state === 'finished' ? 'Final standings' : 'Standings', all.map(row =>
    h('li', h('span.rank', !row.unranked && row.place), h('b', row.player), night.state === 'finished' && row.prize > 0 && h('em', `wins ${money(row.prize)}${row.by_deal ? ' by a deal' : ''}`), h('span', figure(row)))), rows, columns);
}

// News is timed from when this page first had it, since its clock may not be the club's.
const firstShown = new Map();
let loaded;

function latestNews(news) {
  for (const { seq } of news) if (!firstShown.has(seq)) firstShown.set(seq, loaded ? Date.now() : 0);
  loaded = true;
  const fresh = news.filter(({ seq }) => Date.now() - firstShown.get(seq) < NEWS_TIME).reverse();
  return fresh[Math.floor(Date.now() / (PAGE_TIME / 2)) % fresh.length]?.says;
}

function footer({ tournament: night, news }, site) {
  const open = night.open_tables;
  const playing = night.state === 'running' && !night.outline.continuous &&
    (open.length === 0 ? 'Every table has finished' : `Still playing: ${open.length > 12 ? `${open.length} tables` : `table${open.length > 1 ? 's' : ''} ${and(open)}`}`);
  const prizes = night.pool > 0 && ['registering', 'running'].includes(night.state) && `Prizes: ${night.prizes.slice(0, 5).map((prize, i) => `${ordinal(i + 1)} ${money(prize)}`).join(' · ')}`;
  const latest = latestNews(night.state === 'finished' ? [] : news);
  return h('footer',
    h('div', h('p', [playing, prizes, night.receipt && `Receipt ${night.receipt}`].filter(Boolean).join('   ·   ')),
      h('p', { role: 'status', class: latest ? 'news' : 'hint' }, latest ?? (!audio && night.state === 'running' && 'Click once to allow the chime.'))),
    h('p.hint', 'Seats and standings', h('br'), site.url.replace(/^https?:\/\//, '')),
    h('img', { src: address('/qr.svg', { url: site.url }), alt: `QR code for ${site.url}` }));
}
