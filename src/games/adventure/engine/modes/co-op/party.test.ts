import { expect, test } from 'vitest';
import { playOn } from '../../../../../../test/online/contests.ts';
import { party, veteran } from '../../../../../../test/online/parties.ts';
import { ahead, stepsBetween, toward } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { middleOf } from '../../bosses/arena.ts';
import { strike } from '../../combat/damage.ts';
import { held } from '../../items/ledger.ts';
import { steal } from '../../items/theft.ts';
import { nearestFreeTile } from '../../world/nearby.ts';

/** Sets a prop down, and returns a way for anyone to walk up and use it. */
function furnish(game, plan) {
  const [first] = game.seats;
  const stage = game.stageOf(first);
  const { x, y } = middleOf(stage.zone.rooms[0].box);
  const prop = { id: stage.nextId(), ...plan, x: x + 3, y: y + 1 };
  const old = stage.propAt(prop);
  if (old) stage.removeProp(old);
  stage.addProp(prop);
  const use = (seat) => {
    for (const each of game.seats) game.put(each, { x: x - 3, y: y + 2 });
    game.put(seat, ahead(prop, 'south'));
    seat.hero.facing = 'north';
    game.wait(10);
    return game.match.send(seat, { type: 'interact' });
  };
  return { use, seenBy: (seat) => game.view(seat).props.find(({ id }) => id === prop.id) };
}

test('a kill pays everyone near, each with loot that no other hero sees or takes', () => {
  const game = party('groups');
  const [ash, wren] = game.seats;
  const stage = game.stageOf(ash);
  game.slay(ash, game.hatchBy(ash, 'bear'));
  const dropsOf = ({ hero }) => stage.zone.drops.filter(({ owner }) => owner === hero.id).map(({ id }) => id);
  expect(wren.hero.earned).toBeGreaterThan(0);
  expect(wren.hero.deeds['slay:bear']).toBe(1);
  for (const seat of game.seats) expect(game.view(seat).drops.map(({ id }) => id)).toEqual(dropsOf(seat));

  game.put(wren, { x: ash.hero.x + 6, y: ash.hero.y - 4 });
  const owed = dropsOf(wren);
  for (const drop of stage.zone.drops.slice()) {
    game.put(ash, drop);
    game.wait(15);
  }
  expect(owed).not.toEqual([]);
  expect(dropsOf(wren)).toEqual(owed);
});

test('what is put down stays its owner’s, and a bot’s things never reach the ground', () => {
  const game = party('groups', ['member', 'member', 'bot']);
  const [ash, wren, bot] = game.seats;
  const stage = game.stageOf(ash);
  game.play(bot, { type: 'unequip', slot: 'weapon' });
  for (const seat of [ash, bot]) game.play(seat, { type: 'drop', index: 0 });
  game.fell(bot);
  game.put(wren, stage.zone.drops[0]);
  game.wait(seconds(1));
  game.match.leave(bot);
  expect([stage.zone.drops.map(({ stack }) => stack.item), held(wren.hero, 'apple')]).toEqual([['apple'], 3]);
  expect(game.match.characterOf(ash).parcels).toEqual([{ item: 'apple', count: 3 }]);
});

test.each([
  ['chest', { kind: 'chest', holds: 'treasure-room' }, 'loot:treasure-room'],
  ['ware', { kind: 'ware', holds: 'apple', price: 1 }, 'buy:ware'],
])('each character has a %s once, even after leaving and coming back', (_name, plan, deed) => {
  const game = party('groups');
  const [ash, wren] = game.seats;
  const { use, seenBy } = furnish(game, plan);
  expect([use(ash).ok, use(ash).ok]).toEqual([true, false]);
  expect([seenBy(ash).isOpen, seenBy(wren).isOpen, use(wren).ok]).toEqual([true, false, true]);
  game.match.leave(ash);
  const again = (game.seats[0] = game.enter(ash.key, { character: game.match.characterOf(ash) }));
  expect([use(again).ok, again.hero.deeds[deed], wren.hero.deeds[deed]]).toEqual([false, 1, 1]);
});

