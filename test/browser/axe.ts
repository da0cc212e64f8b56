import { AxeBuilder } from '@axe-core/playwright';
import { expect } from './page.ts';

/** Fails if axe-core finds a serious or critical fault on the page as it stands. */
export async function expectAccessible(page, screen = '') {
  // Legacy mode runs in the page itself, where the default opens a second page for every check.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ''}`));
  expect.soft(faults, screen).toEqual([]);
}
