// The course of a match: the ages, the fallen, and the last chief.
import type { Price } from '../../../../../core/game.ts';
import { seconds } from '../../../../../core/time.ts';
import { capital } from '../../../../../core/words.ts';
import { fullHealth } from '../../../engine/creatures/life.ts';
import { die, respawn } from '../../../engine/hero/death.ts';
import { restore } from '../../../engine/hero/vitals.ts';
import { present } from '../../../engine/items/gear.ts';
import { COIN, EXPERIENCE } from '../../../engine/items/item.ts';
import { give, held, mint, scatter, take } from '../../../engine/items/ledger.ts';
import { announce, follow, slayerOf, unbury } from '../../../engine/modes/contest.ts';
import type { Seat } from '../../../engine/modes/mode.ts';
import { timesDone } from '../../../engine/quests/deeds.ts';
import type { Creature, Hero } from '../../../engine/state/actor.ts';
import { alter } from '../../../engine/terrain/change.ts';
import { nearestFreeTile } from '../../../engine/world/nearby.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { shutGates } from './building.ts';
import { AGES, FORD, WALL, WAR_LANDS, WASTING_TICKS, isInHomeland, ringOf, spotIn } from './layout.ts';
import { ageOf, membersOf, ticksInto, villageOf, type Tribes, type Village } from './state.ts';

/** The wait of a fallen hero grows as the war goes on, so that in the end an attack gets through. */
const WAIT = { least: seconds(8), perMinute: seconds(2.5) };
const BOUNTY = { gold: 1, experience: 15 };
const SPOILS = ['wood', 'ore', 'gold'];
const ALARM = { reach: WALL + 3, ticks: seconds(8) };
/** A hero who has not been hit for this long mends in its own village, by so much a second. */
const REST = { ticks: seconds(4), health: 2 };
/** Against bots alone, which cost nothing to call, it is the smaller of each. */
const PRIZES = { won: [80, 240], lost: [20, 60], essences: [1, 3] } as const;

export const TERMS = `A win pays ${PRIZES.won[1]} coins and ${PRIZES.essences[1]} essence, or a third of that against bots alone.`;

export function nameOf({ world }: Tribes, { tribe }: Village): string {
  return world.content.tribes.get(tribe).name;
}

function raze(stage: Stage, creature: Creature): void {
  if (creature.health === 0) return;
  creature.health = 0;
  stage.remove(creature);
  stage.emit({ type: 'slain', breed: creature.breed, x: creature.x, y: creature.y });
}

function turnAge(match: Tribes, stage: Stage): void {
  const { villages } = match.state;
  const ticks = ticksInto(match);
  if (ticks === AGES.fortify) announce(match, 'Fortify your village: the tide will soon go out.', 'good');
  if (ticks === AGES.war) {
    for (const { tribe } of villages) {
      for (let out = FORD.from; out <= FORD.to; out++) {
        for (let aside = -FORD.aside; aside <= FORD.aside; aside++) {
          const at = spotIn(tribe, out, aside);
          if (stage.groundAt(at).footing !== 'land') alter(stage, at, 'ground', 'shingle');
        }
      }
    }
    announce(match, 'The tide is out, and it is war! The last chief alive wins.', 'bad');
  }
  if (ticks === AGES.void) announce(match, 'The Void wastes every chief away. The healthiest will last.', 'bad');
  if (ticks === AGES.war || ticks === AGES.void) for (const hero of stage.heroes) stage.cue('bout', hero);
}

/** Only those who have built something, or slain a rival, have earned a prize. */
function reward(match: Tribes, village: Village, hasWon: boolean): void {
  const rate = match.state.hasRivals ? 1 : 0;
  const stacks: Price[] = [{ item: COIN, count: PRIZES[hasWon ? 'won' : 'lost'][rate] }];
  if (hasWon) stacks.push({ item: `${village.tribe}-essence`, count: PRIZES.essences[rate] });
  for (const hero of membersOf(match, village)) {
    if (timesDone(hero, 'build') + timesDone(hero, 'slay:rival') > 0) match.award(match.seats.get(hero.id)!, stacks);
    else match.world.stageOf(hero).tell(hero, 'There is no prize for one who neither built nor slew.');
  }
}

