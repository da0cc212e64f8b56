import { STEPS, inBox, type Point } from '../../../core/grid.ts';
import { textWidth, type DrawList } from '../../../glyphs/draw-list.ts';
import { BLACK, LIGHT_GREEN, LIGHT_RED, RED, WHITE, YELLOW, ramp, solid, type Ramp } from '../../../glyphs/palette.ts';
import type { Sprite } from '../../../glyphs/sprite.ts';
import { Surface } from '../../../glyphs/tone.ts';
import { ORBIT_TICKS } from '../engine/companions/orbit.ts';
import { DECAY_TICKS } from '../engine/hero/death.ts';
import { inUse } from '../engine/hero/stats.ts';
import type { ActorView } from '../engine/view/view.ts';
import type { Gallery } from './gallery.ts';
import type { Puppet } from './motion.ts';
import type { Shot } from './shot.ts';
import { GHOST, type Stride } from './sprites/heroes.ts';
import { BUBBLES, RIPPLES, SHADOW } from './sprites/marks.ts';
import { ELITE, MATERIALS } from './sprites/ramps.ts';
import { BOAT, CHARM, SAILS } from './sprites/status.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from './tile.ts';

const FLASH_SECONDS = 0.1;
const LUNGE_SECONDS = 0.16;
const LUNGE_PIXELS = 6;
export const NUMBER_SECONDS = 0.75;
const NOTICE_SECONDS = 0.6;
const STRIDES: readonly Stride[] = [1, 0, 2, 0];
const FLASHES = { hero: solid(LIGHT_RED), creature: solid(WHITE) };
const RIM = solid(BLACK);
const UNSEEN = ramp('0 0 0 0 0 0 0 8 0 0 0 8 8 0 8 7');
export const CONDITION_RAMPS: Readonly<Record<string, Ramp>> = {
  frozen: ramp('0 1 3 3 1 1 3 11 3 9 11 11 9 9 15 15'),
  greyed: ramp('0 8 7 7 8 8 8 7 8 7 15 15 7 7 15 15'),
  scorched: ramp('0 4 6 6 4 4 6 12 4 12 14 14 12 12 14 14'),
  chilled: ramp('0 1 3 3 5 5 3 11 8 9 11 11 13 13 15 15'),
  cloaked: UNSEEN,
  phasing: UNSEEN,
};
/** Conditions that are drawn as another is. */
export const LIKE: Readonly<Record<string, string>> = {
  parrying: 'blocking',
  riposte: 'ambush',
  surge: 'ambush',
  volley: 'rushing',
  dodging: 'rushing',
  scorched: 'burning',
  chilled: 'frozen',
  shaken: 'stunned',
  storming: 'shielded',
  rosy: 'rushing',
  radiant: 'rushing',
};

function isDrawnByBoss(gallery: Gallery, { role, kind }: ActorView): boolean {
  return role === 'creature' && gallery.breeds[kind]?.isDrawnByBoss === true;
}

function isFixed(gallery: Gallery, { role, kind }: ActorView): boolean {
  return role === 'creature' && gallery.breeds[kind]?.isFixed === true;
}

export function spriteOf(gallery: Gallery, { actor, walked, isMoving }: Puppet, time: number): Sprite {
  const stride = isMoving ? frameOf(STRIDES, walked, 3) : 0;
  if (actor.worn) return gallery.hero(actor.kind, actor.worn, actor.facing, stride, actor.tribe);
  return gallery.breeds[actor.kind]!.sprite({
    facing: actor.facing,
    mood: actor.mood,
    isWindingUp: actor.isWindingUp,
    guise: actor.guise,
    stride,
    time,
  });
}

/** The colours of an actor that has just been hit, or is under a condition. */
export function rampOf({ actor, hitAt }: Puppet, time: number, isCalm: boolean): Ramp | undefined {
  if (time - hitAt < FLASH_SECONDS && !isCalm) return FLASHES[actor.role];
  for (const condition of actor.conditions) if (CONDITION_RAMPS[condition]) return CONDITION_RAMPS[condition];
  return actor.elite ? ELITE : undefined;
}

