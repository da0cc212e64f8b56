// His towers grow sprouts that walk to him and heal him. Whoever cuts one down has the healing instead.
import { distance, stepsBetween } from '../../../../../core/grid.ts';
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
import { threaten } from '../../../engine/bosses/threats.ts';
import { toughnessOf } from '../../../engine/combat/danger.ts';
import type { Chapter } from '../../../engine/content/chapter.ts';
import { approach, attackWith, stepToward } from '../../../engine/creatures/behaviours.ts';
import type { Behaviour, Breed } from '../../../engine/creatures/breed.ts';
import { fullHealth, heroBehind } from '../../../engine/creatures/life.ts';
import { sweep, timed } from '../../../engine/creatures/moves.ts';
import { statsOf } from '../../../engine/hero/stats.ts';
import { restore } from '../../../engine/hero/vitals.ts';
import type { Creature } from '../../../engine/state/actor.ts';
import { HUNDRED } from '../../../engine/state/units.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { EARTH } from '../tribes.ts';
import { chiefBreed, chiefIn, duel, every, posts, spot } from './duel.ts';

const TOWER = 'heal-tower';
/** Shares of his health that he gains from a sprout and from a blow that lands, and of a hero's from a cut sprout. */
const HEALING = { sprout: 0.005, blow: 0.006, stolen: 0.04 };

function mend(stage: Stage, self: Creature, share: number): void {
  const full = fullHealth(stage.content.breeds.get(self.breed), false);
  const gain = Math.min(full - self.health, Math.round(share * full));
  self.health += gain;
  if (gain > 0)
    stage.emit({
      type: 'healed',
      actor: self.id,
      pool: 'health',
      amount: (gain * toughnessOf(stage, self)) / HUNDRED,
      ...spot(self),
    });
}

const maul = sweep(timed('chiefs-maul', 0.8, 0.6, 1.2));

const chief = chiefBreed(EARTH, {
  health: 240,
  toughness: 11.2,
  damage: 5,
  pace: 14,
  causes: ['slowed'],
  behaviours: [attackWith(maul), approach],
  hooks: {
    landed(self, { stage, target }) {
      if (self.role === 'creature' && target.role === 'hero') mend(stage, self, HEALING.blow);
    },
  },
});

const feedsTheChief: Behaviour = (turn) => {
  const { stage, self } = turn;
  const fight = fightAt(stage, self);
  const master = fight && chiefIn(fight);
  if (!master) return false;
  if (stepsBetween(self, master) > 1) return stepToward(turn, master);
  mend(stage, master, HEALING.sprout);
  stage.cue('heal', master);
  self.health = 0;
  stage.remove(self);
  return true;
};

const sprout: Breed = {
  id: 'sprout',
  name: 'Sprout',
  text: 'Toddles from a heal tower to the Earth Chief, and heals him. Cut it down, and it heals you instead.',
  side: 'wild',
  health: 1,
  damage: 0,
  pace: 20,
  gait: 'walks',
  unique: true,
  behaviours: [feedsTheChief],
  hooks: {
    hurt(self, { stage, blow }) {
      const hero = self.health === 0 ? heroBehind(stage, blow.attacker) : undefined;
      if (hero) restore(stage, hero, 'health', HEALING.stolen * statsOf(stage.content, hero).maxHealth);
    },
  },
  experience: 0,
  drops: [],
};

const ROOTS = { tag: 'roots', attack: 4, inflicts: 'slowed', warning: seconds(1) };

/** Rings of roots spread from him, with safe ground between them. */
function quake(fight: Fight, self: Creature): void {
  for (const radius of [2, 4, 6]) {
    const ring = floorWhere(fight, (at) => Math.round(distance(at, self)) === radius);
    threaten(fight, ring, { ...ROOTS, by: self.id, warning: seconds(0.9) + 3 * radius, isQuiet: radius > 2 });
  }
}

function grow(fight: Fight, self: Creature): void {
  const { bout } = fight;
  if (every(fight, 5, 2)) {
    const towers = furnished(fight, TOWER).sort((a, b) => stepsBetween(b, self) - stepsBetween(a, self));
    for (const tower of towers.slice(0, bout.phase > 1 ? 2 : 1))
      fight.stage.cue('plant', summon(fight, sprout.id, tower));
  }
  if (bout.phase > 0 && every(fight, 6, 3)) quake(fight, self);
  if (!every(fight, 6)) return;
  const { x, y } = nearestHero(fight, self);
  const isRow = Math.abs(x - self.x) >= Math.abs(y - self.y);
  threaten(
    fight,
    floorWhere(fight, (at) => (isRow ? at.y === y : at.x === x)),
    { ...ROOTS, by: self.id },
  );
}

export const EARTH_CHIEF: Chapter = {
  moves: [maul],
  breeds: [chief, sprout],
  props: [
    {
      id: TOWER,
      name: 'Heal tower',
      text: 'Grows the sprouts that heal the Earth Chief.',
    },
  ],
  bosses: [
    duel(EARTH, {
      epithet: 'who grows back',
      text: 'Every blow that he lands heals him, and so does every sprout that reaches him from his heal towers. Cut a sprout down and it heals you instead. Later roots spread in rings, and the sprouts come in pairs.',
      hint: 'He eats what the towers grow, and he eats what he hits. Weed the garden, and do not be lunch.',
      cast: [chief.id, sprout.id],
      phases: ['Cut the *sprouts* before they heal him', '*Roots* spread in rings', 'The towers sow in *pairs*'],
      arena: () =>
        arena(`
          ♠♠...............♠♠
          ♠.................♠
          ......τ......".....
          ...................
          ..."...............
          ...................
          ...............τ...
          ...................
          ...................
          ....τ..............
          ............"......
          ♠.................♠
          ♠♠...............♠♠`),
      begin(fight) {
        summon(fight, chief.id, middleOf(fight.bout.box));
        for (const post of posts(fight, 2, 2)) furnish(fight, { kind: TOWER }, post);
      },
      turn: grow,
      aim(fight, hero) {
        const self = chiefIn(fight);
        const near = summoned(fight, sprout.id).find((weed) => stepsBetween(weed, hero) <= 5);
        return self && spot(near ?? self);
      },
    }),
  ],
};
