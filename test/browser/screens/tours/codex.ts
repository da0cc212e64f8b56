import { codex as allEntries } from '../../../../src/apps/codex/codex.ts';
import { expect } from '../../page.ts';

const longest = (lengthOf) => allEntries().reduce((most, entry) => (lengthOf(entry) > lengthOf(most) ? entry : most));

/** A phone shows the shelves, the entries and a page one after another, and a desktop all at once. */
export async function codex({ page, hand, at, press }) {
  const row = (list, name) => page.getByRole('navigation', { name: list }).getByRole('button', { name }).first();
  const heading = page.getByRole('article').getByRole('heading').first();
  await page.goto('/');
  await press('Codex');
  await at('codex-shelves', 'Codex');
  await press(row('Shelves', 'Bosses'));
  await expect(row('Entries', 'Nomad')).toBeVisible();
  await at('codex-entries');

  const extremes = {
    name: longest(({ name }) => name.length),
    text: longest(({ text }) => text.length),
    sources: longest(({ sources }) => sources.length),
  };
  for (const [what, { name }] of Object.entries({ boss: { name: 'Serpent' }, ...extremes })) {
    await page.getByRole('textbox').fill(name);
    if (what === 'boss') await at('codex-search');
    await press(row('Entries', name));
    await expect(heading).toContainText(name);
    await at(`codex-page-${what}`);
    if (hand !== 'finger') continue;
    // An upright phone has room for the page alone, once it has been laid out for its own size again.
    await expect(page.getByRole('textbox')).toHaveCount(0);
    await press('Back');
  }
  await page.getByRole('textbox').fill('xyzzy');
  await at('codex-nothing');
}
