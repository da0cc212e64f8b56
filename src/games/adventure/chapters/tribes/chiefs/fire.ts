// His towers ward him. Put them out, and he must turn his back to light them again.
import { nearest, stepsBetween } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { arena, middleOf } from '../../../engine/bosses/arena.ts';
import type { Fight } from '../../../engine/bosses/boss.ts';
import {
  fightAt,
  floorWhere,
  furnish,
  furnished,
  nearestHero,
  summon,
  summoned,
} from '../../../engine/bosses/fight.ts';
import { field, memory } from '../../../engine/bosses/memory.ts';
import { threaten } from '../../../engine/bosses/threats.ts';
import type { Chapter } from '../../../engine/content/chapter.ts';
import { approach, attackWith, stepToward, wait } from '../../../engine/creatures/behaviours.ts';
import type { Behaviour } from '../../../engine/creatures/breed.ts';
import { sweep, thrust, timed } from '../../../engine/creatures/moves.ts';
import { chance, some } from '../../../engine/items/loot.ts';
import type { Creature } from '../../../engine/state/actor.ts';
import type { Prop } from '../../../engine/state/zone.ts';
import { FIRE } from '../tribes.ts';
import { chiefBreed, chiefIn, duel, every, posts, spot, squareAround } from './duel.ts';

/** The ticks at which he last knelt to a tower, and last lit one, and the last phase that lit them all. */
const ritesOf = memory({ kneltAt: field.number, litAt: field.number, flaredIn: field.number });

const TOWER = 'burn-tower';
const COLD = 'cold-tower';
/** The share of a blow that gets through, by the number of towers that burn. */
const UNWARDED = [1, 0.6, 0.3, 0.1, 0.02];
const KNEEL_TICKS = seconds(2.5);
const KNEELING_HARM = 1.5;
/** A spell puts out towers and hits him at once, so less of it gets through. */
const SPELL_HARM = 0.6;
/** After lighting a tower he fights for this long before he sees to the next. */
const GRUDGE_TICKS = seconds(4);

const torch = sweep(timed('chiefs-torch', 0.75, 0.6, 1.2, 'burning'));
const breath = thrust(timed('chiefs-breath', 0.8, 0.6, 1.6, 'burning'), 4);

function light(fight: Fight, cold: Prop): void {
  fight.stage.removeProp(cold);
  fight.stage.cue('burn', summon(fight, TOWER, cold));
}

const relights: Behaviour = (turn) => {
  const { stage, self } = turn;
  const fight = fightAt(stage, self);
  const cold = fight && nearest(self, furnished(fight, COLD));
  if (!fight || !cold || stage.tick < ritesOf(fight).litAt + GRUDGE_TICKS) return false;
  if (stepsBetween(self, cold) > 1) return stepToward(turn, cold);
  if (self.guise === undefined) [self.guise, ritesOf(fight).kneltAt] = ['kneeling', stage.tick];
  if (stage.tick < ritesOf(fight).kneltAt + KNEEL_TICKS) return wait(turn);
  [self.guise, ritesOf(fight).litAt] = [undefined, stage.tick];
  light(fight, cold);
  return true;
};

const chief = chiefBreed(FIRE, {
  health: 130,
  toughness: 3.9,
  damage: 4,
  immune: ['stunned', 'frozen', 'burning'],
  causes: ['burning'],
  behaviours: [relights, attackWith(torch), attackWith(breath), approach],
  hooks: {
    guarding(self, { stage, blow }) {
      const fight = fightAt(stage, self);
      if (!fight || self.role !== 'creature') return;
      const share = UNWARDED[summoned(fight, TOWER).length]!;
      blow.attack *= self.guise === 'kneeling' ? KNEELING_HARM * Math.max(share, UNWARDED[1]!) : share;
      if (blow.kind === 'spell') blow.attack *= SPELL_HARM;
    },
  },
});

const FLAME = { tag: 'flame', attack: 3, inflicts: 'burning', warning: seconds(1) };

/** Each phase lights all the towers again. They take turns to burn their own row and column, and later the sky joins in. */
function fire(fight: Fight, self: Creature): void {
  const { bout } = fight;
  if (bout.phase > ritesOf(fight).flaredIn) {
    [self.guise, ritesOf(fight).flaredIn] = [undefined, bout.phase];
    for (const cold of furnished(fight, COLD)) light(fight, cold);
  }
  posts(fight, 4, 3).forEach((post, index) => {
    const tower = every(fight, 8, 2 * index) && summoned(fight, TOWER).find((lit) => stepsBetween(lit, post) <= 1);
    if (!tower) return;
    const lanes = floorWhere(fight, ({ x, y }) => x === tower.x || y === tower.y);
    threaten(fight, lanes, { ...FLAME, lasts: bout.phase > 0 ? seconds(1) : 0 });
  });
  if (bout.phase > 0 && every(fight, bout.phase > 1 ? 3 : 5, 1)) {
    const under = squareAround(fight, nearestHero(fight, middleOf(bout.box)), 1);
    threaten(fight, under, { ...FLAME, tag: 'cinder', warning: seconds(1.2) });
  }
}

export const FIRE_CHIEF: Chapter = {
  moves: [torch, breath],
  props: [
    {
      id: COLD,
      name: 'Cold tower',
      text: 'A burn tower that has been put out.',
    },
  ],
  breeds: [
    chief,
    {
      id: TOWER,
      name: 'Burn tower',
      text: 'Burns its whole row and column, and wards the Fire Chief. A few blows put it out.',
      side: 'wild',
      health: 10,
      toughness: 0.5,
      damage: FLAME.attack,
      pace: 30,
      gait: 'rooted',
      unique: true,
      immune: ['burning'],
      causes: ['burning'],
      behaviours: [],
      hooks: {
        perished(self, stage) {
          const fight = fightAt(stage, self);
          if (fight) furnish(fight, { kind: COLD }, self);
        },
      },
      experience: 0,
      drops: [chance(0.5, some('heart'))],
    },
  ],
  bosses: [
    duel(FIRE, {
      epithet: 'who never lets it go out',
      text: 'Each burn tower that is lit wards off more of your blows. Put them out, and he kneels to light them again, with his back to you. Steel hurts him more than spells do. Twice he lights them all at once. Later their flames linger, and cinders fall.',
      hint: 'While the towers burn you cannot scratch him. Put them out, and hit him when he kneels to light one.',
      cast: [chief.id, TOWER],
      phases: ['His *towers* ward him. Put them out', 'The flames *linger*, and cinders fall', 'The *sky* is on fire'],
      arena: () =>
        arena(`
          ¡.................¡
          ...................
          ...................
          ...................
          .......°°°°°.......
          ......°°...°°......
          ......°.....°......
          ......°°...°°......
          .......°°°°°.......
          ...................
          ...................
          ...................
          ¡.................¡`),
      begin(fight) {
        summon(fight, chief.id, middleOf(fight.bout.box));
        for (const post of posts(fight, 4, 3)) summon(fight, TOWER, post);
      },
      memory: [ritesOf],
      turn: fire,
      show: (fight) => ({ points: { towers: summoned(fight, TOWER).map(spot) } }),
      aim(fight, hero) {
        const [self, towers] = [chiefIn(fight), summoned(fight, TOWER)];
        const isOpen = towers.length <= 1 || (self?.guise === 'kneeling' && stepsBetween(self, hero) < 5);
        const target = isOpen ? self : nearest(hero, towers);
        return target && spot(target);
      },
    }),
  ],
};
