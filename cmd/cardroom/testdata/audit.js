// Given whether only contrast is to be checked, this has axe audit the page, and lists what it finds that is serious or critical.
async (contrastAlone) => {
  // The rows of a long list are alike, and each costs as much to audit as the first.
  const exclude = [':is(ol, ul, tbody, .tables, .ticks, .slips, .names) > :nth-child(n + 9)'];
  const options = {
    resultTypes: ['violations'],
    preload: false,
    runOnly: contrastAlone ? ['color-contrast', 'link-in-text-block'] : undefined,
  };
  const { violations } = await axe.run({ exclude }, options);
  const theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes: [first] }) => `${id} in the ${theme}, at ${first.html.slice(0, 120)}: ${first.failureSummary}`);
};
