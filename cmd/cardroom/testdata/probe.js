// Lets every control of a page be tried on a club that stays as it is. An action is sent only as a dry run, and
// window.probe notes each route that was used, and whatever the link was refused.
() => {
  const probe = { pending: 0, used: [], refused: [] };
  window.probe = probe;
  const send = fetch;
  const HELD_BACK = { refusal: { code: 'conflict', plain_cause: 'The test held this back.' } };

  async function tried(address, options = {}) {
    const url = new URL(address, location);
    const isAction = options.method === 'POST';
    const isForReal = isAction && !url.searchParams.has('dry_run') && !JSON.parse(options.body).dry_run;
    if (isForReal) url.searchParams.set('dry_run', 'true');
    const response = await send(url, options);
    const text = await response.text();
    const route = `${isAction ? 'POST' : 'GET'} ${url.pathname.replace(/^.*\/api\//, '')}`;
    probe.used.push(route);
    // An action may be refused for what was typed into it, as it would be for a director.
    if (isAction ? response.status === 403 : !response.ok) probe.refused.push(`${route}: ${text.slice(0, 300)}`);
    if (isForReal && response.ok) return { ok: false, json: () => HELD_BACK };
    return { ok: response.ok, json: () => JSON.parse(text), text: () => text };
  }

  window.fetch = (...request) => {
    probe.pending++;
    return tried(...request).finally(() => setTimeout(() => probe.pending--));
  };
};
