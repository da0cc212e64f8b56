import { clamp, type Point } from '../../../core/grid.ts';
import { textWidth, type DrawList } from '../../../glyphs/draw-list.ts';
import { LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, ramp, solid } from '../../../glyphs/palette.ts';
import { MOST_HEROES, maxHp, type Hero } from '../rules/hero.ts';
import type { Monster } from '../rules/monster.ts';
import { between, healthBar, stand } from './brushes.ts';
import { MISSILES, slash } from './effects.ts';
import { heroLook, monsterLook, type Look } from './figures.ts';
import type { Playback } from './playback.ts';
import { BADGES } from './props.ts';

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
  readonly badges: readonly (keyof typeof BADGES)[];
}

const FROST = ramp('0 1 3 3 3 1 9 11 3 9 11 11 11 9 15 15');

export function actorOf(unit: Hero | Monster, foot: Point, scale: number, threat: number): Actor {
  const { id, hp } = unit;
  if ('class' in unit) {
    return {
      id,
      look: heroLook(unit),
      foot,
      scale,
      hp,
      maxHp: maxHp(unit),
      threat,
      badges: unit.isGuarded ? ['guarded'] : [],
    };
  }
  const worn = {
    burning: unit.burning,
    exposed: unit.exposed,
    stunned: unit.isStunned,
    beguiled: 'isBeguiled' in unit && unit.isBeguiled,
  };
  const badges = (Object.keys(worn) as (keyof typeof worn)[]).filter((badge) => worn[badge]);
  const look = { ...monsterLook(unit), ...(unit.chilled > 0 && { ramp: FROST }) };
  return { id, look, foot, scale, hp, maxHp: unit.maxHp, threat, badges };
}

const FLASH = solid(WHITE);
const SLIDE_SECONDS = 0.14;
const LUNGE_SECONDS = 0.2;
const FLIGHT_SECONDS = 0.22;
const BURST_SECONDS = 0.45;
const SPARKS = { fire: ['▲', LIGHT_RED], ice: ['*', LIGHT_CYAN], lightning: ['≈', YELLOW] } as const;
const COMPASS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

/** Where a unit is while it slides to `foot`. `footAt` gives the place of a cell. */
export function sliding(playback: Playback, id: number, foot: Point, footAt: (cell: Point) => Point): Point {
  const cue = playback.of('moved').find(({ event, age }) => event.who === id && age < SLIDE_SECONDS);
  if (!cue || playback.isStill) return foot;
  return between(footAt(cue.event.from), footAt(cue.event.to), Math.max(0, cue.age / SLIDE_SECONDS));
}

function drawActor(list: DrawList, actor: Actor, cast: readonly Actor[], playback: Playback): void {
  const { id, look, scale } = actor;
  let { x, y } = actor.foot;
  let colours = look.ramp;
  for (const { event, age } of playback.isStill ? [] : playback.of('hit', 'dodged')) {
    if (age < 0 || age > LUNGE_SECONDS) continue;
    const reach = Math.sin((age / LUNGE_SECONDS) * Math.PI);
    const target = cast.find((other) => other.id === event.target);
    if (event.who === id && target) ({ x, y } = between(actor.foot, target.foot, reach * (event.element ? 0.1 : 0.45)));
    if (event.target === id && event.type === 'dodged') x += reach * 6 * scale;
    if (event.target === id && event.type === 'hit' && age > LUNGE_SECONDS / 2) colours = FLASH;
  }
  const breath = playback.isStill ? 0 : Math.floor(playback.time * 1.6 + id * 0.37) % 2;
  stand(list, look.sprite, { x, y: y - 2 - breath }, colours, scale);
  const width = 22 * scale;
  const bar = { x: actor.foot.x - width / 2, y: actor.foot.y - 1, width, height: 1 + scale };
  const full = playback.shownHp(id, actor.hp, actor.maxHp) / actor.maxHp;
  healthBar(
    list,
    bar,
    full,
    playback.isBusy ? 0 : actor.threat / actor.maxHp,
    id < MOST_HEROES ? LIGHT_GREEN : LIGHT_RED,
  );
  actor.badges.forEach((badge, place) => stand(list, BADGES[badge], { x: bar.x + 2, y: bar.y - 1 - 9 * place }));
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
  for (const { event, age } of playback.of('drank', 'equipped', 'healed')) burst(event.who, age, '+', LIGHT_GREEN);
  for (const { event, age } of playback.of('hit', 'dodged')) {
    const { element } = event;
    const part = age / FLIGHT_SECONDS;
    on(event.target, playback.isStill || part > 1 ? -1 : age, (to, scale) => {
      if (element) on(event.who, age, (from) => MISSILES[element](list, from, to, part, scale));
      else if (event.type === 'hit') slash(list, to, part, scale, event.who < MOST_HEROES ? 1 : 3);
    });
    if (element) burst(event.target, age - FLIGHT_SECONDS / 2, SPARKS[element][0], SPARKS[element][1]);
    if (event.type === 'dodged') say(event.target, age, 'miss', WHITE);
    else say(event.target, age, `-${event.damage}`, event.target < MOST_HEROES ? LIGHT_RED : YELLOW);
  }
  for (const { event, age } of playback.of('skilled')) say(event.who, age, event.word, LIGHT_CYAN);
  for (const { event, age } of playback.of('afflicted')) say(event.who, age - 0.4, event.word, WHITE);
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