test('each hero picks one of a room’s rewards', () => {
  const game = party('groups');
  const [ash, wren] = game.seats;
  const iron = furnish(game, { kind: 'reward', holds: 'iron', count: 2 });
  expect([iron.use(ash).ok, iron.seenBy(ash).goods, iron.seenBy(wren).goods.item]).toEqual([true, undefined, 'iron']);
  const gold = furnish(game, { kind: 'reward', holds: 'gold' });
  expect([gold.use(ash).ok, gold.use(wren).ok]).toEqual([false, true]);
});

test('a friend who stays by a ghost revives it, with all that it had', () => {
  const game = party('groups');
  const [ash, wren] = game.seats;
  const full = ash.hero.health;
  game.put(wren, ahead(ash.hero, 'east', 5));
  game.fell(ash);
  const spot = { x: ash.hero.x, y: ash.hero.y };
  game.wait(seconds(3));
  expect([ash.hero.fate.isDown, game.view(wren).goal.target]).toEqual([true, spot]);
  expect(game.match.send(ash, { type: 'respawn' }).reason).toMatch(/give up in 1 s/);
  game.put(wren, ahead(spot, 'east'));
  game.wait(seconds(2));
  expect(ash.hero).toMatchObject({ ...spot, fate: undefined, health: full / 2, purse: { coin: 20 } });
});

test('a creature is tougher for a larger party, and as tough for a novice as for a veteran', () => {
  const shareTaken = (entrants) => {
    const game = party('groups', entrants);
    const [seat] = game.seats;
    const bear = game.hatchBy(seat, 'bear');
    const [full, { attack }] = [bear.health, game.view(seat).hero.stats];
    strike(game.stageOf(seat), bear, { kind: 'melee', cause: 'a test', attack, attacker: seat.hero });
    return 1 - bear.health / full;
  };
  const pair = shareTaken(['member', 'member']);
  expect(pair / shareTaken(Array(5).fill('member'))).toBeCloseTo(3 / 1.6, 1);
  const seasoned = shareTaken([{ character: veteran('knight', 9) }, 'member']);
  expect(seasoned / pair).toBeGreaterThan(0.7);
  expect(seasoned / pair).toBeLessThan(2);
});

test('a hero walks through a friend who stands in the way', () => {
  const game = party('groups');
  const [ash, wren] = game.seats;
  const { x, y } = wren.hero;
  game.wait(seconds(1));
  game.play(ash, { type: 'move', direction: toward(ash.hero, wren.hero) });
  expect(ash.hero).toMatchObject({ x, y });
});

test('nobody is shut out of a room, nobody slips out of one, and its fight outlasts whoever falls or leaves', () => {
  const game = party('groups', ['member', 'member', 'member']);
  const [ash, wren, moss] = game.seats;
  const stage = game.stageOf(ash);
  const room = stage.zone.rooms.find(({ kind }) => kind === 'main');
  stage.place(ash.hero, nearestFreeTile(stage, middleOf(room.box)));
  game.wait(2);
  const { shutAt } = room;
  expect(game.match.send(ash, { type: 'rejoin' }).reason).toMatch(/middle of this fight/);
  for (const seat of [wren, moss]) game.play(seat, { type: 'rejoin' });
  game.fell(ash);
  game.match.leave(moss);
  game.wait(2);
  expect([shutAt > 0, room.shutAt, game.view(wren).floor.here]).toEqual([true, shutAt, room.id]);
});

test('what a thief has taken is stored with its owner', () => {
  const game = party('groups');
  const [ash] = game.seats;
  const { weapon } = ash.hero.worn;
  steal(game.stageOf(ash), ash.hero, 'weapon');
  expect(game.match.characterOf(ash).parcels).toEqual([weapon]);
});

test('bots stay by a person who stands still, and revive one who falls', () => {
  const game = party('groups', ['member', 'bot', 'bot']);
  const [ash, ...bots] = game.seats;
  playOn(game.match, bots, { minutes: 0.2 });
  expect(Math.max(...bots.map(({ hero }) => stepsBetween(hero, ash.hero)))).toBeLessThanOrEqual(3);
  game.put(ash, ahead(ash.hero, 'west', 5));
  game.fell(ash);
  playOn(game.match, bots, { minutes: 0.1 });
  expect(ash.hero.fate).toBeUndefined();
});
