// Plays one adventure, and notes what the study asks of it.
import type { Difficulty } from '../../src/core/game.ts';
import { Run } from '../../src/core/run/run.ts';
import { TICKS_PER_SECOND, seconds } from '../../src/core/time.ts';
import { adventure } from '../../src/games/adventure/adventure.ts';
import { casual } from '../../src/games/adventure/bot/handicap.ts';
import { DUNGEON_OF } from '../../src/games/adventure/chapters/base/journey.ts';
import { MASTERIES } from '../../src/games/adventure/chapters/crafts/masteries.ts';
import { ADVENTURERS, passerBy, planFor } from '../../src/games/adventure/chapters/players.ts';
import type { AdventureCommand } from '../../src/games/adventure/engine/commands.ts';
import type { AdventureEvent } from '../../src/games/adventure/engine/events.ts';
import { COIN, EXPERIENCE } from '../../src/games/adventure/engine/items/item.ts';
import { held } from '../../src/games/adventure/engine/items/ledger.ts';
import { timesDone } from '../../src/games/adventure/engine/quests/deeds.ts';
import type { Creature, Hero } from '../../src/games/adventure/engine/state/actor.ts';
import type { AdventureView } from '../../src/games/adventure/engine/view/view.ts';
import type { Bot } from '../../src/kit/bots/bot.ts';
import { blowsToFall, blowsToSlay, isOrdinaryFoe, lossFromStanding } from './trials.ts';

export interface Job {
  readonly seed: string;
  readonly class: string;
  readonly bot: 'best' | 'casual' | 'mindless';
  readonly difficulty: Difficulty;
  /** The active and passive slots stay empty. */
  readonly isBare?: boolean;
}

/** What happened in one world or dungeon. Each kill of an ordinary foe adds to the first two. */
export interface Stay {
  readonly blowsToSlay: number[];
  readonly blowsToFall: number[];
  /** Health bars lost by standing still in a pack, in each trial. */
  readonly standing: number[];
  deaths: number;
  seconds: number;
  level: number;
}

export interface Journey {
  readonly isWon: boolean;
  readonly seconds: number;
  readonly stays: Record<string, Stay>;
  /** The seconds that each won fight took, by boss. */
  readonly fights: Record<string, number>;
  /** When and where each thing was first so, such as "weapon:epic" or "level:20". */
  readonly firsts: Record<string, { readonly seconds: number; readonly dungeons: number; readonly land: string }>;
  readonly earned: Record<string, number>;
  readonly left: Record<string, number>;
  readonly idleSeconds: number;
  readonly swings: number;
  readonly casts: number;
  /** Where it stood at the end, and its goal. */
  readonly end: string;
}

/** A game is given up after this long, or this many deaths. */
const MOST_TICKS = seconds(4 * 3600);
const MOST_DEATHS = 60;
/** The standing trial is made after every so many kills of ordinary foes, up to some times in each land. */
const TRIALS = { every: 10, most: 4 };
/** A second of walking is idle if for this many nothing has happened but steps. */
const LULL = seconds(3);

function isEventful(event: AdventureEvent): boolean {
  return event.type === 'cue'
    ? !['step', 'splash'].includes(event.cue)
    : event.type !== 'healed' && event.type !== 'ledger';
}

/** Takes away whatever has got into the two slots. Returns whether anything had. */
function emptySlots({ worn }: Hero): boolean {
  const wasWorn = (worn.active ?? worn.passive) !== undefined;
  delete worn.active;
  delete worn.passive;
  return wasWorn;
}

