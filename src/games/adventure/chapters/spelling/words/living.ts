// Words of beasts and plants.
import { DIRECTIONS, OPPOSITE, ahead, stepsBetween, toward } from '../../../../../core/grid.ts';
import { afflict, suffers } from '../../../engine/combat/conditions.ts';
import { laneOf, ringOf } from '../../../engine/combat/effects.ts';
import { areFoes, shove } from '../../../engine/creatures/actions.ts';
import type { Actor } from '../../../engine/state/actor.ts';
import { attacks, dodges, fights, hits, isWindingUp, kills, wounds, type Moment, type WordPlan } from './word.ts';

/** One that is winding up an attack within five steps, and that the hero does not face. */
function stalkerOf(moment: Moment): Actor | undefined {
  return moment.foesWithin(5).find((foe) => isWindingUp(foe) && toward(moment.hero, foe) !== moment.hero.facing);
}

/** The first foe in the line that the hero faces. */
function hookedBy({ stage, hero }: Moment): Actor | undefined {
  const line = laneOf(stage, hero, hero.facing, 7).map((at) => stage.actorAt(at));
  return line.find((actor) => actor !== undefined && areFoes(hero, actor));
}

export const LIVING: readonly WordPlan[] = [
  {
    id: 'FOX',
    text: 'After a dodge you slink out of sight for a moment, and your hit from hiding is critical.',
    when: dodges,
    rest: 3,
    act(moment) {
      afflict(moment.stage, moment.hero, 'slinking');
      moment.loose('sign', 0, 0, {}, moment.at);
    },
    causes: ['slinking'],
  },
  {
    id: 'OWL',
    text: 'An owl watches your back, and swoops to stun a foe that winds up where you are not looking.',
    when: fights,
    rest: 4,
    only: (moment) => stalkerOf(moment) !== undefined,
    act: (moment) => moment.loose('burst', 1, 0, { inflicts: 'stunned' }, stalkerOf(moment)),
    causes: ['stunned'],
  },
  {
    id: 'WEB',
    text: 'A dodge leaves a web around where you stood, which slows and hurts foes for three seconds.',
    when: dodges,
    rest: 3,
    act(moment) {
      for (const at of ringOf(moment.stage, moment.at, 0, 1))
        moment.loose('patch', 0.35, 3, { inflicts: 'slowed' }, at);
    },
    causes: ['slowed'],
  },
  {
    id: 'GUM',
    text: 'A foe that wounds you from within two steps sticks fast: it is hurt, and stunned.',
    when: wounds,
    rest: 2,
    only: ({ hero, foe }) => foe !== undefined && foe !== hero && stepsBetween(hero, foe) <= 2,
    act: (moment) => moment.loose('burst', 2, 0, { inflicts: 'stunned' }, moment.foe),
    causes: ['stunned'],
  },
  {
    id: 'WOLF',
    text: 'Your first hit calls a wolf, which hunts the nearest foe for six seconds. Ten seconds on, a hit calls it again.',
    when: hits(),
    rest: 10,
    act: (moment) => moment.loose('beast', 0.9, 6),
  },
  {
    id: 'WASP',
    text: 'A critical hit lets out two wasps, which find a foe and sting it slow.',
    when: hits(),
    rest: 0.6,
    only: ({ clash }) => clash!.blow.critical === true,
    act(moment) {
      for (const at of [moment.hero, ahead(moment.hero, OPPOSITE[moment.hero.facing])])
        moment.loose('sting', 0.8, 4, { inflicts: 'slowed' }, at);
    },
    causes: ['slowed'],
  },
  {
    id: 'VINE',
    text: 'An attack also lashes a vine down the line, and hauls in a foe that keeps its distance.',
    when: attacks(),
    rest: 2,
    only: (moment) => stepsBetween(moment.hero, hookedBy(moment) ?? moment.hero) > 1,
    act(moment) {
      const { stage, hero } = moment;
      const foe = hookedBy(moment)!;
      const gap = stepsBetween(hero, foe);
      moment.loose('shot', 1.5, gap, { inflicts: 'stunned' });
      for (let step = 1; step < gap; step++) shove(stage, foe, OPPOSITE[hero.facing]);
    },
    causes: ['stunned'],
  },
  {
    id: 'THORN',
    text: 'A wound makes thorns spring up for two tiles around you, where they tear at foes for five seconds.',
    when: wounds,
    rest: 5,
    act(moment) {
      for (const at of ringOf(moment.stage, moment.hero, 1, 2)) moment.loose('patch', 1, 5, {}, at);
    },
  },
  {
    id: 'SWARM',
    text: 'Four flies rise from each foe that you slay, and each bites another.',
    when: kills,
    rest: 0.5,
    act(moment) {
      for (const direction of DIRECTIONS) moment.loose('sting', 0.8, 5, { direction }, ahead(moment.at, direction));
    },
  },
  {
    id: 'PLAGUE',
    text: 'A hit gives a foe the plague, which eats at it for five seconds and spreads to all that come near it.',
    when: hits(),
    rest: 1,
    only: ({ foe }) => !suffers(foe!, 'plagued'),
    act(moment) {
      afflict(moment.stage, moment.foe!, 'plagued', { by: moment.hero.id });
      moment.loose('sign', 0, 0, {}, moment.at);
    },
    causes: ['plagued'],
  },
];
