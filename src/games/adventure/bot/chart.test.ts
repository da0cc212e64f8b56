import { expect, test } from 'vitest';
import { inPlace } from '../../../../test/adventure/staging.ts';
import { CONTENT } from '../chapters/whole.ts';
import { SIDE } from '../engine/hero/senses.ts';
import { Chart } from './chart.ts';

test('deep water that was charted on foot is worth a try with a boat, and the walls of the land are not', () => {
  const view = inPlace('ocean').view();
  const { around, hero, zone } = view;
  const chart = new Chart(CONTENT, zone);
  chart.learn({ ...view, hero: { ...hero, stats: { ...hero.stats, sails: 0 } } });
  const walls = Array.from(around.sight, (_, at) => ({
    x: around.x + (at % SIDE),
    y: around.y + Math.floor(at / SIDE),
  })).filter((at) => at.x >= 0 && at.x < zone.width && at.y >= 0 && at.y < zone.height && !chart.isOpen(at));
  const [deep, land] = ['deep', 'land'].map((footing) => walls.filter((at) => chart.groundAt(at).footing === footing));
  expect(Math.min(deep.length, land.length)).toBeGreaterThan(0);
  chart.forgetDepths();
  expect(deep.filter((at) => !chart.isOpen(at) && !chart.propAt(at))).toEqual([]);
  expect(land.filter((at) => chart.isOpen(at))).toEqual([]);
});
