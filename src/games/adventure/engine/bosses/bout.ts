// The life of a bout: waiting, fighting, and then won or reset.
import { grown, inBox, type Box } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { bountyIn } from '../combat/danger.ts';
import { present } from '../items/gear.ts';
import { EXPERIENCE } from '../items/item.ts';
import { give, held, mint, scatter } from '../items/ledger.ts';
import { rollLoot } from '../items/loot.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Bout } from '../state/bout.ts';
import { announceLetters } from '../story/story.ts';
import type { Stage } from '../world/stage.ts';
import { addBout } from './arena.ts';
import type { Fight } from './boss.ts';
import { clearForRematch, hangBell, putBack, shutDoors } from './doors.ts';
import { enterPhase, fightOf, furnished, mend, summoned } from './fight.ts';
import { memoryFor } from './memory.ts';
import { advanceThreats } from './threats.ts';

/** A bout begins when a hero is this many tiles in from its edge. */
const WELL_INSIDE = 2;
/** How long a win is shown. */
export const TRIUMPH_TICKS = seconds(4);

export function advanceBouts(stage: Stage): void {
  for (const bout of stage.zone.bouts) {
    if (bout.state === 'fighting') advance(fightOf(stage, bout));
    else if (bout.state === 'waiting' && hasChallenger(stage, bout)) beginBout(stage, bout);
    else if (bout.setting === 'called' && stage.tick > bout.since + TRIUMPH_TICKS) forget(stage, bout);
  }
}

function hasChallenger({ heroes }: Stage, { box }: Bout): boolean {
  return heroes.some(({ fate, x, y }) => !fate && inBox(grown(box, -WELL_INSIDE), x, y));
}

/** Starts a fight in the open air at once, unless one with that boss is on. A living hero must be in the box. */
export function callBout(stage: Stage, boss: string, box: Box): void {
  if (stage.zone.bouts.some((bout) => bout.boss === boss && bout.state === 'fighting')) return;
  const bout = addBout(stage.zone, boss, box, 'called');
  if (fightOf(stage, bout).heroes.length > 0) beginBout(stage, bout);
  else forget(stage, bout);
}

export function beginBout(stage: Stage, bout: Bout): void {
  const fight = fightOf(stage, bout);
  Object.assign(bout, { state: 'fighting', since: stage.tick, advancedAt: stage.tick });
  bout.party = fight.heroes.map(({ id }) => id);
  bout.memory = memoryFor(fight.boss.memory);
  if (bout.wins > 0) clearForRematch(fight);
  enterPhase(fight, 0);
  shutDoors(fight);
  fight.boss.begin(fight);
}

function advance(fight: Fight): void {
  const { stage, bout, boss, heroes } = fight;
  // A zone without heroes stands still, so a gap in time means that everyone had left.
  const wasLeft = stage.tick > bout.advancedAt + 1;
  bout.advancedAt = stage.tick;
  for (const { id } of heroes) if (!bout.party.includes(id)) bout.party.push(id);
  if (boss.isWon(fight)) win(fight);
  else if (heroes.length === 0 || wasLeft) reset(fight);
  else {
    shutDoors(fight);
    boss.advance(fight);
    stage.world.secondJourney?.advance(fight);
    advanceThreats(fight);
  }
}

function clear(fight: Fight, isWon: boolean): void {
  const { stage, bout, boss } = fight;
  const isInside = ({ x, y }: { x: number; y: number }): boolean => inBox(bout.box, x, y);
  boss.end?.(fight, isWon);
  const latecomers = stage.zone.creatures.filter(
    (creature) => bout.setting === 'walled' && creature.side === 'wild' && creature.id > bout.id && isInside(creature),
  );
  for (const creature of new Set([...summoned(fight), ...latecomers])) {
    stage.cue('blink', creature);
    stage.remove(creature);
  }
  for (const prop of furnished(fight)) stage.removeProp(prop);
  stage.zone.effects = stage.zone.effects.filter((effect) => effect.side !== 'wild' || !isInside(effect));
  mend(fight);
  putBack(fight);
  Object.assign(bout, { since: stage.tick, caption: '', cast: [], threats: [], memory: {} });
  stage.zone.revision++;
}

function reset(fight: Fight): void {
  const { stage, bout } = fight;
  clear(fight, false);
  bout.state = bout.wins > 0 ? 'won' : 'waiting';
  bout.party = [];
  if (bout.setting === 'called') forget(stage, bout);
}

function forget({ zone }: Stage, bout: Bout): void {
  zone.bouts = zone.bouts.filter((other) => other !== bout);
}

/** Pays everyone who took part and is still in the zone, fallen or not. */
function win(fight: Fight): void {
  const { stage, bout, boss } = fight;
  const cause = `boss:${boss.id}`;
  clear(fight, true);
  bout.state = 'won';
  bout.wins++;
  for (const hero of stage.heroes.filter(({ id }) => bout.party.includes(id))) {
    announceLetters(stage, hero, boss.id);
    noteDeed(hero, `beat:${boss.id}`);
    noteDeed(hero, 'beat');
    hero.revision++;
    stage.cue('triumph', hero);
    stage.tell(
      hero,
      `${boss.isProperName ? '' : 'The '}${boss.name} is ${boss.isPuzzle ? 'solved' : 'beaten'}!`,
      'good',
    );
    const count = bountyIn(stage, boss.experience);
    if (count > 0) give(stage, hero, mint(stage, { item: EXPERIENCE, count }, cause));
    if (boss.token && held(hero, boss.token) === 0) present(stage, hero, { item: boss.token, count: 1 }, cause);
    scatter(stage, hero, rollLoot(stage, boss.rewards, hero, cause));
  }
  stage.declared.won?.(stage, bout);
  if (bout.wins === 1 && bout.setting !== 'called') hangBell(fight);
}
