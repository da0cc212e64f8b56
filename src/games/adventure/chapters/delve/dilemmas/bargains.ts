// Rare rooms that trade one thing of a delver's for another.
import { shuffled, stream } from '../../../../../core/random.ts';
import { restore } from '../../../engine/hero/vitals.ts';
import { bestow, present } from '../../../engine/items/gear.ts';
import { held, pay } from '../../../engine/items/ledger.ts';
import { timesDone } from '../../../engine/quests/deeds.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Offer } from '../../../engine/village/script.ts';
import { seedOf } from '../../../engine/world/seeds.ts';
import { scar } from '../deals.ts';
import { keepOnly, outlook } from '../letters.ts';
import { MODIFIERS } from '../modifiers.ts';
import { RELICS, relicFor, relicsOf } from '../../spelling/relics/relics.ts';
import { coinsOn, dilemma, forBlood, shareOfCoins, type Dilemma } from './dilemma.ts';
import { BUD, COINS_PER_SCAR, bloomsAt, bud, debt, plated, sap, tempered } from './keepsakes.ts';

const one = ({ id }: { readonly id: string }): { item: string; count: number } => ({ item: id, count: 1 });

const without = ({ letters = '' }: Hero, letter: string): string => letters.replace(letter, '');

const well = dilemma({
  prop: 'singing-well',
  name: 'Wishing well',
  text: 'Coins glint a long way down, among the broken glass. Some wishes must have come true.',
  map: `
    ~~~.......~~~
    ~~..i...i..~~
    ~...........~
    ....~...~....
    ......r......`,
  choices(meeting) {
    const wish = shareOfCoins(meeting, 1, 20);
    const count = Math.floor(wish.count / coinsOn(meeting, 4).count) + 1;
    return [
      {
        id: 'wish',
        label: 'Throw in all your coins',
        detail: `You gain ${count} maximum health, and lose your scars.`,
        price: [wish],
        gives: [{ item: sap.id, count }],
        act: ({ stage, hero }) => pay(stage, hero, [{ item: scar.id, count: held(hero, scar.id) }], 'used'),
      },
      forBlood(meeting, 3, {
        id: 'dredge',
        label: `Reach in for ${coinsOn(meeting, 25).count} coins`,
        gives: [coinsOn(meeting, 25)],
      }),
    ];
  },
});

const sphinx = dilemma({
  prop: 'sphinx',
  name: 'Hungry sphinx',
  text: 'It is tired of riddles, and would rather eat a letter. It pays in long life.',
  map: `
    o.o.o...o.o.o
    .............
    ..i.......i..
    .............
    ......r......`,
  choices: ({ hero }) =>
    relicsOf(hero).map((relic) => ({
      id: relic.id,
      label: `Feed it your ${relic.letter}`,
      detail:
        `You lose the ${relic.name}, and gain 8 maximum health. ${outlook(hero.letters!, without(hero, relic.letter))}`.trim(),
      shows: relic.id,
      act({ stage }) {
        keepOnly(stage, hero, without(hero, relic.letter));
        present(stage, hero, { item: sap.id, count: 8 }, 'delve:sphinx');
      },
    })),
});

const oracle = dilemma({
  prop: 'oracle',
  name: 'Vowel seller',
  text: '"No word can do without one. Which will it be? I take no coins."',
  map: `
    ###.......###
    #i...o.o...i#
    #...........#
    .............
    ......r......`,
  choices: (meeting) =>
    Array.from('AEIOU', relicFor).map((relic) =>
      forBlood(meeting, 3, {
        id: relic.id,
        label: `${relic.letter}, the ${relic.name}`,
        detail: relic.text,
        disabled: meeting.hero.letters?.includes(relic.letter) ? 'You have it already.' : undefined,
        gives: [one(relic)],
      }),
    ),
});

