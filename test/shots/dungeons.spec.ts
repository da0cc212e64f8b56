import { middleOf } from '../../src/games/adventure/engine/bosses/arena.ts';
import { nearestFreeTile } from '../../src/games/adventure/engine/world/nearby.ts';
import { inDungeon } from '../adventure/dungeon-staging.ts';
import { continueByKeys } from '../browser/adventure-page.ts';
import { holdTime } from '../browser/held-time.ts';
import { passTicks } from '../browser/lockstep.ts';
import { shoot, test } from '../browser/page.ts';

test.beforeEach(({ page }) => holdTime(page));

async function shootRoom(page, game, name) {
  await continueByKeys(page, game.run);
  await passTicks(page, 6);
  await shoot(page, `dungeon-${name}`);
}

/** In the room that is farthest from the start, with all before it cleared. */
function deepIn(place) {
  const game = inDungeon(place, { seed: 'postcard', items: { coin: 42 } });
  const { rooms } = game.stage.zone;
  const last = rooms[game.room('boss').doors[0].to];
  for (const room of rooms.filter(({ id, kind }) => id < last.id && kind === 'main')) game.enter(room).slay();
  return game.enter(last);
}

for (const place of ['barrow-2', 'volcano-2', 'glacier-2', 'cave-2']) {
  test(`a fight in ${place}`, async ({ page }) => {
    const game = deepIn(place);
    game.stand(nearestFreeTile(game.stage, middleOf(game.room().box))).wait(30);
    await shootRoom(
      page,
      game.until(() => game.view().warnings.length > 0),
      place,
    );
  });
}

test('rewards, the shop, the slot machine and a champion', async ({ page }) => {
  await shootRoom(page, inDungeon('barrow').enter('main').slay().face('reward'), 'rewards');
  await shootRoom(
    page,
    inDungeon('glacier', { items: { coin: 50 } })
      .enter('shop')
      .face('ware'),
    'shop',
  );
  await shootRoom(
    page,
    inDungeon('cave', { items: { coin: 50 } })
      .enter('gamble')
      .face('slot-machine'),
    'gamble',
  );
  const game = inDungeon('volcano').enter('boss');
  game.walk(game.hero.facing, 2).until(() => game.view().bout.threats.length > 0);
  await shootRoom(page, game, 'champion');
});
