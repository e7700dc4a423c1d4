// One night's page, from its first arrival to the corrections after its end.

import { answered } from '../director/answers.js';
import { showExports } from '../director/exports.js';
import { backTo, heading, lookBack, lookingBack } from '../director/page.js';
import { go, here } from '../director/place.js';
import { may, mayLookBack } from '../director/rights.js';
import { address, root, route } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { undo } from '../lib/undo.js';
import { capital, count, dotted, whenOf } from '../lib/words.js';
import { amendments } from '../parts/amendments.js';
import { button, link } from '../parts/button.js';
import { graveItem, item, menu, tabItem } from '../parts/menu.js';
import { panel } from '../parts/panel.js';
import { drawGrid } from '../parts/table.js';
import { arrivals } from './arrivals.js';
import { letBotsPlay } from './bots.js';
import { allows, isOver, isRunning, isToCome, memberNames, unfinishedIn } from './desk.js';
import { disputeNight } from './disputes.js';
import { doorItem, knocks } from './door.js';
import { cancel, finish } from './ending.js';
import { findField, found } from './find.js';
import { hands } from './hands.js';
import { needs } from './needs.js';
import { noShows } from './noshows.js';
import { playerButton } from './player.js';
import { seeds } from './seeds.js';
import { changeSettings, createTournament } from './settings.js';
import { side, standingsLink } from './side.js';
import { stage, start } from './stage.js';
import { shownRound, tables } from './tables.js';
import { pickTeam } from './teams.js';
import { hasTimes, showSchedule } from './time.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { Content } from '../lib/dom.js'
 * @import { NightPlaces } from '../lib/types.d.ts'
 * @import { Group } from '../parts/menu.js'
 * @import { Desk } from './desk.js'
 */

/**
 * @param {Desk} desk
 * @param {Page} page
 */
export function nightPage(desk, page) {
  const { show, ...place } = here();
  if (show === 'hands') return [backTo(desk.tournament, { ...place, player: undefined, hands: undefined }), hands(page, desk)];
  const work = h('.stack', stage(desk, page), needs(desk), knocks(desk), body(desk, page));
  return [
    place.section && backTo('All nights', { section: 'nights' }),
    nightHeading(desk, page),
    found(desk),
    h('.night', work, side(desk)),
  ];
}

/** @type {(desk: Desk, page: Page) => Content} */
function body(desk, page) {
  const { night } = desk;
  if (isToCome(night)) return [arrivals(desk), seeds(desk)];
  if (isRunning(night) && !here().as_of) return tables(desk);
  const hasTables = isOver(night) && !night.outline.continuous && night.round > 0;
  return [outcome(desk, page), hasTables && tables(desk)];
}

/** @type {(desk: Desk, page: Page) => Content} */
function nightHeading(desk, page) {
  const { view, night, floor, tournament } = desk;
  const players =
    night.outline.continuous && isRunning(night) ? `${night.active} of ${night.players} left` : count(night.players, 'player');
  const newNight = may(view, 'POST tournament/create') && item('New night…', () => createTournament(view, page.games));
  return heading(
    [tournament, ' ', night.rehearsal && h('mark', 'rehearsal')],
    dotted(night.title, capital(night.format), night.league, !isRunning(night) && whenOf(night), !isToCome(night) && players),
    findField(desk),
    allows(floor, 'undo') && button('Undo', () => undo(tournament)),
    link('Show on the wall', wallOf(desk), { class: 'button' }),
    menu('More', [setUp(desk), lookAt(desk), [newNight], ...endings(desk)]),
  );
}

/**
 * wallOf is the wall's address. It names the night only if it must, so that a wall that is left up goes on to the next.
 * @param {Desk} desk
 */
function wallOf({ view, tournament }) {
  const unfinished = unfinishedIn(view);
  const isTheOnlyOne = unfinished.length === 1 && unfinished[0] === tournament && view.tonight === tournament;
  return address('/display', isTheOnlyOne ? {} : { tournament });
}

/**
 * setUp lists what changes how the night is played.
 * @param {Desk} desk
 * @returns {Group}
 */
function setUp(desk) {
  const { floor } = desk;
  return [
    allows(floor, 'change') && item('Settings…', () => changeSettings(desk)),
    allows(floor, 'start') && item('Start with the clock paused', () => start(desk, true)),
    allows(floor, 'teams') && memberNames(desk.view).length > 0 && item('Teams…', () => pickTeam(desk)),
    allows(floor, 'door') && doorItem(desk),
    allows(floor, 'autoplay') && item('Let bots play…', () => letBotsPlay(desk)),
    allows(floor, 'dispute') && item('Open a dispute…', () => disputeNight(desk)),
  ];
}

/**
 * lookAt lists what can be read, printed or sent out.
 * @param {Desk} desk
 * @returns {Group}
 */
function lookAt(desk) {
  const { view, night, tournament } = desk;
  const hasBegun = night.round > 0;
  return [
    hasTimes(desk) && item('Schedule…', () => showSchedule(desk)),
    hasBegun && item('Hands', () => go({ ...here(), show: 'hands' })),
    hasBegun && mayLookBack(view) && item('Look back…', () => lookBack('To this time', 'datetime-local')),
    hasBegun && item('Export the standings…', () => showExports(night, here().as_of)),
    hasBegun &&
      may(view, 'GET export/seating') &&
      tabItem('Print the seating and score sheets', route('export/seating', { tournament, round: shownRound(desk) })),
    night.state !== 'cancelled' && may(view, 'GET tournament/links') && tabItem('Print slips', address(`${root}/slips`, { tournament })),
  ];
}

/** @type {(desk: Desk) => Group[]} */
const endings = (desk) => [
  [allows(desk.floor, 'finish') && item('Finish now…', () => finish(desk))],
  [allows(desk.floor, 'cancel') && graveItem('Cancel the night…', () => cancel(desk))],
];

/**
 * outcome is the night's places with every figure, as they are or as they were.
 * @type {(desk: Desk, page: Page) => Content}
 */
function outcome(desk, page) {
  const { tournament, night } = desk;
  /** @param {NightPlaces} places */
  function draw({ players, teams: teamPlaces, notes }) {
    if (players.rows.length === 0) return h('p', 'Nobody has been entered.');
    const grid = drawGrid(players, { player: (name) => playerButton(desk, name) });
    return [teamPlaces && drawGrid({ ...teamPlaces, title: 'Teams' }), grid, notes.map((note) => h('p.small', note))];
  }
  const places = answered(page, 'screen/night', { tournament, as_of: here().as_of }, draw);
  const receipt = night.receipt && h('p.small', 'Receipt ', h('code', night.receipt));
  return [
    lookingBack(),
    panel('Standings', standingsLink(desk), !here().as_of && amendments(night.amendments), places, noShows(desk), receipt),
  ];
}