function defeat(match: Tribes, stage: Stage, village: Village): void {
  village.isOut = true;
  for (const creature of [village.chief, ...village.works.flatMap(({ pieces }) => pieces)]) raze(stage, creature);
  announce(match, `The chief of the ${nameOf(match, village)} has fallen.`, 'bad');
  reward(match, village, false);
  const [last, another] = match.state.villages.filter(({ isOut }) => !isOut);
  if (another) {
    for (const hero of membersOf(match, village))
      if (!hero.fate) die(stage, Object.assign(hero, { health: 0 }), 'the loss of your chief');
    return;
  }
  reward(match, last!, true);
  const winners = membersOf(match, last!).map(({ id }) => id);
  match.end({ text: `The ${nameOf(match, last!)} has the last chief alive.`, winners });
}

/** A fallen hero keeps its gear. One whom a rival has slain drops its materials, for whoever gets there first. */
function mourn(match: Tribes, stage: Stage, hero: Hero): number {
  Object.assign(hero.fate!, { isDown: true, keepsAll: true });
  for (const stack of unbury(hero)) give(stage, hero, stack);
  const slayer = slayerOf(match, hero)?.hero;
  if (slayer) {
    villageOf(match, slayer).slain++;
    const spoils = SPOILS.flatMap((item) => take(stage, hero, item, held(hero, item)));
    scatter(stage, hero, spoils);
    slayer.deeds['slay:rival'] = timesDone(slayer, 'slay:rival') + 1;
    present(stage, slayer, { item: 'gold', count: BOUNTY.gold }, 'rival');
    give(stage, slayer, mint(stage, { item: EXPERIENCE, count: BOUNTY.experience }, 'rival'));
  }
  const minutes = Math.max(0, ticksInto(match) - AGES.war) / seconds(60);
  return stage.tick + WAIT.least + Math.round(minutes * WAIT.perMinute);
}

/** Until the war, a boat or a bridge of ice leads nowhere. */
function washAshore(stage: Stage, { tribe }: Village, hero: Hero): void {
  stage.place(hero, nearestFreeTile(stage, hero.halo));
  hero.isSliding = undefined;
  stage.cue('splash', hero);
  stage.tell(hero, `The tide carries you back to the ${capital(tribe)} village. It will go out for the war.`, 'bad');
}

function tend(match: Tribes, stage: Stage, seat: Seat): void {
  const { risesAt, watching } = match.state;
  const { hero } = seat;
  const village = villageOf(match, hero);
  if (!hero.fate) {
    if (ticksInto(match) < AGES.war && !isInHomeland(village.tribe, hero)) washAshore(stage, village, hero);
    const isResting = stage.tick > hero.safeUntil + REST.ticks && ringOf(village.tribe, hero) < WALL;
    if (isResting && stage.tick % seconds(1) === 0) restore(stage, hero, 'health', REST.health);
    return;
  }
  const at = (risesAt[hero.id] ??= mourn(match, stage, hero));
  if (village.isOut) follow(match, watching, seat);
  else if (stage.tick >= at) {
    risesAt[hero.id] = undefined;
    respawn(stage, hero);
  }
}

function keepWatch(match: Tribes, stage: Stage, village: Village): void {
  const { tribe } = village;
  if (!stage.heroes.some((hero) => !hero.fate && hero.banner !== tribe && ringOf(tribe, hero) <= ALARM.reach)) return;
  if (stage.tick >= village.alarmUntil) {
    for (const hero of membersOf(match, village)) {
      stage.tell(hero, 'Your village is under attack!', 'bad');
      stage.cue('clang', hero);
    }
  }
  village.alarmUntil = stage.tick + ALARM.ticks;
}

export function advance(match: Tribes): void {
  const stage = match.world.open(WAR_LANDS);
  const standing = match.state.villages.filter(({ isOut }) => !isOut);
  turnAge(match, stage);
  for (const village of standing) shutGates(stage, village);
  for (const seat of match.seats.values()) tend(match, stage, seat);
  const isBeat = ticksInto(match) % seconds(1) === 0;
  if (isBeat) for (const village of standing) keepWatch(match, stage, village);

  // One chief falls at a time: the weakest first, and of equals the one whose tribe has slain fewest.
  for (const village of standing.sort((a, b) => a.chief.health - b.chief.health || a.slain - b.slain)) {
    const { chief } = village;
    const full = fullHealth(stage.content.breeds.get(chief.breed), false);
    const wasted = isBeat && ageOf(match) === 'void' ? Math.ceil((full * seconds(1)) / WASTING_TICKS) : 0;
    if (chief.health > wasted && membersOf(match, village).length > 0) chief.health -= wasted;
    else if (match.phase === 'playing') defeat(match, stage, village);
  }
}
