import { expect, test } from 'vitest';
import { playOn } from '../../../../../../test/online/contests.ts';
import { party, veteran } from '../../../../../../test/online/parties.ts';
import { pack, unpack } from '../../../../../core/pack.ts';
import { seconds } from '../../../../../core/time.ts';
import { bestow } from '../../../engine/items/gear.ts';
import { held } from '../../../engine/items/ledger.ts';
import { claim, hasClaimed } from '../../../engine/modes/co-op/claims.ts';
import { viewOf } from '../../../engine/modes/match-view.ts';
import { WORLD_VERSION, changesTo, restoreWorld } from '../../../engine/modes/stored-world.ts';
import { noteDeed } from '../../../engine/quests/deeds.ts';
import { beginTalk } from '../../../engine/village/talk.ts';
import { gathering } from '../../../testing/gathering.ts';
import { CAMPAIGN } from '../campaign.ts';
import { CHECKPOINT, COUNTDOWN } from './levels.ts';

const { levels } = CAMPAIGN;
const copy = (value) => unpack(pack(value));
const kept = new WeakMap();

/** Stores a match as a crash would leave it, and restores it in a match of another seed. `back` seats a hero again. */
function restarted({ match }) {
  const chunks = { ...kept.get(match), ...changesTo(match.world) };
  const { shared, shares } = match.mode.lasting.remember(match);
  const game = gathering('casual', 'another seed');
  kept.set(game.match, chunks);
  restoreWorld(game.match.world, WORLD_VERSION, chunks);
  game.match.mode.lasting.recall(game.match, { shared: copy(shared), shares: new Map(copy([...shares])) });
  const back = (seat) => game.enter(seat.key, { class: seat.hero.class, character: copy(match.characterOf(seat)) });
  return { ...game, back };
}

function inTheBarrow(seed?) {
  const game = party('casual', [{ character: veteran('knight', 3) }, { character: veteran('knight', 3) }], seed);
  for (const deed of ['talk:guard', 'choose:guard:fee', 'unlock:iron-key', 'talk:chief'])
    noteDeed(game.seats[0].hero, deed);
  game.wait(COUNTDOWN.level + 30);
  return game;
}

test('an adventure keeps its seed, its level, its maps, and what each has had', () => {
  const game = inTheBarrow();
  const [ash, wren] = game.seats;
  const stage = game.stageOf(ash);
  const chest = { id: 12_345, kind: 'chest', x: 0, y: 0 };
  claim(stage, ash.hero, chest);
  bestow(stage, ash.hero, 'silver-key', 1, 'a test');
  stage.zone.landmarks.push({ id: 'our mark', x: 1, y: 1 });
  game.play(ash, { type: 'drop', index: 0 });

  const again = restarted(game);
  const first = again.back(wren);
  const { zone } = again.match.world.stageOf(first.hero);
  expect([
    again.match.world.saga.seed,
    zone.id,
    zone.landmarks.at(-1).id,
    zone.drops.filter(({ leftBy }) => leftBy),
  ]).toEqual(['party', 'barrow', 'our mark', []]);
  // The key was Ash's, and without it Wren alone would be stuck.
  expect([viewOf(again.match, first).goal.text, held(first.hero, 'silver-key')]).toEqual([
    game.view(wren).goal.text,
    1,
  ]);
  const second = again.back(ash);
  again.wait(seconds(10));
  const has = ({ hero }) => hasClaimed(again.match.world.stageOf(hero), hero, chest);
  expect([has(first), has(second), second.parcels.length, second.hero.earned, again.match.state.level]).toEqual([
    false,
    true,
    1,
    ash.hero.earned,
    1,
  ]);
});

test.each(['one', 'two'])(
  'a party that is stopped in each shut room and boss fight still clears the dungeon (%s)',
  (seed) => {
    let game = inTheBarrow(seed);
    let { seats } = game;
    const stops = new Set();
    for (let turns = 0; game.match.state.level < 3 && turns < 600; turns++) {
      playOn(game.match, seats, { minutes: 0.05 });
      const { zone } = game.match.world.stageOf(seats[0].hero);
      const fight =
        zone.bouts.find(({ state }) => state === 'fighting') ?? zone.rooms.find(({ shutAt }) => shutAt !== undefined);
      if (!fight || stops.has(`${zone.id} ${fight.id}`)) continue;
      stops.add(`${zone.id} ${fight.id}`);
      game = restarted(game);
      seats = seats.map(game.back);
    }
    expect([game.match.state.level, stops.size > 3]).toEqual([3, true]);
  },
);

test('a world is as dangerous after a break as before it', () => {
  const game = party('casual', [
    {
      character: veteran(
        'knight',
        4,
        levels.findIndex(({ place }) => place === 'jungle'),
      ),
    },
  ]);
  game.wait(COUNTDOWN.resume + 20);
  const again = restarted(game);
  const { zone } = again.match.world.stageOf(again.back(game.seats[0]).hero);
  expect([zone.id, zone.danger]).toEqual(['jungle', game.stageOf(game.seats[0]).zone.danger]);
});

test("the City's portal leads into each world that a hero has been in, even once the story is told", () => {
  const game = party('casual', [
    {
      character: veteran(
        'knight',
        4,
        levels.findIndex(({ place }) => place === 'ocean'),
      ),
    },
  ]);
  game.wait(COUNTDOWN.resume + 20);
  const character = game.match.characterOf(game.seats[0]);
  character.past.deeds[CHECKPOINT] = 0;
  const city = party('city', [{ character }]);
  const [seat] = city.seats;
  const stage = city.stageOf(seat);
  const portal = stage.zone.props.find(({ kind }) => kind === 'casual-portal');
  city.put(seat, portal);
  beginTalk(stage, seat.hero, portal);
  const { options } = city.view(seat).dialog;
  expect(options.map(({ label }) => label).slice(0, -1)).toEqual([
    'Step through',
    'Enter the Hills',
    'Enter the Desert',
    'Enter the Ocean',
  ]);
  city.play(seat, options[2].command);
  expect(seat.boundFor).toEqual({ mode: 'casual', world: 'desert' });
});
