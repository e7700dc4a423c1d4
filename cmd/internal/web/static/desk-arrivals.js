// Ticking people off at the door.

import { attempt } from './api.js';
import { choice, field, form } from './dialog.js';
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
  // Enter ticks off the one member who is left in the list, and otherwise adds the name as typed.
  const submit = event => {
    event.preventDefault();
    const known = !event.submitter?.name && members.length === 1;
    if (typed.trim()) register({ players: [known ? members[0].name : typed], new: !known });
  };
  const roster = ({ target }) => attempt(async () => {
    const [file] = target.files;
    const { registered, notes_on_file: notes = [] } = await tell('tournament/register', { file: await base64(file) }).finally(() => (target.value = ''));
    toast([`Entered ${count(registered.length, 'player')}.`, ...notes].join(' '));
  });
  return h('section.box',
    h('h2', `Arrivals: ${night.players}`),
    h('form.tools', { onsubmit: submit },
      h('input', { type: 'search', 'aria-label': 'Name', placeholder: 'Find a member, or type a guest’s name', value: typed, oninput: event => ((typed = event.target.value), redraw()) }),
      h('button', { hidden: true }),
      h('button', { name: 'guest', disabled: !typed.trim() }, 'Add as a guest'),
      button('Everyone', () => register({ all: true }), { disabled: view.members.length === 0 }),
      h('label.button', 'Read a roster…', h('input.unseen', { type: 'file', onchange: roster }))),
    h('.members', members.slice(0, 500).map(({ name }) =>
      h('label.tick', { key: name }, h('input', { type: 'checkbox', checked: entered.has(name), onclick: toggle(name) }), name))));
}

// lateEntry enters someone after the start, or again.
export function lateEntry({ view, floor, tell }) {
  const playing = new Set(floor.standings.filter(row => !row.out && !row.dropped).map(row => row.player));
  const others = view.members.map(({ name }) => name).filter(name => !playing.has(name));
  form('Late entry or re-entry',
    ({ member }) => [choice('Who', 'member', [['', 'A guest'], ...others]), !member && field('Their name', 'guest', { required: true })],
    'Enter', ({ member, guest }) => tell('tournament/register', { players: [member || guest], new: !member }));
}
