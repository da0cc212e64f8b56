import { runAt } from '../../../cards-runs.ts';
import { continueRun } from '../../adventure-page.ts';

export async function cards({ page, at, press, lookInto }) {
  await page.goto('/');
  await press('Bard of Cards');
  await page.getByRole('button', { name: 'Songbook' }).waitFor();
  await at('cards-setup');
  await lookInto({ 'cards-all': 'All cards', 'cards-help': 'How to play', songbook: 'Songbook' });
  for (const phase of ['augment', 'upgrade', 'reward', 'won', 'fight']) {
    await continueRun(
      page,
      runAt((view) => view.phase === phase),
    );
    await at(`cards-${phase}`);
  }
  await lookInto({ 'cards-menu': 'Menu' });
}
