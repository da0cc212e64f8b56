import { describe, expect, test } from 'vitest';
import { CLASSES } from '../../../../../test/adventure/bouts.ts';
import { playForKey } from '../../../../../test/adventure/realms.ts';
import { CONTENT } from '../whole.ts';

const TRIBES = CONTENT.tribes.all.filter(({ realm }) => CONTENT.places.has(realm)).map(({ id }) => id);

/** Every choice that a class has, and the way to the key that it must end in. */
function choicesOf(id, heroClass) {
  const aloof = [
    ['quest', {}],
    ['fight', { fights: [id] }],
  ];
  if (CONTENT.classes.get(heroClass).joinsNoTribe) return aloof;
  const rivals = CONTENT.tribes.ids.filter((other) => other !== id).map((member) => ['fight', { member }]);
  return [...aloof, ...aloof.map(([way, plan]) => [way, { ...plan, tribe: id }]), ...rivals];
}

describe.each(TRIBES)('the %s key', (id) => {
  describe.each(CLASSES)('is got by a %s', (heroClass) => {
    test.each(choicesOf(id, heroClass))('by %s, with the plan %j', (expected, plan) => {
      const seed = `${heroClass} ${JSON.stringify(plan)}`;
      const { game, way } = playForKey(id, { seed, class: heroClass, ...plan });
      expect([way, game.held(`${id}-key`), game.hero.tribe]).toEqual([expected, 1, plan.member ?? plan.tribe]);
    });
  });
});
