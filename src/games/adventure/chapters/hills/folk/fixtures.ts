// The words of things that are not people.
import { stepsBetween } from '../../../../../core/grid.ts';
import { hatch } from '../../../engine/creatures/life.ts';
import { refill } from '../../../engine/hero/vitals.ts';
import { present } from '../../../engine/items/gear.ts';
import { counted, nameOf } from '../../../engine/items/item.ts';
import { give, roomFor, takeAt } from '../../../engine/items/ledger.ts';
import { timesDone } from '../../../engine/quests/deeds.ts';
import { saying, type Meeting, type Offer, type Script } from '../../../engine/village/script.ts';
import { DAY_TICKS, DUSK_AT } from '../../../engine/world/daylight.ts';
import { nearestTile } from '../../../engine/world/nearby.ts';

const STASH_SLOTS = 60;

const homeChest: Script = {
  id: 'home-chest',
  title: 'Your chest',
  page({ stage, hero }, topic) {
    const label = (verb: string, stack: (typeof hero.bag)[number]): string =>
      `${verb} ${counted(nameOf(stage.content, stack), stack.count)}`;
    if (topic === 'store') {
      const offers = hero.bag.map((stack, index): Offer => ({
        id: `store-${index}-${stack.item}`,
        label: label('Store', stack),
        shows: stack.item,
        disabled: hero.stash.length >= STASH_SLOTS ? 'The chest is full.' : undefined,
        spent: 'Stored.',
        act: () => void hero.stash.push(takeAt(stage, hero, index)),
      }));
      return {
        lines: ['What you store here is safe, even if you fall.'],
        offers: [{ id: 'back', label: 'Take things out', then: 'take' }, ...offers],
      };
    }
    const offers = hero.stash.map((stack, index): Offer => ({
      id: `take-${index}-${stack.item}`,
      label: label('Take', stack),
      shows: stack.item,
      disabled: roomFor(stage, hero, stack.item) < stack.count ? 'Your bag is full.' : undefined,
      spent: 'Taken.',
      act: () => give(stage, hero, hero.stash.splice(index, 1)[0]!),
    }));
    return {
      lines: [`${hero.stash.length} of ${STASH_SLOTS} places are taken.`],
      offers: [{ id: 'store', label: 'Put things in', then: 'store' }, ...offers],
    };
  },
};

function sleepUntil(id: string, label: string, time: number): Offer {
  const act = ({ stage, hero }: Meeting): void => {
    const { saga } = stage.world;
    saga.clock += (time - (saga.clock % DAY_TICKS) + DAY_TICKS) % DAY_TICKS;
    refill(stage, hero);
    stage.cue('halo', hero);
  };
  return { id, label, act, then: null };
}

const bed: Script = {
  id: 'bed',
  title: 'Your bed',
  page: () => ({
    lines: ['It is lumpy, and it is yours.'],
    offers: [sleepUntil('morning', 'Sleep until morning', 0), sleepUntil('dusk', 'Sleep until dusk', DUSK_AT)],
  }),
};

function ambush({ stage, hero }: Meeting): void {
  for (const breed of ['fly', 'fly']) {
    const at = nearestTile(stage, hero, (tile) => stepsBetween(tile, hero) >= 4 && stage.isFree(tile, 'walks'));
    stage.add(hatch(stage.content.breeds.get(breed), stage.nextId(), at));
  }
  stage.tell(hero, 'The stone buzzes angrily.', 'bad');
}

const RIDDLE_PRIZE = [
  { item: 'sheet-anthem', count: 1 },
  { item: 'fire-essence', count: 1 },
];

const riddle: Script = {
  id: 'riddle',
  title: 'Riddle stone',
  wares: RIDDLE_PRIZE.map((gives) => ({ gives, price: [] })),
  page: ({ hero }) =>
    timesDone(hero, 'choose:riddle:e') > 0
      ? { lines: ['The stone is smooth now, and seems pleased with itself.'] }
      : {
          lines: ['I am in the eye twice, and in the cube once, but the prism and the orb have lost me. Who am I?'],
          offers: [
            { id: 'light', label: 'The light', act: ambush, then: null },
            { id: 'corner', label: 'A corner', act: ambush, then: null },
            { id: 'e', label: 'The letter E', act: grant },
          ],
        },
};

function grant({ stage, hero }: Meeting): void {
  for (const prize of RIDDLE_PRIZE) present(stage, hero, prize, 'trade:riddle');
  stage.cue('quest', hero);
}

export const FIXTURES: readonly Script[] = [
  homeChest,
  bed,
  riddle,
  saying('chiefs-sign', 'Sign', 'Find key.', 'It is signed: Th Ch f.'),
  saying('pond-sign', 'Sign', 'Ice. Once you st rt, you do not stop.'),
  saying('market-sign', 'Sign', 'Every chest is genuine. *', '* At least one.'),
];
