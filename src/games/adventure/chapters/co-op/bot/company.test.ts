import { expect, test } from 'vitest';
import { playOn } from '../../../../../../test/online/contests.ts';
import { party, veteran } from '../../../../../../test/online/parties.ts';
import { DIRECTIONS, ahead, stepsBetween, toward } from '../../../../../core/grid.ts';
import { middleOf } from '../../../engine/bosses/arena.ts';
import { fightOf } from '../../../engine/bosses/fight.ts';
import { carryOn } from '../../../engine/modes/co-op/party.ts';
import { MOST_PARCELS } from '../../../engine/modes/parcels.ts';
import { noteDeed } from '../../../engine/quests/deeds.ts';
import { CAMPAIGN } from '../../casual/campaign.ts';
import { COUNTDOWN } from '../../casual/rules/levels.ts';
import { chapter as letters } from '../../letters/chapter.ts';
import { foesIn } from '../../rainbow/arena/crowd.ts';
import { GONG } from '../../rainbow/arena/programme.ts';
import { ENOUGH_WAVES } from '../../rainbow/arena/waves.ts';
import { COLOURS } from '../../rainbow/terrain.ts';

const LETTER_FIGHTS = letters.bosses.map(({ id }) => id);
const RAINBOW = CAMPAIGN.levels.findIndex(({ place }) => place === 'rainbow');

/** A person and some bots in the Arena, as the break after a wave begins. */
function atTheBreak(size, waves) {
  const game = party('casual', [{ character: veteran('knight', 8, RAINBOW) }, ...Array(size - 1).fill('bot')]);
  game.wait(COUNTDOWN.resume + 20);
  for (const colour of COLOURS) noteDeed(game.seats[0].hero, `light:${colour}`);
  game.wait(20);
  const stage = game.stageOf(game.seats[0]);
  const bout = stage.zone.bouts.find(({ boss }) => boss === 'arena');
  for (const seat of game.seats) game.put(seat, ahead(middleOf(bout.box), 'south', 3));
  game.wait(2);
  Object.assign(bout.memory, { wave: waves, cleared: waves - 1 });
  while (bout.memory.cleared < waves) {
    for (const foe of foesIn(fightOf(stage, bout))) stage.remove(foe);
    game.wait(1);
  }
  return { ...game, bout, gong: stage.zone.props.find(({ kind }) => kind === GONG) };
}

test.each([2, 3, 6])('in a party of %i, bots leave the gong to a person, and bow out after them', (size) => {
  const { match, seats, bout, gong, put, play } = atTheBreak(size, ENOUGH_WAVES);
  const [ash, ...bots] = seats;
  playOn(match, bots, { minutes: 0.05 });
  expect([bout.state, bots.filter(({ hero }) => hero.deeds[`talk:${GONG}`]).length]).toEqual(['fighting', 0]);
  const beside = DIRECTIONS.map((side) => ahead(gong, side));
  put(
    ash,
    beside.find((at) => match.world.stageOf(ash.hero).isFree(at, 'walks')),
  );
  play(ash, { type: 'move', direction: toward(ash.hero, gong) });
  play(ash, { type: 'choose', option: 'bow' });
  play(ash, { type: 'choose', option: 'confirm' });
  playOn(match, bots, { minutes: 0.2 });
  expect([bout.state, ash.hero.deeds['beat:arena']]).toEqual(['won', 1]);
});

test.each([2, 3, 6])('a party of %i that a bot leads ends the Arena in the first break that it can', (size) => {
  const { match, seats, bout } = atTheBreak(size, ENOUGH_WAVES);
  playOn(match, seats, { minutes: 0.25 });
  expect(bout.state).toBe('won');
});

test.each([
  ['makes room and goes on', 0, true],
  ['goes on when it may drop nothing more', MOST_PARCELS, false],
])('a leader with a full bag %s', (_what, parcels, makesRoom) => {
  const character = veteran('knight', 0);
  const stacks = (length) => Array.from({ length }, () => ({ item: 'ore', count: 99 }));
  character.past.bag = stacks(20);
  const { match, seats, view } = party('casual', [{ character: { ...character, parcels: stacks(parcels) } }, 'bot']);
  const { hero } = seats[0];
  const start = { x: hero.x, y: hero.y };
  playOn(match, seats, { minutes: 0.1 });
  expect(stepsBetween(start, hero)).toBeGreaterThan(5);
  expect(hero.bag.length < view(seats[0]).hero.stats.slots).toBe(makesRoom);
});

test('a bot revives its friend in a break of the Arena', () => {
  const { match, seats, fell } = atTheBreak(2, 1);
  fell(seats[0]);
  playOn(match, seats.slice(1), { minutes: 0.1 });
  expect(seats[0].hero.fate).toBeUndefined();
});

test.each(['arena', ...LETTER_FIGHTS])('a bot revives its friend in the fight with %s', (boss) => {
  const game = party('casual', [{ character: veteran('knight', 8) }, { kind: 'bot', character: veteran('knight', 8) }]);
  const [ash, bot] = game.seats;
  for (const seat of game.seats) carryOn(game.match, seat, `practice-${boss}`);
  const [bout] = game.stageOf(ash).zone.bouts;
  game.put(ash, ahead(middleOf(bout.box), 'south', 3));
  game.put(bot, ahead(ahead(middleOf(bout.box), 'south', 3), 'east', 5));
  game.wait(2);
  game.fell(ash);
  expect([bout.state, ash.hero.fate.isDown]).toEqual(['fighting', true]);
  playOn(game.match, [bot], { minutes: 0.3 });
  expect(bot.hero.deeds['revive:friend']).toBeGreaterThan(0);
});
