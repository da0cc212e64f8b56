import { ahead, clamp, stepsBetween, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { freeTileNear, summoned } from '../../engine/bosses/fight.ts';
import { field, memory } from '../../engine/bosses/memory.ts';
import { afflict, cure, type Condition } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import type { Creature, Hero } from '../../engine/state/actor.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import { marksOf, wipeMarks, type Trial } from './mark.ts';

const jawsOf = memory({
  /** The ids of the hero that they hold, that they stalk, and that they stalked last. 0 is nobody. */
  captive: field.number,
  bait: field.number,
  last: field.number,
  /** The tick of their next move. */
  at: field.number,
  /** The health at which they let go. */
  opensAt: field.number,
});

export const GRIP = { pause: seconds(3), warning: seconds(1.6), ticks: seconds(8) } as const;
/** The health that it loses before it lets go, and the attack that ends a grip that nobody broke. */
const [PRISE, CRUSH] = [22 * HUNDRED, 9];
const CRUSHING = 'the closing Brackets';

export const bracketed: Condition = {
  id: 'bracketed',
  name: 'Bracketed',
  text: 'Held fast, until friends break the Brackets open or they crush you.',
  ticks: GRIP.ticks + 1,
  bars: 'acting',
  // Only the Brackets themselves can reach what they hold.
  hooks: { guarding: (_self, { blow }) => void (blow.stopped = blow.cause !== CRUSHING) },
};

const captiveOf = (fight: Fight): Hero | undefined => fight.heroes.find(({ id }) => id === jawsOf(fight).captive);
const bodiesOf = (fight: Fight): Creature[] => summoned(fight, fight.boss.id);

function flank(fight: Fight, at: Point, gap: number): void {
  const [{ stage }, bodies] = [fight, bodiesOf(fight)];
  for (const body of bodies) stage.vacate(body);
  bodies.forEach((body, index) => {
    const spot = ahead(at, index === 0 ? 'west' : 'east', gap);
    const other = gap === 1 && stage.actorAt(spot);
    if (other) stage.place(other, freeTileNear(fight, spot));
    stage.place(body, freeTileNear(fight, spot));
    stage.occupy(body);
  });
}

function letGo(fight: Fight): void {
  const { stage, bout } = fight;
  const captive = captiveOf(fight);
  if (captive) {
    cure(stage, captive, bracketed.id);
    captive.safeUntil = stage.tick + seconds(1);
  }
  Object.assign(jawsOf(fight), { captive: 0, bait: 0, at: stage.tick + GRIP.pause });
  wipeMarks(fight);
  bout.caption = fight.boss.phases[bout.phase]!;
}

/** They come for each hero in turn, and mark the spot. */
function stalk(fight: Fight): void {
  const { stage, bout, heroes } = fight;
  const bait = heroes.find(({ id }) => id > jawsOf(fight).last) ?? heroes[0]!;
  const x = clamp(bait.x, bout.box.x + 1, bout.box.x + bout.box.width - 2);
  Object.assign(jawsOf(fight), { bait: bait.id, last: bait.id, at: stage.tick + GRIP.warning });
  marksOf(fight).jaws = [{ x, y: bait.y }];
  flank(fight, { x, y: bait.y }, 3);
  stage.cue('hiss', bait);
}

function snap(fight: Fight, self: Creature, jaws: Point): void {
  const { stage, bout, heroes } = fight;
  const [caught] = heroes
    .filter((hero) => hero.y === jaws.y && stepsBetween(hero, jaws) <= 1)
    .sort((a, b) => stepsBetween(a, jaws) - stepsBetween(b, jaws));
  stage.cue('clamp', jaws);
  flank(fight, caught ?? jaws, 1);
  letGo(fight);
  if (!caught) return;
  afflict(stage, caught, bracketed.id);
  Object.assign(jawsOf(fight), { captive: caught.id, at: stage.tick + GRIP.ticks, opensAt: self.health - PRISE });
  bout.caption = 'They have bitten. Friends, *strike* now!';
}

/** They can be hurt only while they hold a hero, who can do nothing. */
export const grip: Trial = {
  memory: jawsOf,
  lay: letGo,
  advance(fight, self) {
    const { stage } = fight;
    const [captive, [jaws]] = [captiveOf(fight), marksOf(fight).jaws];
    if (captive && self.health <= jawsOf(fight).opensAt) {
      stage.cue('smash', captive);
      letGo(fight);
    } else if (stage.tick < jawsOf(fight).at) return false;
    else if (captive) {
      stage.cue('clamp', captive);
      captive.safeUntil = 0;
      strike(stage, captive, { kind: 'hazard', cause: CRUSHING, attack: CRUSH });
      letGo(fight);
    } else if (jaws) snap(fight, self, jaws);
    else stalk(fight);
    return false;
  },
  admits: (fight, _self, { attacker }) =>
    attacker?.role === 'hero' && captiveOf(fight) !== undefined && attacker !== captiveOf(fight),
  clear: letGo,
  aim: (fight, hero) => (jawsOf(fight).bait === hero.id ? marksOf(fight).jaws[0] : undefined),
};
