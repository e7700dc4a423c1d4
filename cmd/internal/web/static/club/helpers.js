// Those who share the director's work, each by a link of their own.

import { answered } from '../director/answers.js';
import { letPhonesIn, maySwitchPhones, networkTrouble } from '../director/network.js';
import { matter } from '../director/page.js';
import { act, attempt } from '../lib/act.js';
import { ask } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { capital } from '../lib/words.js';
import { linkCode } from '../night/links.js';
import { button, compact } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';
import { field, form } from '../parts/form.js';
import { notice } from '../parts/notice.js';
import { row } from '../parts/panel.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { Content } from '../lib/dom.js'
 * @import { Desk as View, Helper } from '../lib/types.d.ts'
 */

/** What each role may do. The first is the usual one. */
const ROLES = {
  assistant: 'Runs tonight: the door, payments, results and the clock. Cannot rule, correct or change settings.',
  director: 'Runs the club as you do, with its rulings, settings and private claims.',
};

/** @param {Page} page */
export function helpers(page) {
  const about = h('p', 'Give someone a link of their own, to take the door or enter results. The record names them in all that they do.');
  /** @param {Helper[]} all */
  function list(all) {
    const rows = all.map(helperRow);
    return rows.length > 0 ? h('ul.rows.roomy', rows) : about;
  }
  const adding = button('Add a helper…', addHelper);
  return matter('Helpers', answered(page, 'helper/list', {}, list), adding);
}

/** @param {Helper} helper */
function helperRow({ name, role, url }) {
  const code = url && compact('Show the code…', () => showCode(name), { 'aria-label': `Show the code for ${name}` });
  const removal = compact('Remove…', () => remove(name), { class: 'quiet', 'aria-label': `Remove ${name}` });
  return row([h('b', name), ' ', h('span.small', capital(role))], h('.tools', code, removal));
}

/** @type {(role: [string, string], at: number) => Content} */
function roleOption([role, about], at) {
  const radio = h('input', { type: 'radio', name: 'role', value: role, checked: at === 0 });
  return h('label.option', radio, h('span', h('b', capital(role)), h('small', about)));
}

/** addHelper does not go on to show the code, since the laptop may face the room. */
function addHelper() {
  const roles = h('fieldset', h('legend', 'Their role'), Object.entries(ROLES).map(roleOption));
  /** @param {Helper} helper */
  const done = ({ name }) => `${name} has a link. Show the code when they are ready to scan it.`;
  form('Add a helper', [field('Their name', 'name', { required: true }), roles], 'Add', ({ name, role }, after) =>
    act('helper/add', { name, role }, { what: `Adding ${name}`, done, after }),
  );
}

/**
 * showCode asks for the link afresh, since its address changes when phones are let in.
 * @param {string} name
 */
function showCode(name) {
  return attempt(async () => {
    const [view, all] = await Promise.all([ask('screen/desk'), ask('helper/list')]);
    const url = all.find((helper) => helper.name === name)?.url;
    dialog(name, ({ close }) => {
      if (!url) return h('p', 'They are no longer a helper.');
      async function letIn() {
        if (!(await letPhonesIn())) return;
        close();
        showCode(name);
      }
      const caution = h('p.small', `Whoever has this can act as ${name} until you remove them, so keep it from the room.`);
      return h('.code', outOfReach(view, letIn), linkCode(url), caution);
    });
  });
}

/** @type {(view: View, letIn: () => unknown) => Content} */
function outOfReach(view, letIn) {
  if (view.site.lan) return null;
  const says = 'Only this laptop can reach the club now, so no phone can use this code.';
  return networkTrouble(view) ?? notice(says, maySwitchPhones(view) && compact('Let phones in', letIn));
}

/** @param {string} name */
function remove(name) {
  const says = h('p', 'Their link stops working at once, on every device. What they have entered stays, under their name.');
  const sure = { title: `Remove ${name}`, says, verb: 'Remove', grave: true };
  return act('helper/remove', { name }, { what: `Removing ${name}`, sure, done: () => `${name} is no longer a helper.` });
}
