// What a hero can best do for its village now. The goal line shows it, and bots follow it too.
import type { Price } from '../../../../../core/game.ts';
import { includes } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { held } from '../../../engine/items/ledger.ts';
import { goal } from '../../../engine/modes/contest.ts';
import { whereNearest } from '../../../engine/quests/pointer.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { GoalView } from '../../../engine/view/view.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { upgradesFor } from './armoury.ts';
import { isHarried, jobAt, type Job } from './building.ts';
import { WALL, ringOf, type Age } from './layout.ts';
import type { Village } from './state.ts';

/** What is worth gathering before walking home: at first, and later at least. */
const FIRST_LOAD: readonly Price[] = [
  { item: 'wood', count: 24 },
  { item: 'ore', count: 8 },
];
const LEAST_LOAD = 12;
const KEPT_TICKS = seconds(0.5);

const SPENT = ['dead-tree', 'spent-vein'];
const GATHERING = { wood: 'Walk into trees for *wood*', ore: 'Walk into rocks for *ore*' } as const;

const lackOf = (hero: Hero, price: readonly Price[]): Price | undefined =>
  price.find(({ item, count }) => held(hero, item) < count);

const isInGold = (price: readonly Price[]): boolean => price.some(({ item }) => item === 'gold');

function gather(stage: Stage, { sources }: Village, hero: Hero, { item, count }: Price): GoalView {
  const material = item as keyof typeof GATHERING;
  const ripe = whereNearest(hero, sources[material], (at) => !SPENT.includes(stage.sceneryAt(at).id));
  return goal('gather', GATHERING[material], ripe, held(hero, item), count);
}

/** Gaps come before everything else. */
function jobsOf(stage: Stage, village: Village): Job[] {
  const jobs = village.works.flatMap((work) => jobAt(stage, village, work) ?? []);
  const gaps = jobs.filter(({ verb }) => verb !== 'Reinforce');
  return gaps.length > 0 ? gaps : jobs;
}

const chores = new WeakMap<Hero, { readonly key: string; readonly chore?: GoalView }>();

/** It weighs every work of the village, so it is kept for half a second, unless the hero's belongings change. */
export function choreOf(stage: Stage, village: Village, hero: Hero, age: Age): GoalView | undefined {
  const key = `${Math.floor((stage.tick + hero.id) / KEPT_TICKS)} ${hero.revision} ${age}`;
  if (chores.get(hero)?.key !== key) chores.set(hero, { key, chore: bestChore(stage, village, hero, age) });
  return chores.get(hero)!.chore;
}

function bestChore(stage: Stage, village: Village, hero: Hero, age: Age): GoalView | undefined {
  const isHome = ringOf(village.tribe, hero) <= WALL + 1;
  const firstLack = age === 'gather' && !hero.deeds.build ? lackOf(hero, FIRST_LOAD) : undefined;
  if (firstLack) return gather(stage, village, hero, firstLack);

  const jobs = jobsOf(stage, village).filter(({ work }) => !isHarried(stage, village, work));
  const upgrades = upgradesFor(stage.content, hero);
  const isWalled = jobs.every(({ verb }) => verb === 'Reinforce');
  if (upgrades.some(({ price }) => !lackOf(hero, price) && (isWalled || isInGold(price))))
    return goal('arm', 'Buy better arms from your *chief*', village.chief);

  const affordable = jobs.filter(({ price }) => !lackOf(hero, price));
  const next = jobs[0]?.price ?? upgrades.find(({ price }) => !isInGold(price))?.price ?? [];
  const load = next.map(({ item, count }) => ({ item, count: count * Math.ceil(LEAST_LOAD / count) }));
  const lack = lackOf(hero, isHome ? next : load);
  if (affordable.length === 0 || (lack && !isHome)) return lack && gather(stage, village, hero, lack);
  const at = whereNearest(
    hero,
    affordable.flatMap(({ work }) => work.tiles),
  )!;
  const { verb, work } = affordable.find(({ work }) => includes(work.tiles, at))!;
  const done = village.works.filter(({ grade }) => grade >= (verb === 'Build' ? 1 : 2)).length;
  return goal('build', `${verb} a *${work.kind}*`, at, ...(verb === 'Mend' ? [] : [done, village.works.length]));
}
