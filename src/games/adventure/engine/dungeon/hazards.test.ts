import { expect, test } from 'vitest';
import { inDungeon } from '../../../../../test/adventure/dungeon-staging.ts';
import { samePoint } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { tilesIn } from '../bosses/arena.ts';

/** In a fight beside hazards, with creatures that keep still. */
function amongHazards(place) {
  const game = inDungeon(place);
  const { stage } = game;
  const { id } = stage.content.places.get(place).floor.theme.hazard;
  const isHazard = (at) => [stage.groundAt(at).id, stage.sceneryAt(at).id].includes(id);
  game.enter(stage.zone.rooms.find(({ kind, box }) => kind === 'main' && tilesIn(box).some(isHazard)));
  for (const foe of game.foes) foe.readyAt = 1e9;
  return game.until(() => game.view().warnings.length > 0);
}

test.each([
  ['barrow-2', []],
  ['volcano-2', ['burning']],
  ['cave-2', ['poisoned']],
])('a hazard of %s marks its tiles well ahead, and then hurts whoever is on them', (place, conditions) => {
  const game = amongHazards(place);
  const [{ tiles, ticksLeft }] = game.view().warnings;
  expect(ticksLeft).toBeGreaterThanOrEqual(seconds(0.7));
  const { health } = game.stand(tiles.find((at) => game.stage.isFree(at, 'walks'))).hero;
  expect(game.wait(ticksLeft - 1).hero.health).toBe(health);
  expect(game.wait().hero.health).toBeLessThan(health);
  expect(game.hero.conditions.map(({ id }) => id)).toEqual(conditions);
});

test('a beast that is lured onto spikes is hurt, and they stop when the room is clear', () => {
  const game = amongHazards('barrow-2');
  const [{ tiles, ticksLeft }] = game.view().warnings;
  const beast = game.foes.find(({ breed }) => breed !== 'bat');
  const { health } = beast;
  game.stage.place(
    beast,
    tiles.find((at) => !samePoint(at, game.hero)),
  );
  game.wait(ticksLeft);
  expect(beast.health).toBeLessThan(health);
  game.slay();
  for (let tick = 0; tick < seconds(3); tick++) expect(game.wait().view().warnings).toEqual([]);
});
