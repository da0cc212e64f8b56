import { expect, test } from 'vitest';
import { seconds } from '../../../../../core/time.ts';
import { afflict } from '../../../engine/combat/conditions.ts';
import { held } from '../../../engine/items/ledger.ts';
import { gathering } from '../../../testing/gathering.ts';

function standing(isIdle) {
  const { match, enter, wait } = gathering('city');
  const seat = enter('Ash', { class: 'mage' });
  const pass = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      if (!isIdle) match.send(seat, { type: 'close' });
      wait(1);
    }
  };
  pass(seconds(5) + 1);
  return { hero: seat.hero, stage: match.world.stageOf(seat.hero), pass };
}

test('an idle hero recovers, and sheds a condition, just as one whose player keeps giving commands', () => {
  const [idle, busy] = [true, false].map((isIdle) => {
    const { hero, stage, pass } = standing(isIdle);
    [hero.health, hero.mana] = [hero.health / 2, 0];
    afflict(stage, hero, 'burning');
    return Array.from({ length: seconds(20) }, () => (pass(1), [hero.health, hero.mana, hero.conditions.length]));
  });
  expect(idle).toEqual(busy);
  expect([idle[0][2], idle.at(-1)[2], idle.at(-1)[1] > 0]).toEqual([1, 0, true]);
});

test('what falls at the feet of an idle hero is picked up on the next whole second, and by a busy one at once', () => {
  const ticksTaken = (isIdle) => {
    const { hero, stage, pass } = standing(isIdle);
    const [start, wood] = [stage.tick, held(hero, 'wood')];
    stage.addDrop({ id: stage.nextId(), x: hero.x, y: hero.y, stack: { item: 'wood', count: 1 }, landsAt: 0 });
    while (held(hero, 'wood') === wood && stage.tick < start + 99) pass(1);
    return stage.tick - start;
  };
  expect([ticksTaken(true), ticksTaken(false)]).toEqual([29, 1]);
});
