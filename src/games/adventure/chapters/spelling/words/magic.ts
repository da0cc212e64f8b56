// Words of spells, luck and life.
import { DIRECTIONS, OPPOSITE, type Direction } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { pick } from '../../../../../core/random.ts';
import { afflict } from '../../../engine/combat/conditions.ts';
import { scratch } from '../../../engine/hero/scratch.ts';
import { statsOf } from '../../../engine/hero/stats.ts';
import { restore } from '../../../engine/hero/vitals.ts';
import type { Spell } from '../../../engine/items/item.ts';
import { casts, counters, foeWithin, hits, kills, secondsUnhurt, steps, type Moment, type WordPlan } from './word.ts';

const cupKills = scratch('CUP:kills');

function isCupFull(moment: Moment): boolean {
  const count = secondsUnhurt(moment) > 3 ? (cupKills.of(moment.hero) ?? 0) + 1 : 0;
  cupKills.set(moment.hero, count % 3);
  return count === 3;
}

function heal({ stage, hero }: Moment, share: number): void {
  restore(stage, hero, 'health', share * statsOf(stage.content, hero).maxHealth);
}

const spellOf = ({ stage, hero }: Moment): Spell => stage.content.items.get(hero.worn.spell!.item).spell!;

/** A spell goes the way that its caster faces, so the hero turns for it and back. */
function castToward(moment: Moment, direction: Direction): void {
  const { stage, hero } = moment;
  const { facing } = hero;
  hero.facing = direction;
  spellOf(moment).release(stage, hero, direction);
  hero.facing = facing;
}

const ANSWERS = ['frozen', 'burning', 'stunned', 'disarmed'];

export const MAGIC: readonly WordPlan[] = [
  {
    id: 'HEX',
    text: 'A spell also hexes every foe within five steps. For six seconds, winding up an attack hurts it.',
    when: casts,
    rest: 2,
    only: foeWithin(5),
    act(moment) {
      for (const foe of moment.foesWithin(5)) {
        afflict(moment.stage, foe, 'hexed', { by: moment.hero.id });
        moment.loose('sign', 0, 0, {}, foe);
      }
    },
    causes: ['hexed'],
  },
  {
    id: 'CUP',
    text: 'Three kills fill a cup, which heals a twentieth of your health and gives 3 mana. A kill just after a wound spills it.',
    when: kills,
    rest: 0.1,
    only: isCupFull,
    act(moment) {
      heal(moment, 0.05);
      restore(moment.stage, moment.hero, 'mana', 3);
      moment.loose('sign', 0, 0);
    },
  },
  {
    id: 'JOY',
    text: 'A well-timed dodge heals a twentieth of your health, and speeds you on.',
    when: counters,
    rest: 8,
    act(moment) {
      heal(moment, 0.05);
      afflict(moment.stage, moment.hero, 'rushing');
      moment.loose('sign', 0, 0);
    },
    causes: ['rushing'],
  },
  {
    id: 'ECHO',
    text: 'A spell is cast once more for nothing, the other way. A second spell within three seconds has no echo.',
    when: casts,
    rest: 3,
    act(moment) {
      castToward(moment, OPPOSITE[moment.hero.facing]);
      moment.loose('ring', 0.6, 3);
    },
  },
  {
    id: 'MINE',
    text: 'Every fifth step of a fight buries a mine, which goes off when a foe comes beside it.',
    when: steps(5),
    rest: 1,
    act: (moment) => moment.loose('mine', 2, 1, {}, moment.at),
  },
  {
    id: 'JINX',
    text: 'A well-timed dodge jinxes every foe within five tiles: it trips, and drops its weapon.',
    when: counters,
    rest: 3,
    act: (moment) => moment.loose('ring', 1.2, 5, { inflicts: 'disarmed' }),
    causes: ['disarmed'],
  },
  {
    id: 'QUIZ',
    text: 'Every fourth hit asks the foe a hard question. It and those beside it freeze, burn, faint or drop their weapons.',
    when: hits(4),
    rest: 1,
    act(moment) {
      const inflicts = pick(moment.stage.world.saga.random.combat, ANSWERS);
      moment.loose('burst', 1.5, 1, { inflicts }, moment.at);
    },
    causes: ANSWERS,
  },
  {
    id: 'GHOST',
    text: 'Once in two minutes, a blow that would slay you leaves you a third of your health, unseen and briefly untouchable.',
    when: (fire) => ({ hurt: (self, clash) => fire(clash.stage, self, self, clash) }),
    rest: 120,
    only: ({ hero }) => hero.health === 0,
    act(moment) {
      const { stage, hero } = moment;
      heal(moment, 1 / 3);
      hero.safeUntil = stage.tick + seconds(1.5);
      afflict(stage, hero, 'slinking');
      moment.loose('ring', 1, 3, { inflicts: 'stunned' });
    },
    causes: ['slinking', 'stunned'],
  },
  {
    id: 'WIZARD',
    text: 'Once in three seconds, a spell goes out all four ways and gives its mana back.',
    when: casts,
    rest: 3,
    act(moment) {
      const { stage, hero } = moment;
      for (const direction of DIRECTIONS) if (direction !== hero.facing) castToward(moment, direction);
      restore(stage, hero, 'mana', spellOf(moment).mana);
      moment.loose('sign', 0, 0);
    },
  },
];
