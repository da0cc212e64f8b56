import { expect, test } from 'vitest';
import { seconds } from '../../../../../core/time.ts';
import { Chart } from '../../../bot/chart.ts';
import { scenario } from '../../../testing/scenario.ts';
import { erode } from '../vanishing.ts';
import { treading } from './fading.ts';

test('the bot leaves fading ground that it lingers on, and may step onto it again later', () => {
  const game = scenario('@.', { key: { '.': { ground: 'grid' } }, ground: 'firm-grid', place: { advance: erode } });
  const tactic = treading();
  const advice = () => {
    const [{ content }, view] = [game.stage, game.wait().view()];
    const chart = new Chart(content, view.zone);
    chart.learn(view);
    return tactic.urgent({ content, view, chart });
  };
  game.walk('east');
  expect(advice()).toBeUndefined();
  game.wait(seconds(1));
  expect(advice()).toMatchObject({ path: [{ x: 0, y: 0 }] });
  game.walk('west');
  expect(advice()).toBeUndefined();
  game.until(({ stage }) => stage.groundAt({ x: 1, y: 0 }).id === 'grid', seconds(5)).walk('east');
  expect([game.hero.x, advice()]).toEqual([1, undefined]);
});
