import type { Price } from '../../../../../core/game.ts';
import { stepsBetween, type Point } from '../../../../../core/grid.ts';
import { amended } from '../../../engine/modes/amended.ts';
import { held } from '../../../engine/items/ledger.ts';
import { goal, watchingGoal, withoutGhosts } from '../../../engine/modes/contest.ts';
import type { Report, Seat, Standing } from '../../../engine/modes/mode.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { ActorView, AdventureView, GoalView } from '../../../engine/view/view.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { breedOf, gatesOf, jobBy, shareOf, type Job } from './building.ts';
import { choreOf } from './chores.ts';
import { AGES, WASTING_TICKS, type Age, type TribeId } from './layout.ts';
import { ageOf, villageOf, type Command, type Tribes, type Village } from './state.ts';
import { nameOf } from './war.ts';

export interface TribesDetail {
  readonly tribe: TribeId;
  readonly age: Age;
  readonly isOut: boolean;
  readonly isAlarmed: boolean;
  /** What the hero carries to build and buy with. */
  readonly stock: readonly Price[];
  readonly command: Command;
  /** The other tribes that have a chief, weakest first. */
  readonly foes: readonly TribeId[];
  /** What the village needs of this hero, whatever the goal line says. */
  readonly chore?: GoalView;
}

const COUNTDOWNS: Readonly<Record<Age, readonly [text: string, endsAt: number]>> = {
  gather: ['Gather', AGES.fortify],
  fortify: ['Fortify: war in', AGES.war],
  war: ['War: the Void in', AGES.void],
  void: ['The chiefs waste away', AGES.void + WASTING_TICKS],
};
/** A gate stands open in the eyes of its own tribe from this near. */
const WELCOME = 2;
const MATERIALS = ['wood', 'ore', 'gold'];
const HOME_STEPS = 30;
const AS_FOLK = { side: 'folk' } as const;

/** To talk to the chief or open a chest comes before a job to the side. */
export function jobFor(stage: Stage, village: Village, hero: Hero, chance?: Point | null): ReturnType<typeof jobBy> {
  return chance && (stage.actorAt(chance) ?? stage.hasSolidProp(chance)) ? undefined : jobBy(stage, village, hero);
}

function promptOf({ content }: Stage, hero: Hero, { work, grade, price }: Job): string {
  const parts = price.map(
    ({ item, count }) => `${held(hero, item) < count ? `${held(hero, item)}/` : ''}${count} ${item}`,
  );
  return `${content.breeds.get(breedOf(work.kind, grade)).name} (${parts.join(', ')})`;
}

function goalOf(match: Tribes, hero: Hero, { age, isAlarmed, foes, command, chore }: TribesDetail): GoalView {
  const village = villageOf(match, hero);
  if (match.phase === 'over') return goal('over', 'The match is over');
  if (village.isOut) return watchingGoal(match, match.state.watching, hero);
  if (hero.fate) return goal('rise', 'You will rise again in your *village*');
  if (age === 'gather' || age === 'fortify') return chore ?? goal('wait', 'All is ready. Wait for the *war*');
  if (isAlarmed && stepsBetween(hero, village.chief) <= HOME_STEPS)
    return goal('defend', 'Defend your *chief*', village.chief);
  const prey = match.state.villages.find(({ tribe }) => tribe === (foes.find((foe) => foe === command) ?? foes[0]))!;
  return goal('attack', `Slay the chief of the *${nameOf(match, prey)}*`, prey.chief.home);
}

function standingsOf(match: Tribes, stage: Stage): Standing[] {
  return match.state.villages
    .toSorted((a, b) => b.chief.health - a.chief.health)
    .map((village) => ({
      name: nameOf(match, village),
      score: village.isOut ? 'Out' : `Chief ${Math.ceil(100 * shareOf(stage, village.chief))}%`,
      team: village.tribe,
      isOut: village.isOut,
    }));
}

/** A page walks round folk, but expects a friendly creature to make way. Of a village's own, only a gate does. */
function asObstacle(actor: ActorView): ActorView {
  const isOwnWork = actor.role === 'creature' && actor.side === 'heroes' && !actor.kind.endsWith('-gate');
  return isOwnWork ? amended(actor, AS_FOLK) : actor;
}

/** An open gate is shown as a prop that is not in the way, so that a page walks through it as through any door. */
function withOpenGates(
  { state }: Tribes,
  stage: Stage,
  hero: Hero,
  view: AdventureView,
): Pick<AdventureView, 'props'> & Pick<Report, 'recast'> {
  const open = state.villages
    .flatMap(gatesOf)
    .filter(
      (gate) => stage.actorAt(gate) !== gate || (gate.banner === hero.banner && stepsBetween(gate, hero) <= WELCOME),
    )
    .filter((gate) => view.actors.some(({ id }) => id === gate.id));
  const gateways = open.map(({ id, x, y, tribe }) => ({
    id,
    x,
    y,
    kind: `${tribe!}-gateway`,
    isSolid: false,
    isOpen: true,
  }));
  // A site shows only while nothing stands on it.
  const props = view.props.filter(
    (prop) => !prop.kind.endsWith('-site') || stage.creatures.within(prop, 0).length === 0,
  );
  return {
    recast: (actors) =>
      withoutGhosts(actors, hero)
        .filter(({ id }) => !open.some((gate) => gate.id === id))
        .map(asObstacle),
    props: [...props, ...gateways],
  };
}

function musterGoal({ state, world }: Tribes, hero: Hero): GoalView {
  const wish = state.wishes[hero.id];
  const verb = world.content.classes.get(hero.class).joinsNoTribe ? 'fight as a hired sword for' : 'join';
  const text = wish ? `You will ${verb} *${wish}*, if there is room` : `Touch a *banner* to ${verb} that tribe`;
  return goal('muster', text);
}

export function report(match: Tribes, { hero }: Seat, view: AdventureView): Report<TribesDetail> {
  if (match.phase === 'gathering') return { overrides: { goal: musterGoal(match, hero) } };
  const { villages, beganAt, risesAt } = match.state;
  const stage = match.world.stageOf(hero);
  const village = villageOf(match, hero);
  const age = ageOf(match);
  const foes = villages
    .filter((other) => other !== village && !other.isOut)
    .sort((a, b) => a.chief.health - b.chief.health);
  const detail: TribesDetail = {
    tribe: village.tribe,
    age,
    isOut: village.isOut,
    stock: MATERIALS.map((item) => ({ item, count: held(hero, item) })),
    isAlarmed: stage.tick < village.alarmUntil,
    command: village.command,
    foes: foes.map(({ tribe }) => tribe),
    chore: hero.fate ? undefined : choreOf(stage, village, hero, age),
  };
  const job = hero.fate ? undefined : jobFor(stage, village, hero, view.chance);
  const isTooDear = job?.price.some(({ item, count }) => held(hero, item) < count);
  const chance = job ? { verb: job.verb, ...job.at, name: promptOf(stage, hero, job), isTooDear } : view.chance;
  const [text, ticks] = COUNTDOWNS[age];
  const rising = village.isOut ? undefined : risesAt[hero.id];
  const countdown = rising ? { text: 'You rise in', endsAt: rising } : { text, endsAt: beganAt + ticks };
  const { props, recast } = withOpenGates(match, stage, hero, view);
  return {
    overrides: { goal: goalOf(match, hero, detail), chance, lostLetters: '', props },
    recast,
    countdown: match.phase === 'playing' ? countdown : undefined,
    standings: standingsOf(match, stage),
    detail,
  };
}