/** `isCalm` leaves out flashes and trembling. `tint` stands in for the actor's own colours. */
export function drawActor(shot: Shot, puppet: Puppet, isCalm: boolean, tint?: Ramp): void {
  const { list, time } = shot;
  const { actor, lunge } = puppet;
  const phase = time + actor.id * 0.37;
  let x = shot.x(puppet.x);
  let y = shot.y(puppet.y);
  list.surface = Surface.bright;
  if (isDrawnByBoss(shot.gallery, actor)) return;
  if (actor.deadFor !== undefined) {
    drawDeath(shot, puppet, x, y);
    return;
  }
  if (isFixed(shot.gallery, actor)) {
    list.sprite(spriteOf(shot.gallery, puppet, phase), x, y, rampOf(puppet, time, isCalm));
    return;
  }
  if (actor.disguise) {
    list.surface = Surface.scenery;
    list.sprite(spriteOf(shot.gallery, puppet, phase), x, y);
    return;
  }
  if (!actor.isSwimming && !actor.isSailing) list.sprite(SHADOW, x, y - 1);

  const thrust = lunge && time - lunge.at < LUNGE_SECONDS ? LUNGE_PIXELS * (1 - (time - lunge.at) / LUNGE_SECONDS) : 0;
  // A creature draws back before it strikes.
  const lean = actor.isWindingUp ? -2 - (isCalm ? 0 : Math.floor(time * 14) % 2) : thrust;
  const step = STEPS[thrust > 0 ? lunge!.direction : actor.facing];
  x += Math.round(step.x * lean);
  y += Math.round(step.y * lean);
  const floats = shot.gallery.breeds[actor.kind]?.floats && !actor.worn && actor.mood !== 'asleep';
  if (floats) y -= Math.round(2 + 1.4 * Math.sin(phase * 4));
  else if (puppet.isMoving ? Math.floor(puppet.walked * 3) % 2 === 0 : phase % 1.6 < 0.5) y -= 1;

  if (actor.isSailing) list.sprite(SAILS[actor.facing === 'west' ? 'west' : 'east'], x, y);
  if (actor.isSwimming) list.clip(x - TILE_WIDTH, y - 2 * TILE_HEIGHT, 3 * TILE_WIDTH, 2 * TILE_HEIGHT + 11);
  const sprite = spriteOf(shot.gallery, puppet, phase);
  // What lives in lava is as red as it, so there a figure has a thick rim.
  if ([0, 1].some((up) => shot.gallery.content.grounds.all[shot.groundAt(actor.x, actor.y - up)]!.isMolten))
    for (const side of Object.values(STEPS)) list.sprite(sprite, x + 2 * side.x, y + 2 * side.y, RIM);
  list.sprite(sprite, x, actor.isSwimming ? y + 2 : y, tint ?? rampOf(puppet, time, isCalm));
  if (actor.isSwimming) list.unclip();
  if (actor.isSailing) list.sprite(BOAT, x, y);
  if (actor.isSwimming || actor.isSailing) list.sprite(frameOf(RIPPLES, phase, 3), x, y);
  for (const condition of actor.conditions) {
    const frames = shot.gallery.art.conditions[LIKE[condition] ?? condition];
    if (frames) list.sprite(frameOf(frames, phase, 6), x, y);
  }
}

/** `tick` has its fraction, so that the charm glides round the tiles that it strikes. */
export function drawCharm(shot: Shot, { actor, x, y }: Puppet, tick: number): void {
  const passive =
    actor.worn && actor.deadFor === undefined ? inUse(shot.gallery.content, actor.worn, 'passive') : undefined;
  const item = passive && shot.gallery.content.items.get(passive.item);
  if (!item || (item.look ?? item.id) !== 'charm') return;
  const angle = (2 * Math.PI * tick) / ORBIT_TICKS;
  shot.list.sprite(
    CHARM,
    shot.x(x + 0.5 + 1.1 * Math.cos(angle)),
    shot.y(y + 0.5 + 1.1 * Math.sin(angle)),
    MATERIALS[item.material ?? 'diamond'],
  );
}

/** The body sinks into the ground as the ghost rises out of it. */
function drawDeath({ gallery, list, time }: Shot, puppet: Puppet, x: number, y: number): void {
  const gone = Math.min(1, puppet.actor.deadFor! / DECAY_TICKS);
  if (gone < 1) {
    list.clip(x - TILE_WIDTH, y - TILE_HEIGHT, 3 * TILE_WIDTH, 2 * TILE_HEIGHT);
    list.sprite(spriteOf(gallery, puppet, 0), x, y + gone * 24, solid(8));
    list.unclip();
  }
  list.sprite(GHOST, x, y - 9 * gone + 1.5 * Math.sin(time * 3));
}

/** What floats over an actor: its health, its mood, and what it has to offer. */
export function drawMarks(
  { gallery, list, time }: Shot,
  { actor, noticedAt, hitAt }: Puppet,
  x: number,
  y: number,
  hero: Point,
): void {
  if (actor.mark) list.sprite(BUBBLES[actor.mark], x, y + (time % 1.2 < 0.6 ? 0 : -1));
  if (isFixed(gallery, actor)) {
    if (actor.health < 1) drawHealthBar(list, x, y - 8, actor.health);
    return;
  }
  if (actor.role === 'hero' || actor.side === 'folk' || actor.disguise || isDrawnByBoss(gallery, actor)) return;
  if (actor.mood === 'asleep') {
    const age = (time / 1.8 + actor.id * 0.37) % 1;
    list.text(age < 0.5 ? 'z' : 'Z', x + 11 + age * 4, y - 8 - age * 7, WHITE, { outlined: true });
  } else if (time - noticedAt < NOTICE_SECONDS) {
    list.text('!', x + 5, y - 22 + Math.max(0, 4 - (time - noticedAt) * 50), YELLOW, { outlined: true });
  }
  // Its trait gives way to the hero, and to the numbers of blows, which rise in the same place.
  const trait =
    actor.elite &&
    !inBox({ x: actor.x - 2, y: actor.y - 2, width: 5, height: 3 }, hero.x, hero.y) &&
    time - hitAt > NUMBER_SECONDS &&
    actor.conditions.map((id) => gallery.content.conditions.get(id)).find(({ marksElite }) => marksElite);
  if (trait) list.text(trait.name, x + (TILE_WIDTH - textWidth(trait.name)) / 2, y - 24, YELLOW, { outlined: true });
  if (gallery.breeds[actor.kind]?.hasNoBar) return;
  if (actor.health === 1 && (actor.mood !== 'angry' || actor.side === 'heroes')) return;
  drawHealthBar(list, x, y - 8, actor.health);
}

/** Health bars are underscores, cut to length. */
export function drawHealthBar(list: DrawList, x: number, y: number, share: number, colour = LIGHT_GREEN): void {
  list.fill(x + 1, y, 16, 4, BLACK);
  list.fill(x + 2, y + 1, 14, 2, RED);
  list.fill(x + 2, y + 1, Math.ceil(14 * share), 2, colour);
}
