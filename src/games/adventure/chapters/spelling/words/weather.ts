// Words of the sky and the elements.
import { CLOCKWISE, DIRECTIONS, OPPOSITE, ahead, toward } from '../../../../../core/grid.ts';
import { afflict, suffers } from '../../../engine/combat/conditions.ts';
import { launch, ringOf } from '../../../engine/combat/effects.ts';
import { shove } from '../../../engine/creatures/actions.ts';
import { drawBolt } from '../relics/effects.ts';
import { might } from '../relics/relic.ts';
import {
  attacks,
  casts,
  counters,
  dodges,
  fights,
  foeWithin,
  hits,
  kills,
  secondsStill,
  secondsUnhurt,
  steps,
  wounds,
  type Moment,
  type WordPlan,
} from './word.ts';

/** Three shots side by side. */
function broadside(moment: Moment, share: number, range: number, inflicts: string): void {
  const { hero } = moment;
  for (const aside of [-1, 0, 1])
    moment.loose('shot', share, range, { inflicts }, ahead(hero, CLOCKWISE[hero.facing], aside));
}

export const WEATHER: readonly WordPlan[] = [
  {
    id: 'SKY',
    text: 'A spell also tosses the nearest foe into the air. It comes down stunned, and on whoever is beside it.',
    when: casts,
    rest: 3,
    only: foeWithin(7),
    act(moment) {
      const foe = moment.foesWithin(7)[0]!;
      afflict(moment.stage, foe, 'stunned');
      moment.loose('fall', 1, 1, {}, foe);
    },
    causes: ['stunned'],
  },
  {
    id: 'SUN',
    text: 'While you have not been hurt for five seconds, burning rays shine out four ways from you in a fight.',
    when: fights,
    rest: 2,
    only: (moment) => secondsUnhurt(moment) >= 5,
    act(moment) {
      for (const direction of DIRECTIONS) moment.loose('shot', 0.8, 6, { direction, inflicts: 'burning' });
    },
    causes: ['burning'],
  },
  {
    id: 'ICE',
    text: 'A well-timed dodge freezes every foe within three tiles.',
    when: counters,
    rest: 2,
    act: (moment) => moment.loose('ring', 0.8, 3, { inflicts: 'frozen' }),
    causes: ['frozen'],
  },
  {
    id: 'FOG',
    text: 'A wound wraps you in fog: foes lose sight of you, and those within two tiles are slowed.',
    when: wounds,
    rest: 6,
    act(moment) {
      afflict(moment.stage, moment.hero, 'slinking');
      moment.loose('burst', 0.2, 2, { inflicts: 'slowed' });
    },
    causes: ['slinking', 'slowed'],
  },
  {
    id: 'ZAP',
    text: 'A foe that comes within two steps of you is shocked, and stunned.',
    when: fights,
    rest: 5,
    only: foeWithin(2),
    act(moment) {
      const foe = moment.foesWithin(2)[0]!;
      drawBolt(moment.stage, moment.hero, moment.hero, foe);
      moment.loose('burst', 1, 0, { inflicts: 'stunned' }, foe);
    },
    causes: ['stunned'],
  },
  {
    id: 'MUD',
    text: 'In a fight every second step leaves mud for five seconds, which slows and hurts whoever follows you.',
    when: steps(2),
    rest: 0.2,
    act: (moment) => moment.loose('patch', 0.5, 5, { inflicts: 'slowed' }, moment.at),
    causes: ['slowed'],
  },
  {
    id: 'JET',
    text: 'A dodge fires a jet of flame from where you stood, behind you and before you, and speeds you on.',
    when: dodges,
    rest: 1,
    act(moment) {
      const { stage, hero, at } = moment;
      afflict(stage, hero, 'rushing');
      for (const direction of [hero.facing, OPPOSITE[hero.facing]]) moment.loose('shot', 1, 4, { direction }, at);
    },
    causes: ['rushing'],
  },
  {
    id: 'SNOW',
    text: 'Stand still in a fight, and snow falls for three tiles around. It slows foes, and freezes those that are slow already.',
    when: fights,
    rest: 2,
    only: (moment) => secondsStill(moment) >= 1 && foeWithin(3)(moment),
    act(moment) {
      for (const foe of moment.foesWithin(3)) if (suffers(foe, 'slowed')) afflict(moment.stage, foe, 'frozen');
      moment.loose('burst', 0.5, 3, { inflicts: 'slowed' });
    },
    causes: ['slowed', 'frozen'],
  },
  {
    id: 'FIRE',
    text: 'A spell also lights a ring of fire around you, which burns for four seconds. Make foes come through it.',
    when: casts,
    rest: 4,
    act(moment) {
      for (const at of ringOf(moment.stage, moment.hero, 1)) moment.loose('patch', 0.5, 4, { inflicts: 'burning' }, at);
    },
    causes: ['burning'],
  },
  {
    id: 'WIND',
    text: 'A dodge blows every foe within three steps two tiles away, which spoils its attack.',
    when: dodges,
    rest: 3,
    only: foeWithin(3),
    act(moment) {
      const { stage, hero } = moment;
      for (const foe of moment.foesWithin(3).reverse())
        for (let tile = 0; tile < 2; tile++) shove(stage, foe, toward(hero, foe));
      moment.loose('ring', 0.8, 5);
    },
  },
  {
    id: 'STAR',
    text: 'Every three seconds of a fight, a star falls where the farthest foe within eight steps stands.',
    when: fights,
    rest: 3,
    only: foeWithin(8),
    act: (moment) => moment.loose('fall', 1.8, 1, {}, moment.foesWithin(8).at(-1)),
  },
  {
    id: 'TIDE',
    text: 'Every five seconds of a fight, a wave rolls three tiles out from you and back, and slows what it meets both ways.',
    when: fights,
    rest: 5,
    only: foeWithin(4),
    act: (moment) => moment.loose('tide', 1, 3, { inflicts: 'slowed' }),
    causes: ['slowed'],
  },
  {
    id: 'BLAZE',
    text: 'Every third attack sends a wall of fire, three tiles wide, six tiles on.',
    when: attacks(3),
    rest: 0.8,
    act: (moment) => broadside(moment, 1.5, 6, 'burning'),
    causes: ['burning'],
  },
  {
    id: 'QUAKE',
    text: 'Every fifth hit shakes the ground for four tiles around, and stuns all who stand on it.',
    when: hits(5),
    rest: 2,
    act: (moment) => moment.loose('ring', 2, 4, { inflicts: 'stunned' }),
    causes: ['stunned'],
  },
  {
    id: 'STORM',
    text: 'Every fourth step of a fight calls lightning down on the three nearest foes.',
    when: steps(4),
    rest: 1,
    only: foeWithin(7),
    act(moment) {
      for (const foe of moment.foesWithin(7).slice(0, 3)) moment.loose('fall', 1.5, 0, {}, foe);
    },
  },
  {
    id: 'FROST',
    text: 'A foe that you slay bursts in frost, which freezes and hurts all within three tiles of it.',
    when: kills,
    rest: 0.5,
    act: (moment) => moment.loose('ring', 1.5, 3, { inflicts: 'frozen' }, moment.at),
    causes: ['frozen'],
  },
  {
    id: 'DRAGON',
    text: 'A spell calls a dragon, which breathes fire three tiles wide and then hunts your foes for six seconds.',
    when: casts,
    rest: 6,
    act(moment) {
      broadside(moment, 2, 9, 'burning');
      moment.loose('beast', 1.5, 6, { inflicts: 'burning' });
    },
    causes: ['burning'],
  },
  {
    id: 'VORTEX',
    text: 'A dodge tears a hole where you stood, which drags in every foe within five tiles and grinds them.',
    when: dodges,
    rest: 3,
    act(moment) {
      const { stage, hero, at } = moment;
      launch(stage, hero, 'black-hole', { ...at, attack: might(stage, hero, 1.2), range: 5 });
      moment.loose('sign', 0, 0, {}, at);
    },
  },
];
