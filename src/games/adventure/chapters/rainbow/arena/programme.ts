// How a wave is announced, let in and paid for.
import * as z from 'zod/mini';
import { stepsBetween, type Point } from '../../../../../core/grid.ts';
import { shuffled } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import { middleOf } from '../../../engine/bosses/arena.ts';
import type { Fight } from '../../../engine/bosses/boss.ts';
import { enterPhase, floorWhere, furnish, furnished, nearestHero, summon } from '../../../engine/bosses/fight.ts';
import { field, memory } from '../../../engine/bosses/memory.ts';
import { afflict } from '../../../engine/combat/conditions.ts';
import { fullHealth } from '../../../engine/creatures/life.ts';
import { statsOf } from '../../../engine/hero/stats.ts';
import { restore } from '../../../engine/hero/vitals.ts';
import { give, mint } from '../../../engine/items/ledger.ts';
import { timesDone } from '../../../engine/quests/deeds.ts';
import { hush } from '../../letters/flock.ts';
import { isFirm } from '../../letters/floor.ts';
import { inset } from '../../letters/shapes.ts';
import { lacquered } from './crowd.ts';
import { BEST_WAVE, ENOUGH_WAVES, waveAt } from './waves.ts';

export const GONG = 'arena-gong';
/** The gates are shown this long before anything comes through them. */
const ENTRANCE = seconds(2.5);
/** The next wave comes by itself after this long. */
const BREAK = seconds(20);
/** The waves that begin each phase. Their captions are given longer to be read. */
const PHASE_WAVES = [1, 2, ENOUGH_WAVES];
export const CALLS_EVERY = seconds(3.6);
/** The share of health that a cleared wave gives back. */
const BREATHER = 0.15;

export const cardOf = memory({
  /** The one being fought, or in a break the last one cleared. */
  wave: field.number,
  cleared: field.number,
  /** The tick of its next move. */
  next: field.number,
  gates: field.tiles,
  /** How many waves had been cleared when each hero last bowed. */
  bows: field.byHero(z.number()),
  /** 1 once all have bowed after enough waves. */
  hasBowed: field.number,
});

export const gatesOf = (fight: Fight): Point[] => cardOf(fight).gates;
export const isBreak = (fight: Fight): boolean => cardOf(fight).cleared === cardOf(fight).wave;
const billing = (wave: number): string => `Wave ${wave}: *${waveAt(wave).name}*`;

export function announce(fight: Fight): void {
  const { stage, bout, random } = fight;
  const card = cardOf(fight);
  const wave = ++card.wave;
  for (const gong of furnished(fight, GONG)) stage.removeProp(gong);
  for (const hero of fight.heroes) hero.talk = undefined;
  const phase = PHASE_WAVES.indexOf(wave);
  if (phase > 0) enterPhase(fight, phase);
  else if (phase < 0) bout.caption = billing(wave);
  const isApart = (at: Point): boolean => stepsBetween(at, nearestHero(fight, at)) > 3;
  const gates = floorWhere(fight, (at) => inset(at, bout.box) === 1 && isFirm(fight, at) && isApart(at));
  cardOf(fight).gates = shuffled(random, gates).slice(0, waveAt(wave).foes.length);
  card.next = stage.tick + (phase < 0 ? ENTRANCE : 2 * ENTRANCE);
}

export function release(fight: Fight): void {
  const { stage, bout } = fight;
  const { wave } = cardOf(fight);
  gatesOf(fight).forEach((gate, index) => {
    const { breed, isElite, isLacquered } = waveAt(wave).foes[index]!;
    const foe = summon(fight, breed, gate);
    Object.assign(foe, { elite: isElite, health: fullHealth(stage.content.breeds.get(breed), isElite) });
    if (isLacquered) afflict(stage, foe, lacquered.id);
    stage.cue('blink', foe);
  });
  cardOf(fight).gates = [];
  bout.caption = billing(wave);
}

export function payOut(fight: Fight): void {
  const { stage, bout, heroes } = fight;
  const card = cardOf(fight);
  const { pay } = waveAt(card.wave);
  card.cleared = card.wave;
  card.next = stage.tick + BREAK;
  hush(fight);
  for (const hero of heroes) {
    const isRecord = card.wave > timesDone(hero, BEST_WAVE);
    if (isRecord) hero.deeds[BEST_WAVE] = card.wave;
    give(stage, hero, mint(stage, { ...pay }, 'boss:arena'));
    restore(stage, hero, 'health', BREATHER * statsOf(stage.content, hero).maxHealth);
    stage.tell(
      hero,
      `Wave ${card.wave} pays ${prizeOf(fight, card.wave)}.${isRecord ? ' Your best yet!' : ''}`,
      'good',
    );
    stage.cue('cheer', hero);
  }
  furnish(fight, { kind: GONG, holds: GONG }, middleOf(bout.box));
}

export function prizeOf({ stage }: Fight, wave: number): string {
  const { item, count } = waveAt(wave).pay;
  return `${count} ${stage.content.items.get(item).name.toLowerCase()}${count > 1 ? 's' : ''}`;
}
