import { attempt, send } from './api.js';
import { confirm } from './dialog.js';
import { h, toast } from './dom.js';

// undo says what it would take back, and then takes back that and nothing else.
export const undo = tournament => attempt(async () => {
  const { undid, seq } = await send('tournament/undo', { tournament, dry_run: true });
  confirm('Undo', h('p', `This takes back ${undid}.`), 'Take it back', () => send('tournament/undo', { tournament, seq }).then(() => toast(`Took back ${undid}.`)));
});
