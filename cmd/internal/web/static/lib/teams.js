// How a table of teams reads.

import { decimal } from './words.js';

/** @import { TeamStanding } from './types.d.ts' */

/**
 * teamFigure returns what a team is ranked by, and its heading.
 * @param {TeamStanding} team
 */
export const teamFigure = ({ points, score }) => ({ title: score === undefined ? 'Points' : 'Score', figure: decimal(score ?? points) });
