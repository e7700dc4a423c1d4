// The leagues, one at a time.

import { sendOut } from '../director/exports.js';
import { act } from '../lib/act.js';
import { address } from '../lib/club.js';
import { button, h, link, primary } from '../lib/dom.js';
import { choice, field, form, words } from '../lib/form.js';
import { count, dotted, signed } from '../lib/words.js';
import { answered } from './answers.js';
import { eventList } from './events.js';
import { importResults } from './imports.js';
import { heading, invitation, lookBack, lookingBack, memberLink, nightLink } from './parts.js';
import { here, linkTo } from './place.js';
import { changeRule, createLeague } from './rule.js';
import { crowned, seasonTools } from './season.js';
import { leagueTable } from './table.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Grid, LeagueTable } from '../lib/types.d.ts'
 * @import { Office } from './sections.js'
 */

/** @param {Office} office */
export function leagues(office) {
  const names = [...office.view.leagues].reverse();
  if (names.length === 0) {
    const about = 'A league adds up a season of nights into one table. You can change how it is scored at any time.';
    return invitation(
      'No league yet',
      about,
      primary('New league…', () => createLeague(office)),
    );
  }
  const { league: name = names[0], as_of } = here();
  const season = answered(office, 'screen/league', { name, as_of }, (standings) => [
    about(office, standings),
    table(standings),
    !as_of && eventList(standings.league),
  ]);
  return [chooser(office, names, name), lookingBack(), season];
}

/**
 * @param {Office} office
 * @param {string[]} names
 * @param {string} open
 */
function chooser(office, names, open) {
  /** @param {string} league */
  const tab = (league) => linkTo(league, { section: 'leagues', league }, { class: 'button', 'aria-current': league === open });
  return h(
    '.tools.chooser',
    names.map(tab),
    button('New league…', () => createLeague(office)),
  );
}

/**
 * @param {Office} office
 * @param {LeagueTable} standings
 */
function about(office, standings) {
  const { name, rule, events, rehearsal, closed, of } = standings.league;
  const { as_of } = here();
  const changes = [
    button('Change the rule…', () => changeRule(office, name)),
    button('Bonus or penalty…', () => adjust(office, name)),
    standings.adjustments.length > 0 && button('Withdraw one…', () => withdraw(standings)),
    !of && button('Import results…', () => importResults(name)),
  ];
  return heading(
    [name, ' ', rehearsal && h('mark', 'rehearsal')],
    dotted(closed && crowned(standings.league), count(events.length, 'event'), `Points: ${rule}`),
    primary('Export…', () => sendOut([{ league: name, as_of }])),
    !as_of && !closed && changes,
    !as_of && seasonTools(standings.league),
    button('Look back…', () => lookBack('To the end of', 'date')),
    !as_of && link('The members’ page', address('/standings', { league: name }), { class: 'button' }),
  );
}

/** @param {LeagueTable} standings */
function table(standings) {
  const notes = standings.notes.map((note) => h('p.small', note));
  return h('section.box.controls', leagueTable(standings.table, { player: memberLink, night: nightLink }), notes);
}

/**
 * @param {Office} office
 * @param {string} name
 */
function adjust({ view }, name) {
  const members = view.members.map((member) => member.name);
  const fields = [
    choice('Member', 'who', [['', 'Choose…'], ...members], { required: true }),
    field('Points, with a minus for a penalty', 'by', { type: 'number', step: 0.01, required: true }),
    words('Reason, which everyone will see', 'reason'),
  ];

  /** @type {Parameters<typeof form>[3]} */
  function send({ who, by, reason }, after) {
    const number = Number(by);
    const done = () => `${who} is adjusted by ${signed(number)}.`;
    return act('league/adjust', { name, amounts: [{ who, number }], reason }, { what: `The adjustment for ${who}`, done, after });
  }
  form(`Bonus or penalty in ${name}`, () => fields, 'Give it', send);
}

/** @param {LeagueTable} standings */
function withdraw(standings) {
  const { name } = standings.league;
  /** @type {[number, string][]} */
  const made = standings.adjustments.map(({ number, player, by, reason }) => [number, `${number}: ${player} ${signed(by)}, ${reason}`]);
  const fields = [choice('Adjustment', 'withdraw', made), words('Reason', 'reason')];
  /** @type {(after: unknown, grids: Grid[]) => Content} */
  const draw = (_, [after]) => leagueTable(after);

  /** @type {Parameters<typeof form>[3]} */
  function send({ withdraw: number, reason }, after) {
    const options = { what: 'The withdrawal', review: { verb: 'Withdraw it', draw }, after };
    return act('league/adjust', { name, withdraw: Number(number), reason }, options);
  }
  form(`Withdraw an adjustment in ${name}`, () => fields, 'See what changes', send);
}
