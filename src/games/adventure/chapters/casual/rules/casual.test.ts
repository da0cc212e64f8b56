import { expect, test } from 'vitest';
import { party, veteran } from '../../../../../../test/online/parties.ts';
import { stepsBetween } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { held } from '../../../engine/items/ledger.ts';
import { whyBarred } from '../../../engine/props/uses.ts';
import { noteDeed } from '../../../engine/quests/deeds.ts';
import { CAMPAIGN } from '../campaign.ts';
import { CHECKPOINT, COUNTDOWN } from './levels.ts';

const { levels } = CAMPAIGN;

/** One hero does what ends the level, and the countdown is cut short. */
function finishLevel({ match, wait }, { hero }, ...deeds) {
  for (const deed of deeds) noteDeed(hero, deed);
  wait(20);
  const { at } = match.state.next;
  match.state.next.at = 0;
  wait(10);
  return at;
}

const TO_THE_CHIEF = ['talk:guard', 'choose:guard:fee', 'unlock:iron-key', 'talk:chief'];

test('the story is told for all, paid once to each, and taken away by none', () => {
  const game = party('casual', ['member', 'member', 'member']);
  const { match, enter, wait, view } = game;
  const [ash, wren, moss] = game.seats;
  const portal = game.stageOf(ash).zone.props.find(({ holds }) => holds === 'desert');
  expect(whyBarred(game.stageOf(ash), ash.hero, portal)).toMatch(/until the party/);

  // One gives up, far from any help, and is carried on all the same.
  game.put(moss, { x: ash.hero.x + 8, y: ash.hero.y });
  game.fell(moss);
  wait(seconds(4));
  game.play(moss, { type: 'respawn' });
  expect(held(moss.hero, 'coin')).toBe(0);

  const began = match.world.saga.tick;
  for (const deed of TO_THE_CHIEF) noteDeed(ash.hero, deed);
  wait(20);
  expect(view(wren).mode.countdown.text).toBe('On to the Barrow');
  expect(finishLevel(game, ash) - began - COUNTDOWN.level).toBeLessThanOrEqual(20);
  expect(game.seats.map(({ hero }) => [hero.zone, hero.earned, hero.purse.coin])).toEqual(
    Array(3).fill(['barrow', 30, 20]),
  );

  match.leave(wren);
  const stored = match.characterOf(wren);
  expect([stored.past.quests, stored.past.deeds['talk:chief'], stored.past.earned]).toEqual([[], undefined, 30]);
  const [again, late] = [enter(wren.key, { character: stored }), enter('Late')];
  wait(20);
  expect([again.hero.earned, late.hero.earned]).toEqual([30, 0]);
  expect([view(late).goal.text, stepsBetween(late.hero, ash.hero) <= 3]).toEqual([view(ash).goal.text, true]);

  finishLevel(game, ash, 'clear:barrow');
  finishLevel(game, ash, 'clear:barrow-2');
  const last = enter('Last');
  for (const seat of [ash, late, last])
    expect([view(seat).goal.text, held(seat.hero, 'barrow-seal')]).toEqual(['Bring the seal to the *Elder*', 1]);
  expect(held(match.characterOf(last).past, 'barrow-seal')).toBe(0);
});

test('a room goes on from its founder’s world, ends with a prize for each person, and tells no seed', () => {
  const founder = { character: veteran('knight', 9, levels.length - 1) };
  const game = party('casual', [founder, 'guest', 'bot'], 'the-secret-seed');
  const { match, wait, view } = game;
  const [ash, wren] = game.seats;
  wait(COUNTDOWN.resume + 20);
  expect([wren.hero.zone, wren.hero.earned, view(wren).goal.text]).toEqual([
    'void',
    0,
    'Turn the *Fire key* in its lock',
  ]);

  for (const key of ['fire', 'water', 'earth']) noteDeed(ash.hero, `turn:${key}`);
  for (const boss of ['fuse', 'watermark', 'plot', 'whole-alphabet']) noteDeed(ash.hero, `beat:${boss}`);
  wait(30);
  expect(view(wren).ending.pages).toHaveLength(5);
  expect(JSON.stringify(view(wren))).not.toContain('the-secret-seed');
  expect(match.whyNotJoin({ key: 'Late' })).toMatch(/finished/);
  finishLevel(game, ash);
  expect([match.phase, match.awards.map(({ key }) => key)]).toEqual(['over', [ash.key, wren.key]]);
  expect(match.characterOf(ash).past.deeds[CHECKPOINT]).toBe(0);
});

test('every deed that ends a level is shared, and a later room can go on from each world but the first', () => {
  expect(levels.flatMap(({ until }) => until).filter((deed) => !CAMPAIGN.shared.test(deed))).toEqual([]);
  const worlds = levels.filter(({ resumesWith }) => resumesWith).map(({ place }) => place);
  expect(worlds).toEqual(['desert', 'ocean', 'aether', 'jungle', 'rainbow', 'void']);
});
