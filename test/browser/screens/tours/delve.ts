import { inDelve, relics } from '../../../delve-staging.ts';
import { continueRun } from '../../adventure-page.ts';

export async function delve({ page, at, press, lookInto }) {
  await page.goto('/');
  await press('Delve');
  await at('delve-setup', 'New hero');
  await lookInto({ 'delve-history': 'History', relics: 'Relics' });
  const game = inDelve({ items: relics('moon', 'top') });
  await continueRun(page, game.run);
  await at('delve');
  await continueRun(page, game.slay([game.hero]).wait(60).run);
  await at('delve-end');
}
