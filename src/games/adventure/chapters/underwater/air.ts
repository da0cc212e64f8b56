// Diving: a breath that runs out, and the vents that renew it.
import { stepsBetween, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { Hooks } from '../../engine/combat/blow.ts';
import { afflict, cure, suffers, type Condition } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { harmOf } from '../../engine/combat/danger.ts';
import { ringOf } from '../../engine/combat/effects.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import { travel } from '../../engine/hero/travel.ts';
import { held } from '../../engine/items/ledger.ts';
import type { Place } from '../../engine/maps/place.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { noteDeed, timesDone } from '../../engine/quests/deeds.ts';
import type { Actor, Affliction, Hero } from '../../engine/state/actor.ts';
import { nearestTile } from '../../engine/world/nearby.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { way } from '../base/props.ts';
import { DIVE_SPOTS } from '../ocean/chart.ts';

/** With this much left, the quest line leads to air. It is enough to get there from anywhere. */
export const GASP_TICKS = seconds(8);
const TOP_UP_TICKS = seconds(0.5);
const DROWNING_SHARE = 0.1;

/** Whether heroes hold their breath here. */
export function isSubmerged({ content, zone }: Stage): boolean {
  return content.places.get(zone.id).advance === breathe;
}

/** It comes off on leaving the water, by whatever way. */
const whileUnder = (id: string): Hooks => ({
  ticked(self, stage) {
    if (!isSubmerged(stage)) cure(stage, self, id);
  },
});

function breath(id: string, name: string, length: number): Condition {
  return {
    id,
    name,
    text: `Under the sea, with oxygen for ${length} seconds. An air vent renews it.`,
    ticks: seconds(length),
    gauge: 'Air',
    comesFrom: 'Going down from a diving raft, in the Ocean',
    immune: ['burning'],
    hooks: whileUnder(id),
    ended(stage, bearer) {
      if (isSubmerged(stage)) afflict(stage, bearer, 'drowning');
    },
  };
}

const BREATHS = [breath('diving', 'Diving', 20), breath('deep-diving', 'Deep diving', 40)];

export const AIR_CONDITIONS: readonly Condition[] = [
  ...BREATHS,
  {
    id: 'drowning',
    name: 'Drowning',
    text: 'Out of air, and losing a tenth of full health each second.',
    ticks: seconds(3600),
    comesFrom: 'Running out of air, in the Underwater world',
    hooks: whileUnder('drowning'),
    pulse: {
      every: seconds(1),
      act(stage, bearer) {
        if (bearer.role !== 'hero' || !isSubmerged(stage)) return;
        const attack =
          (DROWNING_SHARE * statsOf(stage.content, bearer).maxHealth) /
          harmOf(stage, bearer, { kind: 'condition', attack: 1 });
        strike(stage, bearer, { kind: 'condition', cause: 'drowning', attack });
      },
    },
  },
];

function breathOf({ conditions }: Actor): Affliction | undefined {
  return conditions.find(({ id }) => BREATHS.some((kind) => kind.id === id));
}

export function fillLungs(stage: Stage, hero: Hero): void {
  const { id, ticks } = BREATHS[Number(held(hero, 'diving-helmet') > 0)]!;
  const air = breathOf(hero);
  const spent = air ? ticks - (air.until - stage.tick) : ticks;
  if (spent < TOP_UP_TICKS) return;
  if (spent > seconds(2)) stage.cue('splash', hero);
  hero.conditions = hero.conditions.filter((other) => other !== air && other.id !== 'drowning');
  afflict(stage, hero, id);
}

export function knockAirOut(target: Actor, ticks: number, now: number): void {
  const air = breathOf(target);
  if (air) air.until = Math.max(now, air.until - ticks);
}

const isVent = (stage: Stage, at: Point): boolean => stage.sceneryAt(at).id === 'air-vent';

export function breathe(stage: Stage): void {
  for (const hero of stage.heroes) {
    if (hero.fate) continue;
    const isAtVent = ringOf(stage, hero, 0, 1).some((at) => isVent(stage, at));
    if (isAtVent && timesDone(hero, 'breathe') === 0) noteDeed(hero, 'breathe');
    if (isAtVent || !(breathOf(hero) ?? suffers(hero, 'drowning'))) fillLungs(stage, hero);
  }
}

export const gasp: Place['emergency'] = (stage, hero) => {
  const air = breathOf(hero);
  if (air ? air.until - stage.tick > GASP_TICKS : !suffers(hero, 'drowning')) return undefined;
  return { quest: 'air', text: 'Swim to an *air vent*!', target: nearestTile(stage, hero, (at) => isVent(stage, at)) };
};

/** Comes out at the other end of the same dive spot. */
function line(id: string, name: string, verb: string, text: string): PropKind {
  return {
    ...way(id, name, verb),
    text,
    use(stage, hero, prop) {
      const spot = stage.zone.landmarks.find((mark) => DIVE_SPOTS.includes(mark.id) && stepsBetween(mark, prop) === 1);
      travel(stage, hero, prop.holds!, spot?.id);
    },
  };
}

export const DIVING_PROPS: readonly PropKind[] = [
  line('diving-bell', 'Diving bell', 'Dive', 'Lowers you from a raft to the Underwater world.'),
  line('anchor-line', 'Anchor line', 'Climb', 'Leads up to the raft above.'),
];
