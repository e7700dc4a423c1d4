// The form for a new tournament.

import { send } from './api.js';
import { choice, field, form, tick } from './dialog.js';
import { h } from './dom.js';

const NEW_LEAGUE = '/new';

export const number = (label, name, usual, props) => field(label, name, { type: 'number', min: 0, placeholder: usual ?? '', ...props });

const NUMBERS = ['table_size', 'rounds', 'hands', 'final', 'coins', 'late_until', 'entries', 'buy_in', 'fee'];
const TIMES = { round_time: 'm', level_time: 'm', shot_clock: 's', challenge_clock: 's' };
const LISTS = ['levels', 'payout'];

// planOf turns the settings that were filled in into a request. What is left blank keeps its default.
export function planOf(typed) {
  const given = names => names.filter(name => typed[name]);
  return Object.fromEntries([
    ...given(['format', 'cards', 'pairing']).map(name => [name, typed[name]]),
    ...given(NUMBERS).map(name => [name, Number(typed[name])]),
    ...given(Object.keys(TIMES)).map(name => [name, typed[name] + TIMES[name]]),
    ...given(LISTS).map(name => [name, typed[name].split(/[\s,]+/).filter(Boolean)]),
  ]);
}

export const prizeFields = (night = {}) => h('.pair', { key: 'prizes' },
  number('Buy-in', 'buy_in', night.buy_in ?? 'none', { step: 0.01 }), field('Payout, in percent', 'payout', { placeholder: night.payout?.join(',') ?? '100' }));

export function createTournament(view, games, opened) {
  const fields = typed => {
    const game = games[typed.game] ?? Object.values(games)[0];
    const { defaults } = game;
    const freezeout = game.coins > 0 && typed.format === 'freezeout';
    return [
      field('Name', 'name', { required: true, placeholder: `week-${view.tournaments.length + 1}` }),
      view.tournaments.length > 0 && choice('Settings', 'like', [['', 'Choose them here'], ...view.tournaments.slice().reverse().map(({ name }) => [name, `As in ${name}`])]),
      !typed.like && h('.fields',
        h('.pair',
          choice('Game', 'game', Object.values(games).map(g => [g.name, g.title])),
          choice('Cards', 'cards', [['real', 'Real cards'], ['dealt', 'Dealt to phones']]),
          choice('League', 'league', [['', 'None'], ...view.leagues, [NEW_LEAGUE, 'A new one…']]),
          typed.league === NEW_LEAGUE && field('The league’s name', 'new_league', { required: true }),
          game.coins > 0 && choice('Format', 'format', [['rounds', 'Rounds'], ['freezeout', 'Freezeout']]),
          number('Most at a table', 'table_size', defaults.table_size, { min: game.min_seats, max: game.max_seats }),
          typed.cards === 'dealt' && number('Seconds a move (0 for no limit)', 'shot_clock', 30)),
        freezeout
          ? h('.pair', { key: 'freezeout' }, number('Coins each', 'coins', game.coins), number('Minutes a level', 'level_time', 15),
            field('Stakes and breaks', 'levels', { placeholder: '1,2,3,5,8,12,20', title: 'A break is written break:10m' }), number('Entries each', 'entries', 1))
          : h('.pair', { key: 'rounds' }, number('Rounds', 'rounds', defaults.rounds), number('Hands a round', 'hands', defaults.hands),
            number('Minutes a round', 'round_time', 'no limit'), number('Players in a final', 'final', 'no final'),
            choice('Pairing', 'pairing', [['social', 'Social: meet everyone'], ['swiss', 'Swiss: by standings'], ['random', 'Random']])),
        h('.ticks', { key: game.name }, game.variants?.map(({ name, title }) => tick(title, `with ${name}`, defaults.variants?.includes(name)))),
        prizeFields()),
    ];
  };
  const founded = new Set();
  form('New tournament', fields, 'Create', async typed => {
    const { name, like, game } = typed;
    const league = typed.league === NEW_LEAGUE ? typed.new_league : typed.league;
    if (typed.league === NEW_LEAGUE && !founded.has(league)) founded.add((await send('league/create', { name: league }), league));
    const variants = Object.keys(typed).filter(key => key.startsWith('with ')).map(key => key.slice('with '.length));
    const plan = like ? { like } : { game, league, variants: variants.length ? variants : ['none'], ...planOf(typed) };
    opened((await send('tournament/create', { name, ...plan })).name);
  });
}
