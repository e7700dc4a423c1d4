// The form for a new tournament.

import { send } from './api.js';
import { choice, field, form, tick } from './dialog.js';
import { h } from './dom.js';

const NEW_LEAGUE = '/new';

export const number = (label, name, usual, props) => field(label, name, { type: 'number', min: 0, placeholder: usual ?? '', ...props });

const NUMBERS = ['table_size', 'buy_in', 'fee'];
const TIMES = { shot_clock: 's', challenge_clock: 's' };
const LISTS = ['payout'];

const list = text => text.split(/[\s,]+/).filter(Boolean);
const READ = { number: Number, time: text => (isNaN(text) ? text : `${text.trim()}m`), levels: list, choice: String };

// planOf turns the settings that were filled in into a request. What is left blank keeps its default.
export function planOf(typed, settings) {
  const given = names => names.filter(name => typed[name]);
  return Object.fromEntries([
    ...given(['format', 'cards']).map(name => [name, typed[name]]),
    ...given(NUMBERS).map(name => [name, Number(typed[name])]),
    ...given(Object.keys(TIMES)).map(name => [name, typed[name] + TIMES[name]]),
    ...given(LISTS).map(name => [name, list(typed[name])]),
    ...settings.filter(({ key }) => typed[key]).map(({ key, type }) => [key, READ[type](typed[key])]),
  ]);
}

export function settingField({ key, label, type, choices, value }) {
  if (type === 'choice') return choice(label, key, [...choices].sort((a, b) => (b.value === value) - (a.value === value)).map(c => [c.value, c.label]));
  if (type === 'number') return number(label, key, value ?? 'none');
  return field(label, key, { placeholder: value ?? 'none', title: type === 'time' ? 'In minutes, or as 1h30m' : 'A break is written break:10m' });
}

export const prizeFields = (night = {}) => h('.pair', { key: 'prizes' },
  number('Buy-in', 'buy_in', night.buy_in ?? 'none', { step: 0.01 }), field('Payout, in percent', 'payout', { placeholder: night.payout?.join(',') ?? '100' }));

export function createTournament(view, games, opened) {
  const formatOf = (game, typed) => game.formats.find(({ name }) => name === typed.format) ?? game.formats[0];
  const fields = typed => {
    const game = games[typed.game] ?? Object.values(games)[0];
    const { defaults } = game;
    const format = formatOf(game, typed);
    return [
      field('Name', 'name', { required: true, placeholder: `week-${view.tournaments.length + 1}` }),
      view.tournaments.length > 0 && choice('Settings', 'like', [['', 'Choose them here'], ...view.tournaments.slice().reverse().map(({ name }) => [name, `As in ${name}`])]),
      !typed.like && h('.fields',
        h('.pair',
          choice('Game', 'game', Object.values(games).map(g => [g.name, g.title])),
          choice('Cards', 'cards', [['real', 'Real cards'], ['dealt', 'Dealt to phones']]),
          choice('League', 'league', [['', 'None'], ...view.leagues, [NEW_LEAGUE, 'A new one…']]),
          typed.league === NEW_LEAGUE && field('The league’s name', 'new_league', { required: true }),
          choice('Format', 'format', game.formats.map(f => [f.name, f.title]), { value: format.name }),
          number('Most at a table', 'table_size', defaults.table_size, { min: game.min_seats, max: game.max_seats }),
          typed.cards === 'dealt' && number('Seconds a move (0 for no limit)', 'shot_clock', 30)),
        h('.pair', { key: format.name }, format.settings.map(setting => settingField(setting.key === 'advance' ? { ...setting, value: 'half' } : setting))),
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
    const plan = like ? { like } : { game, league, variants: variants.length ? variants : ['none'], ...planOf(typed, formatOf(games[game], typed).settings) };
    opened((await send('tournament/create', { name, ...plan })).name);
  });
}
