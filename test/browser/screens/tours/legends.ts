import { continueRun } from '../../adventure-page.ts';
import { twin } from '../../legends-player.ts';
import { openGame } from '../../page.ts';

export async function legends({ page, at, press, lookInto }) {
  await page.goto('/');
  await press('Legends of Valor');
  await page.getByRole('button', { name: 'Middle lane' }).waitFor();
  await at('valor-setup');
  await lookInto({ roster: 'Middle lane', instructions: 'How to play' });
  await openGame(page, 'game=valor&seed=tour');
  await at('valor');
  await lookInto({ market: /^Shop/, teleport: /^Teleport/, statistics: /Stats/, 'legends-menu': /Menu/ });
  const { run, playUntil } = twin('party', { seed: 'tour' });
  for (const phase of ['travel', 'battle', 'spoils']) {
    await playUntil((view) => view.phase === phase);
    await continueRun(page, run);
    await at(`party-${phase}`);
  }
}
