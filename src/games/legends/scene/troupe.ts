import { clamp, type Point } from '../../../core/grid.ts';
import { textWidth, type DrawList } from '../../../glyphs/draw-list.ts';
import { LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, solid } from '../../../glyphs/palette.ts';
import { MOST_HEROES } from '../rules/hero.ts';
import { healthBar, stand } from './brushes.ts';
import type { Look } from './figures.ts';
import type { Playback } from './playback.ts';

/** A hero or monster on a stage. */
export interface Actor {
  readonly id: number;
  readonly look: Look;
  readonly foot: Point;
  readonly scale: number;
  readonly hp: number;
  readonly maxHp: number;
  /** The damage to mark on its health bar. */
  readonly threat: number;
}

const FLASH = solid(WHITE);
const SLIDE_SECONDS = 0.14;
const LUNGE_SECONDS = 0.2;
const BURST_SECONDS = 0.45;
const SPARKS = { fire: ['▲', LIGHT_RED], ice: ['*', LIGHT_CYAN], lightning: ['≈', YELLOW] } as const;
const COMPASS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

function between(from: Point, to: Point, part: number): Point {
  return { x: Math.round(from.x + (to.x - from.x) * part), y: Math.round(from.y + (to.y - from.y) * part) };
}

/** Where a unit is while it slides to `foot`. `footAt` gives the place of a cell. */
export function sliding(playback: Playback, id: number, foot: Point, footAt: (cell: Point) => Point): Point {
  const cue = playback.of('moved').find(({ event }) => event.who === id);
  if (!cue || playback.isStill) return foot;
  return between(footAt(cue.event.from), foot, clamp(cue.age / SLIDE_SECONDS, 0, 1));
}

function drawActor(list: DrawList, actor: Actor, cast: readonly Actor[], playback: Playback): void {
  const { id, look, scale, maxHp } = actor;
  let { x, y } = actor.foot;
  let { ramp } = look;
  for (const { event, age } of playback.isStill ? [] : playback.of('hit', 'dodged')) {
    if (age < 0 || age > LUNGE_SECONDS) continue;
    const reach = Math.sin((age / LUNGE_SECONDS) * Math.PI);
    const target = cast.find((other) => other.id === event.target);
    if (event.who === id && target) ({ x, y } = between(actor.foot, target.foot, reach * (event.element ? 0.1 : 0.45)));
    if (event.target === id && event.type === 'dodged') x += reach * 6 * scale;
    if (event.target === id && event.type === 'hit' && age > LUNGE_SECONDS / 2) ramp = FLASH;
  }
  const breath = playback.isStill ? 0 : Math.floor(playback.time * 1.6 + id * 0.37) % 2;
  stand(list, look.sprite, { x, y: y - 2 - breath }, ramp, scale);
  const width = 22 * scale;
  const bar = { x: actor.foot.x - width / 2, y: actor.foot.y - 1, width, height: 1 + scale };
  const full = playback.shownHp(id, actor.hp, maxHp) / maxHp;
  healthBar(list, bar, full, playback.isBusy ? 0 : actor.threat / maxHp, id < MOST_HEROES ? LIGHT_GREEN : LIGHT_RED);
}

function drawEffects(list: DrawList, cast: readonly Actor[], playback: Playback, width: number): void {
  const on = (id: number, age: number, draw: (middle: Point, scale: number) => void): void => {
    const actor = cast.find((other) => other.id === id);
    if (actor && age >= 0) draw({ x: actor.foot.x, y: actor.foot.y - 13 * actor.scale }, actor.scale);
  };
  const burst = (id: number, age: number, glyph: string, colour: number): void =>
    on(id, playback.isStill || age > BURST_SECONDS ? -1 : age, ({ x, y }, scale) => {
      for (const way of COMPASS) {
        const reach = (5 + 30 * age) * scale * (way.x && way.y ? 0.7 : 1);
        list.text(glyph, x - 4 + way.x * reach, y - 8 + way.y * reach, colour, { outlined: true });
      }
    });
  const say = (id: number, age: number, text: string, colour: number): void =>
    on(id, age > 0.9 ? -1 : age, ({ x, y }) => {
      const top = y - 10 - (playback.isStill ? 0 : Math.min(age, 0.4) * 30);
      const left = clamp(x - textWidth(text) / 2, 0, width - textWidth(text));
      list.text(text, left, Math.max(0, top), colour, { outlined: true });
    });

  for (const { event, age } of playback.of('fell')) burst(event.who, age, '░', WHITE);
  for (const { event, age } of playback.of('leapt', 'appeared')) burst(event.who, age, '∙', LIGHT_CYAN);
  for (const { event, age } of playback.of('drank', 'equipped')) burst(event.who, age, '+', LIGHT_GREEN);
  for (const { event, age } of playback.of('hit', 'dodged')) {
    if (event.element) burst(event.target, age, SPARKS[event.element][0], SPARKS[event.element][1]);
    if (event.type === 'dodged') say(event.target, age, 'miss', WHITE);
    else say(event.target, age, `-${event.damage}`, event.target < MOST_HEROES ? LIGHT_RED : YELLOW);
  }
  for (const { event, age } of playback.of('levelled')) say(event.who, age, 'Level up', LIGHT_GREEN);
}

/** Draws everyone who stands, back to front, and then the numbers and sparks of what has just happened. */
export function drawTroupe(list: DrawList, cast: readonly Actor[], playback: Playback, width: number): void {
  const isYetToAppear = (id: number): boolean =>
    playback.of('appeared').some(({ event, age }) => event.who === id && age < 0);
  for (const actor of cast.toSorted((a, b) => a.foot.y - b.foot.y)) {
    const isShown = (actor.hp > 0 || playback.isFalling(actor.id)) && !isYetToAppear(actor.id);
    if (isShown) drawActor(list, actor, cast, playback);
  }
  drawEffects(list, cast, playback, width);
}
