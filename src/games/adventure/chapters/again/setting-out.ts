import { hashValue } from '../../../../core/hash.ts';
import { petOf } from '../../engine/companions/pet.ts';
import { arrive } from '../../engine/hero/travel.ts';
import { reassess, refill } from '../../engine/hero/vitals.ts';
import { pay } from '../../engine/items/ledger.ts';
import type { Meeting, Offer } from '../../engine/village/script.ts';

/** What opens the first journey's ways or belongs to its errands, and so must be won again. */
const LEFT_BEHIND = [
  ...['wood', 'iron', 'silver', 'gold', 'fire', 'water', 'earth'].map((kind) => `${kind}-key`),
  ...['barrow-seal', 'aether-seal', 'lost-letter', 'spare-f', 'drowned-o', 'driftwood', 'bottled-note', 'everice'],
  ...['sea-glass', 'magma-pickaxe', 'jade-axe', 'ice-skiff'],
];

/** Puts a new world in the old one's place. The hero keeps all but their deeds, their tribe and what the story gave. */
function setOut({ stage, hero }: Meeting): void {
  const { world, content } = stage;
  const { saga } = world;
  pay(
    stage,
    hero,
    LEFT_BEHIND.map((item) => ({ item, count: Infinity })),
    'second-journey',
  );
  const pet = petOf(stage, hero);
  if (pet) stage.remove(pet);
  stage.remove(hero);
  world.shelveEmptyZones();
  world.shelved.clear();
  Object.assign(saga, { seed: hashValue(saga.seed).slice(0, 8), journeys: (saga.journeys ?? 0) + 1, clock: 0 });
  Object.assign(hero, { deeds: {}, quests: [], conditions: [], found: content.spelling!.letters.ids.join('') });
  hero.tomb = hero.halos = hero.tribe = hero.nameGap = hero.sold = hero.scratch = hero.pet = undefined;
  // So it comes out where any newcomer does.
  hero.zone = content.firstPlace;
  const hills = world.open('hills');
  arrive(hills, hero);
  reassess(hills, hero);
  refill(hills, hero);
  hills.cue('portal', hero);
  hills.tell(
    hero,
    'The Void has taken the letters again, from everyone but you. And now the beasts can write.',
    'good',
  );
}

export function offerToSetOut({ hero }: Meeting): Offer {
  return {
    id: 'second-journey',
    label: 'Begin a second journey',
    detail: 'A new world, with all 26 letters, and foes that have learnt to write.',
    disabled: hero.tomb?.stacks.length ? 'Fetch what lies at your tombstone first.' : undefined,
    asks: 'This world is gone for good, with its quests, keys, crops and your tribe. You keep your level, gear, bag, coins, home chest and words.',
    then: null,
    act: setOut,
  };
}
