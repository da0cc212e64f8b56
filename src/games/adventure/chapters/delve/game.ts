import { refuse, type Game, type Outcome } from '../../../../core/game.ts';
import { samePoint } from '../../../../core/grid.ts';
import { unpack } from '../../../../core/pack.ts';
import { seconds } from '../../../../core/time.ts';
import { adventureWith } from '../../engine/adventure-with.ts';
import type { AdventureCommand } from '../../engine/commands.ts';
import type { AdventureEvent } from '../../engine/events.ts';
import { prospectsOf } from '../../engine/hero/prospects.ts';
import type { Zone } from '../../engine/state/zone.ts';
import type { AdventureView } from '../../engine/view/view.ts';
import { copyWorld } from '../../engine/world/copying.ts';
import { seedOf } from '../../engine/world/seeds.ts';
import type { World } from '../../engine/world/world.ts';
import { DELVE_CONTENT } from './content.ts';
import { talliesOf, type Tallies } from './feats.ts';
import { equipDelver, loadoutOf, readLoadout, type Loadout } from './loadout.ts';
import { RELICS, partnersOf, relicsOf } from '../spelling/relics/relics.ts';
import { floorNumber } from './route.ts';
import { scoreOf, secondsOf, wonAt, type Score } from './score.ts';

/** How a run ended. */
export interface Verdict {
  /** It would tell what lies ahead, so it is shown only now. */
  readonly seed: string;
  /** The tick at which it ended. */
  readonly at: number;
  /** What killed the hero. Missing after a win. */
  readonly cause?: string;
  /** The boss of each floor that was reached. */
  readonly bosses: readonly string[];
  /** What it was started with. */
  readonly loadout: Loadout;
  /** What it adds to the feats. */
  readonly tallies: Tallies;
}

export interface DelveView extends AdventureView {
  readonly game: 'delve';
  readonly delve: {
    /** From 1. */
    readonly floor: number;
    readonly seconds: number;
    readonly score: Score;
    readonly verdict?: Verdict;
  };
}

const rules = adventureWith(DELVE_CONTENT);

function outcomeOf(world: World): Outcome {
  const hero = world.hero()!;
  return hero.fate ? 'lost' : wonAt.of(hero) !== undefined ? 'won' : 'playing';
}

function bossesOf({ shelved, stages }: World): string[] {
  const zones = [...[...shelved.values()].map((packed) => unpack(packed) as Zone), ...stages.map(({ zone }) => zone)];
  return zones.sort((a, b) => floorNumber(a.id) - floorNumber(b.id)).map(({ bouts }) => bouts[0]!.boss);
}

/** A verdict never changes, and is asked for at every frame. */
const verdicts = new WeakMap<World, Verdict>();

function verdictOf(world: World): Verdict | undefined {
  const hero = world.hero()!;
  const seed = seedOf(world.saga, hero.zone);
  const at = hero.fate?.at ?? wonAt.of(hero);
  if (at !== undefined && !verdicts.has(world)) {
    const [bosses, loadout, tallies] = [bossesOf(world), loadoutOf(hero), talliesOf(hero)];
    verdicts.set(world, { seed, at, cause: hero.fate?.cause, bosses, loadout, tallies });
  }
  return verdicts.get(world);
}

/** At a relic, names the words that it would spell or bring nearer, and the bound relics that it combines with. */
function withPartners({ chance, props, hero }: AdventureView): AdventureView['chance'] {
  const item = (chance && props.find((prop) => samePoint(prop, chance))?.goods?.item) ?? '';
  if (!chance || !RELICS.has(item)) return chance;
  const relic = RELICS.get(item);
  const partners = partnersOf(relic, relicsOf(hero)).map(({ name }) => name);
  const notes = [
    ...prospectsOf(DELVE_CONTENT.spelling!, hero, relic.letter),
    ...(partners.length > 0 ? [`Suits your ${partners.join(', ')}.`] : []),
  ];
  return notes.length > 0 ? { ...chance, note: notes.join(' ') } : chance;
}

/** One life and six floors, by the adventure's rules. */
export const delve: Game<World, AdventureCommand, DelveView, AdventureEvent> = {
  id: 'delve',
  migrations: rules.migrations,
  commands: rules.commands,
  outcome: outcomeOf,
  copy: copyWorld,
  store: (world) => rules.store(world),
  restore: (chunks) => rules.restore(chunks),

  create(options) {
    const loadout = readLoadout(options);
    const world = rules.create({ ...options, place: undefined, boss: undefined });
    const hero = world.hero()!;
    equipDelver(world.stageOf(hero), hero, loadout);
    return world;
  },

  apply: (world, command, emit, id) =>
    outcomeOf(world) === 'playing' ? rules.apply(world, command, emit, id) : refuse('This run is over.'),
  legal: (world, id) => (outcomeOf(world) === 'playing' ? rules.legal(world, id) : []),

  advance(world, emit) {
    // Once it is over only the clock runs, for the pictures, so nothing can change the result.
    if (outcomeOf(world) === 'playing') rules.advance!(world, emit);
    else world.saga.tick++;
  },

  view(world, id) {
    const [view, hero] = [rules.view(world, id), world.hero()!];
    const floor = floorNumber(hero.zone);
    const progress = { floor, seconds: secondsOf(world.saga, hero), score: scoreOf(world.saga, hero) };
    const chance = withPartners(view);
    return { ...view, game: 'delve', chance, tombs: [], delve: { ...progress, verdict: verdictOf(world) } };
  },

  summary: (world) => ({ ...rules.summary(world), seconds: secondsOf(world.saga, world.hero()!) }),
};

/** The verdict waits a moment, so that the last blow is seen and a key that is still held chooses nothing. */
export function isVerdictDue({ delve: { verdict }, tick }: DelveView): boolean {
  return verdict !== undefined && tick - verdict.at >= seconds(verdict.cause ? 1.5 : 3);
}
