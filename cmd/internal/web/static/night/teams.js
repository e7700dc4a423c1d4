// Putting players into teams, and how the teams stand.

import { act, newsOf } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { and, byName } from '../lib/words.js';
import { compact } from '../parts/button.js';
import { choice, field, form, tick } from '../parts/form.js';
import { panel } from '../parts/panel.js';
import { drawGrid } from '../parts/table.js';
import { allows, isRunning, isToCome, memberNames } from './desk.js';

/**
 * @import { Props } from '../lib/dom.js'
 * @import { Typed } from '../parts/form.js'
 * @import { Desk } from './desk.js'
 */

/** What a request calls no team. */
export const NONE = 'none';

/** @param {Desk} desk */
export const teamNames = ({ floor }) => (floor.teams ?? []).map(({ team }) => team).sort(byName);

/** @param {Desk} desk */
const teamsByPlayer = ({ floor }) => new Map(floor.standings.map(({ player, team }) => [player, team]));

/**
 * teamChoice asks which team someone who is entered now will play for, if there are any.
 * @param {Desk} desk
 * @param {string} label
 * @param {Props} [props]
 */
export function teamChoice(desk, label, props) {
  if (!desk.floor.teams) return null;
  const teams = teamNames(desk);
  /** @type {Parameters<typeof choice>[2]} */
  const choices = desk.night.remembers_teams ? [['', 'Their usual team'], ...teams, [NONE, 'No team']] : [['', 'No team'], ...teams];
  return choice(label, 'team', choices, props);
}

/**
 * candidates leaves out anyone whom a team would bring into a night that has begun, or back into it.
 * @param {Desk} desk
 */
function candidates({ view, floor, night }) {
  const entered = floor.standings.filter((row) => !(row.dropped && isRunning(night))).map((row) => row.player);
  return [...new Set([...entered, ...(isToCome(night) ? memberNames(view) : [])])].sort(byName);
}

/** @param {Desk} desk */
export function pickTeam(desk) {
  const teams = teamNames(desk);
  const teamOf = teamsByPlayer(desk);
  const names = candidates(desk);
  const ticks = names.map((name) => tick(h('div', name, teamOf.get(name) && h('small', ` ${teamOf.get(name)}`)), `in ${name}`));
  /** @param {Typed} typed */
  const fields = (typed) => [
    teams.length > 0 && choice('Team', 'team', [['', 'A new team'], ...teams, [NONE, 'No team']]),
    !typed.team && field('The team’s name', 'called', { required: true }),
    h('fieldset', h('legend', 'Who'), h('.ticks', ticks)),
    isToCome(desk.night) && h('p.small', 'Anyone who is not entered yet will be.'),
  ];
  form('Put players in a team', fields, 'Put them in', (typed, after) => {
    const players = names.filter((name) => typed[`in ${name}`]);
    const request = { tournament: desk.tournament, players, team: typed.team || typed.called };
    return act('tournament/register', request, { what: 'The team', done: newsOf, after });
  });
}

/** @param {Desk} desk */
export function teams(desk) {
  const { view, night } = desk;
  const places = view.grids?.teams;
  if (!places) return null;
  const change = allows(desk.floor, 'teams') && compact('Change teams…', () => pickTeam(desk), { class: 'quiet' });
  return panel('Teams', change, isToCome(night) ? lineUps(desk) : drawGrid({ ...places, title: 'Teams' }));
}

/** @param {Desk} desk */
function lineUps(desk) {
  return teamNames(desk).map((team) => {
    const players = desk.floor.standings.filter((row) => row.team === team).map((row) => row.player);
    return h('p', h('b', `${team} (${players.length}): `), and(players.sort(byName)));
  });
}
