export async function shell({ page, at, press, key, lookInto }) {
  await page.goto('/');
  await at('title', 'Title');
  await lookInto({ saves: 'Saves' });
  await press('Codex');
  await at('codex', 'Codex');
  await key('Escape');
  await press('Settings');
  await at('settings', 'Settings');
  await lookInto({ controls: 'Controls' });
  await page.goto('/?game=chess');
  await at('message', 'Cannot start');
}
