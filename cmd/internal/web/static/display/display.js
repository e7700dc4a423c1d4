// The wall: no controls, and large enough to read from the back of the room.

import { chime } from '../lib/chime.js';
import { msLeft } from '../lib/clock.js';
import { asked, Trouble } from '../lib/club.js';
import { byID, h, redraw } from '../lib/dom.js';
import { deadEnd, watch } from '../lib/watch.js';
import { stageOf } from '../lib/words.js';
import { logo } from '../parts/logo.js';
import { stayAwake } from './awake.js';
import { bracket } from './bracket.js';
import { invitation, smallCode } from './code.js';
import { exhibit, fitWords } from './exhibit.js';
import { footer } from './footer.js';
import { board, call, curtain, header, isStopped } from './heading.js';
import { entrants, seats, standings, teams } from './lists.js';
import { freshNews, isBrief, newsPanel } from './news.js';
import { emptyPanels, fill, PAGE_TIME } from './panels.js';
import { alsoRans, podium } from './podium.js';
import { withSeason } from './season.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Exhibit, Floor, LiveSeason, Wall, WallGrids } from '../lib/types.d.ts'
 * @import { Panel } from './panels.js'
 */

const ASK_AGAIN_AFTER = 10 * 60_000;

/** @type {Wall | Trouble | undefined} */
let latest;
let lastStage = '';
let untilTimeIsUp = 0;

/** @param {...Content} content */
const paint = (...content) => redraw(byID('page'), h('main.display', content));

function show() {
  clearTimeout(untilTimeIsUp);
  if (latest instanceof Trouble) redraw(byID('page'), deadEnd(latest));
  else if (latest?.exhibit) showExhibit(latest.exhibit, latest.floor);
  else if (latest?.floor) showFloor(latest.floor, latest);
  else if (latest)
    paint(h('.curtain.whole', logo(latest.club), h('h1', latest.club?.name ?? 'Cardroom'), h('p', 'Tonight’s seating will show here.')));
}

/** @type {(shown: Exhibit, floor?: Floor) => void} */
function showExhibit(shown, floor) {
  paint(exhibit(shown, floor));
  fitWords();
}

/** @type {(floor: Floor, view: Wall) => void} */
function showFloor(floor, { club, site, doors = [], grids, season }) {
  const { tournament: night, clock } = floor;
  const news = freshNews(floor);
  const isShort = isBrief(news);
  const panels = isShort ? panelsOf(floor, grids, season, 3) : [newsPanel(news), ...panelsOf(floor, grids, season, 2)];
  // A code that no phone can follow would only send the room to the director.
  const url = site.lan ? site.url : undefined;
  const arriving = night.state === 'registering' && doors.length > 0;
  const beside = night.state === 'finished' ? podium(floor) : arriving && url && invitation(url);
  document.title = night.name;
  paint(
    header(floor, club),
    isStopped(floor) ? curtain(floor, panels.length === 0) : board(floor),
    (panels.length > 0 || beside) && emptyPanels(panels, beside),
    footer(floor, isShort ? news : [], !arriving && url && smallCode(url, doors)),
  );
  fill(byID('page'), panels);

  chimeAt(call(floor) || stageOf(night.state, night.outline.stage));
  const left = msLeft(clock);
  if (left > 0 && left <= PAGE_TIME && !clock.paused) untilTimeIsUp = setTimeout(show, left);
}

/**
 * @param {Floor} floor
 * @param {WallGrids | undefined} grids once play has begun
 * @param {LiveSeason | undefined} season
 * @param {number} room for how many. The seats give way before any standings do.
 * @returns {Panel[]}
 */
function panelsOf(floor, grids, season, room) {
  const { tournament: night, clock } = floor;
  if (!grids) return [entrants(floor)];
  if (night.state === 'finished') return [...alsoRans(floor, grids.players), ...teams(grids.teams)];
  if (night.state !== 'running') return [standings(grids.players)];
  if (isStopped(floor) && clock.paused && findingSeats(floor)) return [seats(floor)];
  return withSeason(inPlay(floor, grids, room), season, room);
}

/** @type {(floor: Floor, grids: WallGrids, room: number) => Panel[]} */
function inPlay(floor, grids, room) {
  if (floor.bracket) return bracket(floor, room);
  if (!grids.ranked) return [seats(floor)];
  return [{ ...seats(floor), share: floor.teams ? 2 : 3 }, standings(grids.players), ...teams(grids.teams)].slice(-room);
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

document.body.classList.add('on-felt', 'baize');
const follow = () => watch('screen/display', asked, receive, { whenHidden: true, lasting: true });
let stop = follow();

/** No event says that the day has changed, so a wall that is left up between nights asks again which is tonight's. */
function askAgain() {
  const isInPlay = !(latest instanceof Trouble) && latest?.floor?.tournament.state === 'running';
  if (asked.tournament || isInPlay) return;
  stop();
  stop = follow();
}

setInterval(askAgain, ASK_AGAIN_AFTER);
setInterval(show, PAGE_TIME);
addEventListener('resize', show);
addEventListener('click', show); // which allows the chime
stayAwake();
