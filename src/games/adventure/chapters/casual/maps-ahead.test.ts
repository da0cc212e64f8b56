import { expect, test } from 'vitest';
import { nearestFreeTile } from '../../engine/world/nearby.ts';
import { gathering } from '../../testing/gathering.ts';

test('a world is made ahead for a portal in sight, but not while that portal is barred', () => {
  const { match, enter, wait } = gathering('casual');
  const { hero } = enter('Ash');
  match.begin();
  wait(1);
  const stage = match.world.stageOf(hero);
  const isWantedBeside = (place) => {
    stage.place(
      hero,
      nearestFreeTile(
        stage,
        stage.zone.props.find(({ holds }) => holds === place),
      ),
    );
    return [match.world.placesInReach().includes(place), match.unmade().includes(place)];
  };
  expect([isWantedBeside('mine'), isWantedBeside('void')]).toEqual([
    [true, true],
    [true, false],
  ]);
});
