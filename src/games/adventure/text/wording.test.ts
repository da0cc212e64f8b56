import { expect, test } from 'vitest';
import { inDelve, seedWhere } from '../../../../test/adventure/delve-staging.ts';
import { fight } from '../../../../test/adventure/fights.ts';
import { routeOf } from '../chapters/delve/route.ts';
import { CONTENT } from '../chapters/whole.ts';
import { strike } from '../engine/combat/damage.ts';
import { sourcesOf } from './codex-sources.ts';
import { narrate } from './narration.ts';

test('the first way to find experience is to defeat creatures', () => {
  expect(sourcesOf(CONTENT, 'xp')[0]).toBe('Defeat creatures');
});

test('a pet that is hit is not said to have seen its hero', () => {
  const game = fight('@...T', { worn: ['pet'] }).wait();
  const pet = game.creatures.find(({ owner }) => owner !== undefined);
  strike(game.stage, pet, { kind: 'melee', attacker: game.creature('post'), cause: 'a test', attack: 1 });
  expect(narrate(CONTENT, game.run.tick(0), game.view())).toEqual([]);
});

test('every bomb says that it opens cracked walls', () => {
  const bombs = ['bomb', 'fire-bomb', 'water-bomb', 'earth-bomb'].map((id) => CONTENT.items.get(id));
  expect(bombs.filter(({ text }) => !text.includes('cracked wall'))).toEqual([]);
});

test("a boss's own name takes no article in Delve's goal", () => {
  const seed = seedWhere((each) => routeOf(each)[1][0].boss === 'champion-drake');
  const game = inDelve({ seed, floor: 2 }).enter('boss');
  expect(game.view().goal.text).toBe('Beat *Cinderwing*');
});