export function playJourney(job: Job): Journey {
  const world = adventure.create({ seed: job.seed, class: job.class, difficulty: job.difficulty });
  const run = new Run<AdventureCommand, AdventureView, AdventureEvent>(new Map(), { game: adventure, world });
  const bot = (
    job.isBare ? casual(passerBy(planFor(job.seed), ['active', 'passive']), job.seed) : ADVENTURERS[job.bot](job.seed)
  ) as Bot<AdventureCommand, AdventureView>;
  const hero = world.hero()!;
  const [stays, fights, firsts, earned]: [Journey['stays'], Journey['fights'], Journey['firsts'], Journey['earned']] = [
    {},
    {},
    {},
    {},
  ];
  const slain: Creature[] = [];
  let [idleTicks, eventAt, swings, fightSince] = [0, 0, 0, 0];

  const isOver = (): boolean =>
    run.outcome !== 'playing' ||
    world.saga.tick >= MOST_TICKS ||
    timesDone(hero, 'die') >= (job.bot === 'mindless' ? 1 : MOST_DEATHS);
  while (!isOver()) {
    const [stage, view] = [world.stageOf(hero), run.glance()];
    const { partOf, from, isDetour } = world.content.places.get(hero.zone);
    const land = partOf ?? (isDetour ? from! : hero.zone);
    const stay = (stays[land] ??= { blowsToSlay: [], blowsToFall: [], standing: [], deaths: 0, seconds: 0, level: 1 });
    const near = stage.creatures.within(hero, 12);
    const command = bot.act(view, () => run.legal());
    if (command) run.send(command);
    if (job.isBare) hero.revision += Number(emptySlots(hero));
    const ticks = 1 + Math.max(0, bot.idleTicks ?? 0);
    const events = run.tick(ticks);
    const { tick } = world.saga;

    stay.seconds += ticks / TICKS_PER_SECOND;
    stay.level = view.hero.stats.level;
    if (events.some(isEventful) || view.bout?.state === 'fighting' || view.dialog) eventAt = tick;
    if (tick - eventAt > LULL) idleTicks += ticks;
    if (view.bout?.state === 'fighting') fightSince = view.tick - view.bout.age;
    for (const event of events) {
      if (event.type === 'ledger' && event.count > 0) earned[event.item] = (earned[event.item] ?? 0) + event.count;
      if (event.type === 'swung' && event.actor === hero.id) swings++;
      if (event.type === 'cue' && event.cue === 'death') stay.deaths++;
      if (event.type === 'cue' && event.cue === 'triumph' && view.bout && !view.bout.isPuzzle)
        fights[view.bout.boss] ??= (tick - fightSince) / TICKS_PER_SECOND;
    }
    for (const foe of near.filter((creature) => creature.health === 0 && isOrdinaryFoe(stage, creature))) {
      stay.blowsToSlay.push(blowsToSlay(stage, hero, foe));
      stay.blowsToFall.push(blowsToFall(stage, hero, foe));
      slain.push(foe);
      const trialsDue = Math.min(TRIALS.most, Math.floor(stay.blowsToSlay.length / TRIALS.every));
      const isDue = job.bot === 'best' && stay.standing.length < trialsDue;
      const loss = isDue ? lossFromStanding(world, slain.slice(-TRIALS.every)) : undefined;
      if (loss !== undefined) stay.standing.push(loss);
    }
    const weapon = hero.worn.weapon && world.content.items.get(hero.worn.weapon.item);
    for (const first of [`weapon:${weapon?.tier ?? 'none'}`, `level:${stay.level}`])
      firsts[first] ??= {
        seconds: tick / TICKS_PER_SECOND,
        land,
        dungeons: ['barrow', ...Object.values(DUNGEON_OF)].filter((id) => timesDone(hero, `enter:${id}`) > 0).length,
      };
  }
  return {
    isWon: run.outcome === 'won',
    seconds: world.saga.tick / TICKS_PER_SECOND,
    stays,
    fights,
    firsts,
    earned,
    left: {
      coin: held(hero, COIN),
      xp: held(hero, EXPERIENCE),
      masteries: MASTERIES.filter(({ id }) => held(hero, id) === 0).length,
    },
    idleSeconds: idleTicks / TICKS_PER_SECOND,
    swings,
    casts: timesDone(hero, 'cast'),
    end: `${hero.zone} ${hero.x},${hero.y}: ${run.glance().goal.text}`,
  };
}
