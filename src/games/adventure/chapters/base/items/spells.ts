import { ahead } from '../../../../../core/grid.ts';
import { capital } from '../../../../../core/words.ts';
import { isOpenToShots, launch } from '../../../engine/combat/effects.ts';
import { statsOf } from '../../../engine/hero/stats.ts';
import type { Item } from '../../../engine/items/item.ts';
import { PRIMAL, PRIMAL_TEXTS, inBag } from './kinds.ts';

interface Form {
  readonly effect: string;
  readonly range: number;
  /** Of the family's power. */
  readonly share?: number;
  readonly text: string;
}

interface Family {
  readonly id: string;
  /** Multiplies the hero's spell damage. */
  readonly power: number;
  /** It begins on the tile in front of the hero. */
  readonly isPlaced?: boolean;
  /** Plain and at level 1, then at level 2. */
  readonly forms: readonly [Form, Form];
}

export const FAMILIES: readonly Family[] = [
  {
    id: 'wave',
    power: 1,
    forms: [
      { effect: 'wave', range: 3, text: 'A ring that strikes every foe within three tiles' },
      {
        effect: 'returning-wave',
        range: 5,
        share: 0.5,
        text: 'A ring that spreads five tiles and comes back, striking twice at half strength',
      },
    ],
  },
  {
    id: 'beam',
    power: 1.2,
    forms: [
      { effect: 'beam', range: 7, text: 'A bolt through foes and terrain that leaves a harmful trail' },
      { effect: 'forked-beam', range: 11, text: 'A long bolt with a lasting trail, which splits in a T at its end' },
    ],
  },
  {
    id: 'trap',
    power: 2.5,
    isPlaced: true,
    forms: [
      { effect: 'trap', range: 0, text: 'A trap that hits one foe very hard' },
      { effect: 'snare', range: 0, text: 'A trap of four tiles that sends out a wave and sets itself again' },
    ],
  },
];

const TIERS = ['uncommon', 'rare', 'epic'] as const;

/** Grade 0 is the plain spell. Mana is 2, 3 or 4. */
function spell({ id, power, isPlaced, forms }: Family, grade: 0 | 1 | 2, element?: (typeof PRIMAL)[number]): Item {
  const { effect, range, text, share = 1 } = forms[grade === 2 ? 1 : 0];
  return {
    ...inBag,
    id: element ? `${element}-${id}${grade === 2 ? '-2' : ''}` : id,
    name: element ? `${capital(element)} ${id} lvl ${grade}` : capital(id),
    text: `${text}${element ? `, and ${PRIMAL_TEXTS[element]}` : ''}. ${2 + grade} mana.`,
    tier: TIERS[grade],
    slot: 'spell',
    look: id,
    material: element,
    grade,
    spell: {
      mana: 2 + grade,
      release(stage, hero, direction) {
        const { x, y } = isPlaced && isOpenToShots(stage, ahead(hero, direction)) ? ahead(hero, direction) : hero;
        launch(stage, hero, effect, {
          x,
          y,
          range,
          element,
          attack: share * power * statsOf(stage.content, hero).spellAttack,
        });
      },
    },
  };
}

export const SPELLS: readonly Item[] = FAMILIES.flatMap((family) => [
  spell(family, 0),
  ...PRIMAL.flatMap((element) => [spell(family, 1, element), spell(family, 2, element)]),
]);
