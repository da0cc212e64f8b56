import { expect, test } from 'vitest';
import { playUntil } from '../../../../../../test/adventure/realms.ts';
import { inPlace } from '../../../../../../test/adventure/staging.ts';
import { seconds } from '../../../../../core/time.ts';
import { adventurer } from '../../players.ts';
import { allegiance } from '../../tribes/bot/tribes.ts';
import { CONTENT } from '../../whole.ts';

const WAYS = {
  quest: { plan: {}, deed: 'complete:earth-key' },
  fight: { plan: { fights: ['earth'] }, deed: 'beat:earth-chief' },
};
const RUNS = ['scout', 'knight', 'mage', 'hunter'].flatMap((name) => Object.keys(WAYS).map((way) => [name, way]));

test.each(RUNS)('a %s goes from the Green Gate through the Cave to the Earth key, by %s', (heroClass, way) => {
  const game = inPlace('jungle', { seed: `${heroClass} by ${way}`, class: heroClass });
  const bot = adventurer(allegiance(CONTENT, WAYS[way].plan));
  playUntil(game, () => game.held('earth-key'), { bot, limit: seconds(50 * 60) });
  expect(game.held('earth-key'), game.view().goal.text).toBe(1);
  expect(Object.keys(game.hero.deeds)).toEqual(expect.arrayContaining(['finish:cave', WAYS[way].deed]));
});
