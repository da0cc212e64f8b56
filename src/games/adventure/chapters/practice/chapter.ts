import { stream } from '../../../../core/random.ts';
import { layArena, rimOf } from '../../engine/bosses/arena.ts';
import type { Boss } from '../../engine/bosses/boss.ts';
import type { Amendment } from '../../engine/content/chapter.ts';
import { Draft } from '../../engine/maps/draft.ts';
import { ARRIVAL, type Place } from '../../engine/maps/place.ts';
import { press, stamp } from '../../engine/maps/stamp.ts';
import { ever, type Quest } from '../../engine/quests/quest.ts';
import { withArticle } from '../../engine/story/names.ts';
import { kitFor } from '../base/expected.ts';

const THEME = { floor: 'arena-floor', wall: 'arena-wall' };

const ANTECHAMBER = stamp(
  `
  ####.####
  #¡.....¡#
  #.....W.#
  #.......#
  #...@...#
  #¡.....¡#
  #########`,
  {
    '.': {},
    '#': { scenery: THEME.wall },
    W: { creature: 'warden' },
    '@': { prop: { kind: 'halo' }, landmark: ARRIVAL },
  },
  THEME.floor,
);

/** The letters that a hero has usually found by some danger, and a choice of them that spells two words or more. */
const LETTERS = [
  { danger: 2, found: 'BJKXYZVESAFL', letters: 'AXEV' },
  { danger: 5, found: 'BJKXYZVESAFLPOW', letters: 'SOWLA' },
  { danger: 8, found: 'BJKXYZVESAFLPOWNITQU', letters: 'WASPIN' },
];
/** What such a hero has bought on the way. */
const TRINKETS = ['haste', 'iron-amulet-2', 'iron-ring-2'];

function kitAgainst(boss: Boss, danger: number): Place['kit'] {
  const { found, letters } = LETTERS.findLast((row) => row.danger <= danger) ?? {};
  const tools = boss.tools ?? [];
  return found ? { ...kitFor(danger, ...tools, ...TRINKETS), spelling: { found, letters } } : kitFor(danger, ...tools);
}

/** A boss's arena alone, with an antechamber, for a hero who has what is usual at some danger. */
export function practicePlace(boss: Boss, danger = boss.danger): Place {
  const id = `practice-${boss.id}`;
  return {
    id,
    name: 'Practice',
    text: `A rehearsal with ${withArticle(boss)}.`,
    practises: boss.id,
    sky: 'none',
    refills: false,
    quest: id,
    kit: kitAgainst(boss, danger),
    bestMaterial: 'gold',
    topLevel: kitFor(danger).level,
    danger: () => danger,
    haunts: () => [{ where: 'Before each boss', marks: [{ creature: 'warden' }] }],
    generate(seed, content) {
      const plan = boss.arena(stream(seed, id));
      const width = Math.max(plan.width + 2, ANTECHAMBER.width) + 2;
      const draft = new Draft(content, id, width, plan.height + ANTECHAMBER.height + 3);
      const { box } = layArena(draft, boss.id, plan, { x: (width - plan.width) >> 1, y: 2 }, THEME);
      for (const { x, y } of rimOf(draft, box)) draft.lay(x, y, THEME.floor, THEME.wall);
      press(draft, ANTECHAMBER, { x: (width - ANTECHAMBER.width) >> 1, y: box.y + box.height });
      return draft.zone;
    },
  };
}

function practiceQuest(boss: Boss): Quest {
  const { id, name, text, isPuzzle } = boss;
  return {
    id: `practice-${id}`,
    name: `Practice: ${name}`,
    text,
    place: `practice-${id}`,
    reward: [],
    steps: [
      {
        text: `${isPuzzle ? 'Solve' : 'Beat'} ${withArticle(boss, '*')}`,
        goal: ever(`beat:${id}`),
        target: { boss: id },
      },
    ],
  };
}

/** A practice run for every boss of the chapters before it. */
export const chapter: Amendment = ({ bosses }) => ({
  places: bosses.all.map((boss) => practicePlace(boss)),
  quests: bosses.all.map(practiceQuest),
});
