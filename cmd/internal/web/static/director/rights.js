// What the link that opened the page may do. The club says so, route by route, and no control asks after a role.

/**
 * @import { Actions, Desk as View, Questions } from '../lib/types.d.ts'
 * @typedef {`POST ${keyof Actions}` | `GET ${keyof Questions}`} Route
 */

/**
 * may reports whether this link may use a route at all. What a night allows now comes with the night.
 * @type {(view: View, route: Route) => boolean}
 */
export const may = ({ barred }, route) => !barred?.includes(route);

/**
 * mayLookBack reports whether this link may see standings as they were, which is to read the club's record.
 * @param {View} view
 */
export const mayLookBack = (view) => may(view, 'GET log/export');
