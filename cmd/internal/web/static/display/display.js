// The room display: no controls, and large enough to read from the back.

import { chime } from '../lib/chime.js';
import { msLeft } from '../lib/clock.js';
import { asked, Trouble } from '../lib/club.js';
import { byID, h, redraw } from '../lib/dom.js';
import { deadEnd, watch } from '../lib/watch.js';
import { stageOf } from '../lib/words.js';
import { stayAwake } from './awake.js';
import { bracket, ending } from './bracket.js';
import { invitation, smallCode } from './code.js';
import { footer } from './footer.js';
import { board, call, curtain, header, stopped } from './heading.js';
import { entrants, seats, standings, teams } from './lists.js';
import { freshNews, isBrief, newsPanel } from './news.js';
import { fill, frames, PAGE_TIME } from './panels.js';

/**
 * @import { Floor, Wall, WallGrids } from '../lib/types.d.ts'
 * @import { Panel } from './panels.js'
 */

/** @type {Wall | Trouble | undefined} */
let latest;
let lastStage = '';
let untilTimeIsUp = 0;

function show() {
  clearTimeout(untilTimeIsUp);
  if (latest instanceof Trouble) redraw(byID('page'), deadEnd(latest));
  else if (latest?.floor) showFloor(latest.floor, latest);
  else if (latest)
    redraw(byID('page'), h('.display', h('.curtain.whole', h('h1', 'Cardroom'), h('p', 'Tonight’s seating will show here.'))));
}

/**
 * @param {Floor} floor
 * @param {Wall} view
 */
function showFloor(floor, { site: { url }, doors = [], grids }) {
  const { tournament: night, clock } = floor;
  const news = freshNews(floor);
  const brief = isBrief(news);
  const panels = brief ? panelsOf(floor, grids, 3) : [newsPanel(news), ...panelsOf(floor, grids, 2)];
  const arriving = night.state === 'registering' && doors.length > 0;
  document.title = night.name;
  redraw(
    byID('page'),
    h(
      '.display',
      header(floor),
      stopped(floor) ? curtain(floor, panels.length === 0) : board(floor),
      panels.length > 0 && frames(panels, arriving && invitation(url)),
      footer(floor, brief ? news : [], !arriving && smallCode(url, doors)),
    ),
  );
  fill(byID('page'), panels);

  chimeAt(call(floor) || stageOf(night.state, night.outline.stage));
  const left = msLeft(clock);
  if (left > 0 && left <= PAGE_TIME && !clock.paused) untilTimeIsUp = setTimeout(show, left);
}

/**
 * @param {Floor} floor
 * @param {WallGrids | undefined} grids once play has begun
 * @param {number} room for how many
 * @returns {Panel[]}
 */
function panelsOf(floor, grids, room) {
  const { tournament: night, clock } = floor;
  if (!grids) return [entrants(floor)];
  if (night.state !== 'running') return [...ending(floor, room), ...teams(grids.teams), { ...standings(floor, grids.players), share: 3 }];
  if (stopped(floor)) return clock.paused && findingSeats(floor) ? [seats(floor)] : [];
  if (floor.bracket) return bracket(floor, room);
  if (!grids.ranked) return [seats(floor)];
  if (floor.teams) return [seats(floor), standings(floor, grids.players), ...teams(grids.teams)].slice(0, room);
  return [{ ...seats(floor), share: 3 }, standings(floor, grids.players)];
}

/**
 * A pause is when the room looks for its seats: before a round, or after any move where tables play on.
 * @param {Floor} floor
 */
function findingSeats({ tournament, tables }) {
  return tournament.outline.continuous || tables.every((table) => table.played === 0 && !table.closed);
}

/** @param {Wall | Trouble} view */
function receive(view) {
  latest = view;
  show();
}

/**
 * chimeAt sounds if the night has moved on to another stage.
 * @param {string} stage
 */
function chimeAt(stage) {
  if (lastStage && lastStage !== stage) chime([660, 880, 1320]);
  lastStage = stage;
}

watch('screen/display', asked, receive, { whenHidden: true, lasting: true });
setInterval(show, PAGE_TIME);
addEventListener('resize', show);
addEventListener('click', show); // which allows the chime
stayAwake();
