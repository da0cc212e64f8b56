// Holds each piece of the adventure's kit against the others of its kind, in fights of different shapes.
import { samePoint, stepsBetween } from '../src/core/grid.ts';
import { TICKS_PER_SECOND, seconds } from '../src/core/time.ts';
import { foesOf } from '../src/games/adventure/bot/fighting.ts';
import { casual } from '../src/games/adventure/bot/handicap.ts';
import type { Tactic } from '../src/games/adventure/bot/tactic.ts';
import { adventurer } from '../src/games/adventure/chapters/players.ts';
import { CONTENT } from '../src/games/adventure/chapters/whole.ts';
import { anger } from '../src/games/adventure/engine/creatures/life.ts';
import { statsOf } from '../src/games/adventure/engine/hero/stats.ts';
import { missing } from '../src/games/adventure/engine/hero/vitals.ts';
import { HUNDRED } from '../src/games/adventure/engine/state/units.ts';
import { landmark } from '../src/games/adventure/engine/world/nearby.ts';
import { scenario, weapon } from '../src/games/adventure/testing/scenario.ts';
import { EXIT, FIGHTS, FOES } from './kit-fights.ts';
import { mean, type Figure, type Study } from './study.ts';

const weaponsOf = (...metals: string[]): string[] => metals.map((metal) => `${metal}-weapon`);

/** The pieces that a player chooses between at about the same price. */
const RIVALS: Readonly<Record<string, readonly string[]>> = {
  Spells: ['wave', 'beam', 'trap', 'cloak', 'bubble'],
  'Elements of a spell': ['fire-wave', 'water-wave', 'earth-wave'],
  'Elements of a weapon': weaponsOf('fire', 'water', 'earth'),
  'Legendary weapons': weaponsOf('ruby', 'aether', 'void', 'rainbow'),
  Actives: ['slash', 'block', 'smash', 'bow', 'spray', 'bomb-bag'],
  Passives: ['charm', 'pet', 'cute-cube', 'heartwood', 'wellspring'],
};

/** The middle of the journey. The piece under trial replaces its like. */
const HERO = { level: 14, danger: 4, worn: ['gold-weapon', 'gold-shield', 'wave'] };
const SUPPLIES = { 'max-health': 10, charge: 20, arrow: 20, bomb: 10 };
const MOST_TICKS = seconds(150);

interface Job {
  readonly seed: string;
  readonly class: string;
  readonly fight: string;
}

/** The seconds that a fight took, and the health bars that it cost. */
type Cost = Readonly<Record<'quickest' | 'safest', number>>;

function costOf({ seed, class: heroClass, fight }: Job, piece: string): Cost {
  const worn = [...HERO.worn, piece].map((id) => {
    const { slot, material, damage } = CONTENT.items.get(id);
    return slot === 'weapon' ? weapon(CONTENT.classes.get(heroClass).weapon, { material, damage }) : id;
  });
  const place = { danger: () => HERO.danger };
  const game = scenario(FIGHTS[fight]!, { seed, class: heroClass, ...HERO, worn, items: SUPPLIES, key: FOES, place });
  const { run, hero, stage } = game;
  const foes = (): typeof game.creatures => game.creatures.filter(({ side }) => side === 'wild');
  const exit = landmark(stage, EXIT);
  const isOver = (): boolean => (exit ? samePoint(hero, exit) : foes().length === 0);
  const hunt: Tactic = {
    after({ view }) {
      const heart = view.drops.find((drop) => ['heart', 'mana'].includes(drop.item) && stepsBetween(drop, hero) <= 2);
      const isWanted = heart && missing(stage, hero, heart.item === 'heart' ? 'health' : 'mana') > 0;
      return { goTo: isWanted ? heart : (exit ?? foesOf(view)[0] ?? foes()[0]!) };
    },
  };
  const bot = casual(adventurer(hunt), seed);
  for (const foe of stage.creatures.within(hero, 9)) anger(stage, foe);
  const bar = statsOf(CONTENT, hero).maxHealth * HUNDRED;
  let lent = 0;
  while (!isOver() && game.tick < MOST_TICKS && !hero.fate) {
    const command = bot.act(run.glance(), () => run.legal());
    if (command) run.send(command);
    run.tick(1 + Math.max(0, bot.idleTicks ?? 0));
    // It is lent health rather than die, and that counts as lost.
    const loan = Math.max(0, Math.ceil(bar / 2) - hero.health);
    hero.health += loan;
    lent += loan;
  }
  return { quickest: game.tick / TICKS_PER_SECOND, safest: (lent + missing(stage, hero, 'health')) / bar };
}

type Result = Readonly<Record<string, Cost>>;

/** To be the best answer, a piece must cost this much less than the next. */
const LEAD = 0.05;

function figuresOf(pieces: readonly string[], played: readonly { job: Job; result: Result }[]): Figure[] {
  const contests = Object.keys(FIGHTS).flatMap((fight) =>
    (['quickest', 'safest'] as const).map((measure) => {
      const results = played.filter(({ job }) => job.fight === fight).map(({ result }) => result);
      const [best, next] = pieces
        .map((piece) => ({ piece, cost: mean(results.map((result) => result[piece]![measure])) }))
        .sort((a, b) => a.cost - b.cost);
      return { name: `${measure} in ${fight}`, winner: best!.cost < (1 - LEAD) * next!.cost ? best!.piece : undefined };
    }),
  );
  return pieces.map((piece) => {
    const won = contests.filter(({ winner }) => winner === piece).map(({ name }) => name);
    return { name: `${piece}: ${won[0] ?? 'nowhere'}`, value: won.length, least: 1, most: contests.length / 2 };
  });
}

export const study: Study<Job, Result> = {
  seeds: 16,
  jobs: (seeds) =>
    seeds.flatMap((seed) =>
      CONTENT.classes.ids.flatMap((id) => Object.keys(FIGHTS).map((fight) => ({ seed, class: id, fight }))),
    ),
  play: (job) =>
    Object.fromEntries(Object.values(RIVALS).flatMap((pieces) => pieces.map((id) => [id, costOf(job, id)]))),
  report: (played) => ({
    sections: Object.entries(RIVALS).map(([title, pieces]) => ({
      title: `${title}: how often each is the best answer`,
      figures: figuresOf(pieces, played),
    })),
    charts: [],
  }),
};
