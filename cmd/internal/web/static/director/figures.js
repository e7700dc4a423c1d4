// How a row of standings reads.

import { decimal, fixed, signed } from '../lib/words.js';

/** @import { Column } from '../lib/types.d.ts' */

/**
 * figureIn returns the number under a column, if the row has one.
 * @param {object} row
 * @param {Column} column
 */
export function figureIn(row, { key }) {
  const value = Reflect.get(row, key);
  return typeof value === 'number' ? value : undefined;
}

/**
 * @param {object} row
 * @param {Column} column
 */
export function written(row, column) {
  const value = figureIn(row, column);
  if (column.change) return signed(value ?? 0);
  if (value === undefined) return '';
  const decimals = column.decimals ?? 0;
  return decimals > 0 ? fixed(value, decimals) : decimal(value);
}
