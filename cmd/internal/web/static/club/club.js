// The club's own affairs: its name, its backups, its record, its helpers and its director.

import { download, saveElsewhere } from '../director/backups.js';
import { heading } from '../director/page.js';
import { may } from '../director/rights.js';
import { h } from '../lib/dom.js';
import { automatic, lastBackup } from './backups.js';
import { checks } from './checks.js';
import { handover } from './handover.js';
import { helpers } from './helpers.js';
import { identity } from './identity.js';

/** @import { Page } from '../director/sections.js' */

/** @param {Page} page */
export function club(page) {
  const { view } = page;
  return [
    heading('Club', 'Its name, its backups, and the proof of its record', download(true), saveElsewhere()),
    h(
      '.panels.matters',
      identity(view),
      lastBackup(view),
      automatic(view),
      checks(),
      helpers(page),
      may(view, 'POST laptop/replace-desk') && handover(),
    ),
  ];
}
