// One night: its standings and its disputes.

import { amendments } from '../director/amend.js';
import { disputeNight } from '../director/complaint.js';
import { sendOut } from '../director/exports.js';
import { allows, deskOf } from '../director/night.js';
import { noShows } from '../director/noshows.js';
import { showReport } from '../director/report.js';
import { rule } from '../director/ruling.js';
import { dialog } from '../lib/dialog.js';
import { claimOf, raiser } from '../lib/disputes.js';
import { button, h, link, primary } from '../lib/dom.js';
import { choice } from '../lib/form.js';
import { drawGrid } from '../lib/grid.js';
import { replayOf } from '../lib/hands.js';
import { count, dotted, stageOf } from '../lib/words.js';
import { answered } from './answers.js';
import { hands } from './hands.js';
import { heading, lookBack, lookingBack, memberLink, sliding } from './parts.js';
import { here, linkTo } from './place.js';

/**
 * @import { Desk } from '../director/night.js'
 * @import { Dispute, FloorRow, NightPlaces } from '../lib/types.d.ts'
 * @import { Office } from './sections.js'
 */

/**
 * @param {Office} office
 * @param {string} tournament
 */
export function night(office, tournament) {
  const page = answered(office, 'screen/desk', { tournament }, (view) => {
    const { floor } = view;
    if (!floor) return null;
    const held = floor.tournament;
    /** @type {Desk} */
    const desk = { view, floor, night: held, tournament: held.name, game: office.games[held.game], redraw: office.redraw };
    const table = answered(office, 'screen/night', { tournament, as_of: here().as_of }, standings);
    const left = h('section.box.controls', h('h2', 'Standings'), lookingBack(), table, noShows(desk));
    return [about(desk), h('.boxes', left, h('.work', disputes(desk), hands(office, desk)))];
  });
  return [h('p', linkTo('‹ All nights', { section: 'nights' })), page];
}

/** @param {Desk} desk */
function about(desk) {
  const { name, rehearsal, date, title, players, league, state, receipt } = desk.night;
  const amendable = desk.floor.standings.some((row) => amendments(desk, row).length > 0);
  return heading(
    [name, ' ', rehearsal && h('mark', 'rehearsal')],
    dotted(stageOf(state), date, title, count(players, 'player'), league, receipt && `receipt ${receipt}`),
    primary('Export…', () => sendOut([{ tournament: name, as_of: here().as_of }])),
    state === 'finished' && button('Report…', () => showReport(name)),
    h('a.button', { href: deskOf(name) }, state === 'finished' ? 'Correct a result, at its desk' : 'Open its desk'),
    allows(desk.floor, 'dispute') && button('Hear a complaint…', () => disputeNight(desk)),
    amendable && button('Disqualify, or mend a place…', () => amend(desk)),
    button('Look back…', () => lookBack('To this time', 'datetime-local')),
  );
}

/**
 * amend asks whose place is to change, and how.
 * @param {Desk} desk
 */
function amend(desk) {
  const rows = desk.floor.standings;
  /** @type {FloorRow | undefined} */
  let chosen;
  dialog('Disqualify, or mend a place', ({ close, redraw }) => {
    /** @param {Event} event */
    function oninput(event) {
      chosen = rows.find((row) => row.player === /** @type {HTMLSelectElement} */ (event.target).value);
      redraw();
    }
    /** @param {{label: string, open: () => void}} amendment */
    const offer = ({ label, open }) =>
      button(label, () => {
        close();
        open();
      });
    const players = rows.map((row) => row.player);
    return [
      choice('Player', 'player', [['', 'Choose…'], ...players], { oninput }),
      chosen && h('.tools', amendments(desk, chosen).map(offer)),
    ];
  });
}

/** @param {NightPlaces} places */
function standings({ players, teams, notes }) {
  if (players.rows.length === 0) return h('p', 'Nobody has been entered.');
  return [teams && drawGrid(teams), sliding(players, { player: memberLink }), notes.map((note) => h('p.small', note))];
}

/** @param {Desk} desk */
function disputes(desk) {
  /** @param {Dispute} dispute */
  function item(dispute) {
    const { subject, hand, at, open, rulings } = dispute;
    const ruling = rulings.at(-1)?.says ?? 'Waiting for your ruling.';
    const what = hand ? link(subject, replayOf(hand, { at })) : subject;
    const said = h('div', h('p', h('b', `${raiser(dispute)} disputed `), what, `: ${claimOf(dispute)}`), h('small', ruling));
    const decide = () => rule(desk, dispute);
    return h('li', said, open ? primary('Rule…', decide) : button('Rule again…', decide));
  }
  const items = desk.floor.disputes.map(item);
  return items.length > 0 && h('section.box', h('h2', 'Disputes'), h('ul.hands', items));
}
