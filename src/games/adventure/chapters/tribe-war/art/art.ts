// The works of a village at war. Whatever is drawn in red takes the colours of its tribe.
import { figure, flat, type Sprite } from '../../../../../glyphs/sprite.ts';
import { recoloured, stack } from '../../../../../glyphs/stack.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import type { CreatureLook } from '../../../scene/sprites/creature-look.ts';
import { ARROW } from '../../../scene/sprites/missiles.ts';
import { looping, type PropLook } from '../../../scene/sprites/props.ts';
import { hairOf } from '../../../scene/sprites/ramps.ts';
import { FALLING_TICKS } from '../forts.ts';
import { TRIBE_IDS } from '../rules/layout.ts';

const dyed = (tribe: string, recipe: string): Sprite => figure(recoloured(stack(recipe), hairOf(tribe)));

/** A work's guise is its tribe, and whether it lies across the picture or along it. */
function work(across: string, { along = across, drawn = across } = {}): CreatureLook {
  const made = new Map<string, Sprite>();
  return {
    isFixed: true,
    sprite({ guise = 'fire across', isWindingUp }) {
      const key = `${guise} ${isWindingUp}`;
      const [tribe, lie] = guise.split(' ') as [string, string];
      if (!made.has(key)) made.set(key, dyed(tribe, isWindingUp ? drawn : lie === 'along' ? along : across));
      return made.get(key)!;
    },
  };
}

const stake = (x: number, y: number): string =>
  `▲ 0 ${x - 1} ${y - 10} | ▲ 14 ${x} ${y - 9} | ■ 6 ${x} ${y - 3} | ■ 6 ${x} ${y + 4} | │ 0 ${x + 3} ${y}`;
const STAKES = `${stake(-1, 0)} | ${stake(5, 0)} | ${stake(11, 0)} | ─ 12 0 0 | ─ 12 9 0 | ─ 4 0 1 | ─ 4 9 1`;
const STAKE_ROW = `${stake(2, -8)} | ${stake(8, -8)} | ${stake(2, 0)} | ${stake(8, 0)} | ─ 12 3 1 | ─ 12 7 1`;

const BLOCK = '█ 7 0 0 | █ 7 9 0 | ─ 8 0 -1 | ─ 8 9 -1 | ─ 8 0 4 | ─ 8 9 4 | ∙ 8 1 2 | ∙ 8 10 2 | ∙ 8 5 6';
const BATTLEMENT = `${BLOCK} | ■ 15 0 -9 | ■ 15 9 -9 | ─ 15 0 -7 | ─ 15 9 -7 | ─ 12 0 -4 | ─ 12 9 -4 | ─ 12 0 -3 | ─ 12 9 -3`;
const WALKWAY =
  '█ 7 1 0 | █ 7 8 0 | █ 7 1 -5 | █ 7 8 -5 | ■ 15 0 -8 | ■ 15 10 -8 | ■ 15 0 0 | ■ 15 10 0 | │ 12 5 -4 | ─ 8 2 7 | ─ 8 8 7';

const posts = (colour: number): string =>
  [-3, 13].map((x) => `■ ${colour} ${x} 4 | ■ ${colour} ${x} -3 | ■ ${colour} ${x} -9 | ▲ 12 ${x} -16`).join(' | ');
const doors = (colour: number, bars: number): string =>
  `█ ${colour} 2 0 | █ ${colour} 7 0 | │ 0 4 0 | ─ ${bars} 1 -4 | ─ ${bars} 8 -4 | ─ ${bars} 1 4 | ─ ${bars} 8 4 | ♦ 12 5 0`;

const LEGS = '│ 6 -1 0 | │ 6 0 0 | │ 6 10 0 | │ 6 11 0 | X 6 5 1 | │ 6 0 -6 | │ 6 10 -6';
const PERCH = `${LEGS} | ☻ 14 5 -17 | ▄ 6 0 -16 | ▄ 6 9 -16 | ─ 12 0 -13 | ─ 12 9 -13 | ▲ 4 1 -26 | ▲ 4 9 -26 | ▲ 12 5 -29 | ▬ 12 2 -25 | ▬ 12 8 -25`;
const TURRET =
  '█ 7 1 0 | █ 7 8 0 | █ 7 1 -12 | █ 7 8 -12 | │ 8 12 0 | │ 8 12 -10 | ▬ 15 0 -20 | ▬ 15 10 -20 | ▬ 15 5 -20 | ■ 15 -2 -22 | ■ 15 5 -22 | ■ 15 12 -22 | ! 0 5 -8 | ▼ 12 5 1 | ─ 8 1 6 | ─ 8 8 6 | │ 6 4 -30 | ► 12 9 -34';

const flags = (tribe: string, emblem: string): PropLook =>
  looping(
    3,
    [0, 1].map((sway) =>
      dyed(
        tribe,
        `▬ 8 5 4 | │ 6 5 0 | │ 6 5 -12 | █ 12 ${1 + sway} -14 | █ 12 ${8 + sway} -14 | ▼ 4 ${1 + sway} -3 | ▼ 4 ${9 + sway} -3 | ─ 14 0 -22 | ─ 14 10 -22 | ${emblem} 15 ${5 + sway} -14`,
      ),
    ),
  );
const EMBLEMS = { fire: '▲', water: '≈', earth: '♣' } as const;

const site = (recipe: string): PropLook => looping(1, [flat(recipe)]);
const PEGS = '∙ 0 -1 -3 | ∙ 0 11 -3 | ∙ 0 -1 6 | ∙ 0 11 6 | ∙ 15 -1 -4 | ∙ 15 11 -4 | ∙ 15 -1 5 | ∙ 15 11 5';

export const CONTEST_ART: Partial<Pick<Art, 'creatures' | 'props' | 'effects'>> = {
  creatures: {
    'timber-wall': work(STAKES, { along: STAKE_ROW }),
    'stone-wall': work(BATTLEMENT, { along: WALKWAY }),
    'timber-gate': work(`${doors(6, 14)} | ${posts(6)}`),
    'stone-gate': work(`${doors(8, 7)} | ${posts(15)}`),
    'timber-tower': work(PERCH, { drawn: `${PERCH} | ↑ 15 14 -20` }),
    'stone-tower': work(TURRET, { drawn: `${TURRET} | ↑ 14 -1 -29 | ↑ 14 12 -29` }),
  },
  props: {
    'wall-site': site(`${PEGS} | # 0 5 1 | # 14 5 0`),
    'gate-site': site(`${PEGS} | ∩ 0 5 1 | ∩ 14 5 0`),
    'tower-site': site(`${PEGS} | ⌂ 0 5 1 | ⌂ 14 5 0`),
    ...Object.fromEntries(
      TRIBE_IDS.flatMap((tribe): [string, PropLook][] => [
        [`${tribe}-gateway`, looping(1, [dyed(tribe, posts(6))])],
        [`${tribe}-banner`, flags(tribe, EMBLEMS[tribe])],
      ]),
    ),
  },
  effects: {
    'falling-arrow': (list, _arrow, x, y, age) =>
      list.sprite(ARROW.south, x, y - 4 - 12 * Math.max(0, FALLING_TICKS - age)),
  },
};
