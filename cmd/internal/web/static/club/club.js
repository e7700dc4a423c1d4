// The club's own affairs: its backups, its record and its director.

import { download, saveElsewhere } from '../director/backups.js';
import { heading } from '../director/page.js';
import { h } from '../lib/dom.js';
import { automatic, lastBackup } from './backups.js';
import { checks } from './checks.js';
import { handover } from './handover.js';

/** @import { Page } from '../director/sections.js' */

/** @param {Page} page */
export function club({ view }) {
  return [
    heading('Club', 'Its backups, and the proof of its record', download(true), saveElsewhere()),
    h('.panels.matters', lastBackup(view), automatic(view), checks(), handover()),
  ];
}