const mirror = dilemma({
  prop: 'mirror',
  name: 'Looking glass',
  text: 'In it the alphabet runs from Z to A, and you have not a scratch on you.',
  map: `
    ~~~~~...~~~~~
    ~~~.......~~~
    ~~.i.....i.~~
    .............
    ......r......`,
  choices({ stage, hero }) {
    const { letters = '' } = hero;
    const mirrored = relicsOf(hero)
      .map((relic) => RELICS.all.at(-1 - RELICS.all.indexOf(relic))!.letter)
      .join('');
    return [
      {
        id: 'step',
        label: 'Step through',
        detail:
          `You are healed and gain 4 maximum health. ${letters} turns into ${mirrored}. ${outlook(letters, mirrored)}`.trim(),
        disabled: letters === '' ? 'It shows nobody who has no letters.' : undefined,
        act() {
          keepOnly(stage, hero, mirrored);
          present(stage, hero, { item: sap.id, count: 4 }, 'delve:mirror');
          restore(stage, hero, 'health');
        },
      },
    ];
  },
});

const forge = dilemma({
  prop: 'hearth',
  name: 'Cold forge',
  text: 'It has coal for one more firing. Iron can go from your armor to your weapon, or onto your back.',
  map: `
    oo.........oo
    o...i...i...o
    ..p.......p..
    .............
    ......r......`,
  choices: () => [
    { id: 'temper', label: 'Temper your weapon', detail: tempered.text, gives: [one(tempered)] },
    { id: 'plate', label: 'Plate your armor', detail: plated.text, gives: [one(plated)] },
  ],
});

const orchid = dilemma({
  prop: 'moon-orchid',
  name: 'Moon orchid',
  text: 'It is still in bud. It would make a good meal now, and far more of you if it lived to flower.',
  map: `
    ~~.........~~
    ~..~~...~~..~
    ...~i...i~...
    .............
    ......r......`,
  choices: ({ stage, hero }) => [
    {
      id: 'eat',
      label: 'Eat it',
      detail: 'You are healed, and gain 2 maximum health.',
      gives: [{ item: sap.id, count: 2 }],
      act: () => restore(stage, hero, 'health'),
    },
    {
      id: 'carry',
      label: 'Carry it',
      detail: bud.text,
      gives: [one(bud)],
      act: () => bloomsAt.set(hero, timesDone(hero, 'clear:room') + BUD.rooms),
    },
  ],
});

const lender = dilemma({
  prop: 'stone-head',
  name: 'Lender',
  text: '"Spend now, and pay when the next boss wakes. If you cannot, there are other ways to pay."',
  map: `
    pp.o.....o.pp
    p...........p
    ...i.....i...
    .............
    ......r......`,
  choices: (meeting) =>
    [15, 40].map((each): Offer => {
      const loan = coinsOn(meeting, each);
      const owed = Math.round(1.2 * loan.count);
      return {
        id: `borrow-${each}`,
        label: `Borrow ${loan.count} coins`,
        detail: `You will owe ${owed}. Each ${COINS_PER_SCAR} that you lack then cost one maximum health.`,
        gives: [loan],
        act: ({ stage, hero }) => void bestow(stage, hero, debt.id, owed, 'delve:debt'),
      };
    }),
});

const stele = dilemma({
  prop: 'stele',
  name: 'Stone of oaths',
  text: 'Whoever swears to one of its hardships is given a second life to bear it with.',
  map: `
    #.o.......o.#
    .............
    o...i...i...o
    .............
    ......r......`,
  choices: ({ stage, hero }) =>
    shuffled(stream(seedOf(stage.world.saga, stage.zone.id), 'oaths'), MODIFIERS.all)
      .filter(({ id, onArrival }) => !onArrival && held(hero, id) === 0)
      .slice(0, 2)
      .map(({ id, name, text, worth }) => ({
        id,
        label: `Swear to ${name}`,
        detail: `${text} You gain an extra life, and ${worth}% more score.`,
        gives: [one({ id }), one({ id: 'extra-life' })],
      })),
});

export const BARGAINS: readonly Dilemma[] = [well, sphinx, oracle, mirror, forge, orchid, lender, stele];
