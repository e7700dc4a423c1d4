// Ticking people off at the door.

import { attempt, send } from './api.js';
import { choice, field, form, words } from './dialog.js';
import { button, h, toast } from './dom.js';
import { count } from './words.js';

let typed = '';

const plain = name => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

const base64 = file => new Promise((resolve, reject) => {
  const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result.split(',')[1] ?? ''), onerror: () => reject(reader.error) });
  reader.readAsDataURL(file);
});

export function arrivals({ view, night, tell, redraw }) {
  const entered = new Set(night.entrants);
  const members = view.members.filter(({ name, retired }) => (!retired || entered.has(name)) && plain(name).includes(plain(typed.trim())));
  const register = fields => attempt(async () => {
    await tell('tournament/register', fields);
    typed = '';
    redraw();
  });
  // The box changes only once the club agrees.
  const toggle = name => event => {
    event.preventDefault();
    entered.has(name) ? attempt(() => tell('tournament/drop', { player: name })) : register({ players: [name] });
  };
  // Enter never guesses: part of a member's name may be all of a guest's.
  const submit = event => {
    event.preventDefault();
    const exact = members.find(({ name }) => plain(name) === plain(typed.trim()));
    if (!typed.trim()) return;
    if (event.submitter?.name || members.length === 0) register({ players: [typed], new: true });
    else if (exact) register({ players: [exact.name] });
    else toast('Tick the member, or add this name as a guest.');
  };
  const roster = ({ target }) => attempt(async () => {
    const [file] = target.files;
    const { registered, notes_on_file: notes = [] } = await tell('tournament/register', { file: await base64(file) }).finally(() => (target.value = ''));
    toast([`Entered ${count(registered.length, 'player')}.`, ...notes].join(' '));
  });
  const sources = [...view.leagues, ...view.tournaments.map(({ name }) => name).filter(name => name !== night.name).reverse()];
  const top = () => form('Enter the best of a league or a tournament', () => [
    choice('From', 'from', sources), field('How many', 'top', { type: 'number', min: 1, required: true }), words('Except, one to a line', 'except', { required: false }),
  ], 'Enter', ({ from, top, except }) => tell('tournament/register', { from, top: Number(top), except: except.split('\n').map(name => name.trim()).filter(Boolean) }));
  return h('section.box',
    h('h2', `Arrivals: ${night.players}`),
    h('form.tools', { onsubmit: submit },
      h('input', { type: 'search', 'aria-label': 'Name', placeholder: 'Find a member, or type a guest’s name', value: typed, oninput: event => ((typed = event.target.value), redraw()) }),
      h('button', { hidden: true }),
      h('button', { name: 'guest', disabled: !typed.trim() }, 'Add as a guest'),
      button('Everyone', () => register({ all: true }), { disabled: view.members.length === 0 }),
      sources.length > 0 && button('The top of…', top),
      button('Mend a name…', () => mendMember(view.members), { disabled: view.members.length === 0 }),
      h('label.button', 'Read a roster…', h('input.unseen', { type: 'file', onchange: roster }))),
    h('.members', members.slice(0, 500).map(({ name }) =>
      h('label.tick', { key: name }, h('input', { type: 'checkbox', checked: entered.has(name), onclick: toggle(name) }), name))));
}

function mendMember(members) {
  form('Mend a name', ({ how }) => [
    choice('Member', 'player', members.filter(member => !member.retired).map(member => member.name)),
    choice('What to do', 'how', [['rename', 'Spell it differently'], ['retire', 'Take it off the list, and keep any results']]),
    how !== 'retire' && field('The right name', 'name', { required: true }),
  ], 'Save', ({ how, player, name }) => send(`player/${how}`, { player, name }));
}

// lateEntry enters someone after the start, or again.
export function lateEntry({ view, floor, tell }) {
  const playing = new Set(floor.standings.filter(row => !row.out && !row.dropped).map(row => row.player));
  const others = view.members.map(({ name }) => name).filter(name => !playing.has(name));
  form('Late entry or re-entry',
    ({ member }) => [choice('Who', 'member', [['', 'A guest'], ...others]), !member && field('Their name', 'guest', { required: true })],
    'Enter', ({ member, guest }) => tell('tournament/register', { players: [member || guest], new: !member }));
}
