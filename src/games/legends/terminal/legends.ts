// What the two Legends games share in the terminal.
import type { Command } from '../../../core/game.ts';
import { DIRECTIONS, type Box, type Direction } from '../../../core/grid.ts';
import { GREY, LIGHT_BLUE, LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import type { Entry, Page } from '../../../kit/terminal/page.ts';
import type { Grid } from '../../../kit/terminal/screen/grid.ts';
import { gauge, tinted, wrap, type Line } from '../../../kit/terminal/screen/text.ts';
import type { TurnGame } from '../../../kit/terminal/turns/turn-game.ts';
import { distinct } from '../rules/actions.ts';
import { describeBoon } from '../rules/boons.ts';
import type { LegendsEvent } from '../rules/events.ts';
import { isStanding, maxHp, type Hero } from '../rules/hero.ts';
import { threatTo } from '../rules/intents.ts';
import { describeItem } from '../rules/items.ts';
import type { Monster } from '../rules/monster.ts';
import type { LegendsView } from '../rules/state.ts';
import { SHARED_MANUAL, type Manual } from '../text/manual.ts';
import { describeCommand, whyNotOrder, type Option, type Order } from '../text/orders.ts';
import { describeSkill, skillsOf } from '../text/skills.ts';
import { conditionsOf, describeIntent, describeMonster, describeWays, factsOf } from '../text/units.ts';

const ARROW_KEYS: Readonly<Record<Direction, string>> = { north: 'up', east: 'right', south: 'down', west: 'left' };

const DOINGS = { advance: 'advances', wait: 'waits', smash: 'smashes', leap: 'leaps', fall: 'dies first' };

export interface Legend<V extends LegendsView> {
  readonly name: string;
  readonly manual: Manual;
  /** The width of its picture. */
  readonly width: number;
  heading(view: V): string;
  orders(view: V): Order[];
  advise(view: V): Command | undefined;
  whyNot(view: V, command: { type: 'outfit' } | { type: 'move'; direction: Direction }): string | undefined;
  tip(view: V): string;
  /** Where everyone is, in sentences. */
  survey(view: V): string[];
  draw(grid: Grid, area: Box, view: V): void;
}

/** Monsters are told apart by letter. */
export function letterOf({ monsters }: LegendsView, monster: Monster): string {
  return String.fromCharCode(65 + (monsters.indexOf(monster) % 26));
}

function entriesOf<V extends LegendsView>(legend: Legend<V>, view: V, order: Order): Entry[] {
  const { name, cap, options, asksFirst } = order;
  const answer = ({ label, detail, about, disabled, command, ...option }: Option): Entry => {
    const target = view.monsters.find(({ id }) => id === option.target);
    const lines = [detail, about].filter((line): line is string => Boolean(line));
    return {
      label: target ? `${label} (${letterOf(view, target)})` : label,
      disabled,
      command,
      detail: lines.length > 0 ? () => lines : undefined,
    };
  };
  // A blocked way has an entry too, so that its arrow says what is in the way.
  if (name === 'Move')
    return DIRECTIONS.map((direction) => {
      const option = options.find(({ command }) => command.direction === direction);
      const way = option ? answer(option) : { disabled: legend.whyNot(view, { type: 'move', direction }) };
      return { ...way, label: `Move ${direction}`, key: ARROW_KEYS[direction] };
    });
  const entry = { key: cap.toLowerCase(), label: name, disabled: whyNotOrder(order) };
  if (options.length !== 1 || asksFirst)
    return [{ ...entry, opens: () => ({ title: name, entries: options.map(answer) }) }];
  const only = answer(options[0]!);
  return [{ ...only, ...entry, label: only.label === name ? name : `${name}: ${only.label}` }];
}

function heroLines(view: LegendsView, hero: Hero): Line[] {
  const isActive = hero.id === view.active && isStanding(hero);
  const threat = threatTo(view, hero);
  const status = isStanding(hero) ? (hero.hasActed ? ' √ done' : '') : ' † fallen';
  return [
    [
      [`${isActive ? '►' : ' '}${hero.id + 1} ${hero.name.slice(0, 18)}`, isActive ? YELLOW : WHITE],
      ` L${hero.level} ☼${hero.gold}${status}`,
    ],
    [
      '   ',
      ...gauge(hero.hp / maxHp(hero), 8, LIGHT_GREEN),
      ` ♥${hero.hp}`,
      [threat > 0 ? ` -${threat}` : '', LIGHT_RED],
      [` ♦${hero.mana}`, LIGHT_BLUE],
      [hero.isGuarded ? ' guarded' : '', LIGHT_CYAN],
    ],
  ];
}

function monsterLine(view: LegendsView, monster: Monster, isNamed: boolean): Line {
  const intent = view.intents.find((each) => each.monster === monster.id);
  const hits = [
    ...(intent?.blows ?? []).map(({ hero, damage }) => `${damage} to ${hero + 1}`),
    ...(intent?.strays ?? []).map(
      (stray) =>
        `${stray.damage} to ${letterOf(
          view,
          view.monsters.find(({ id }) => id === stray.monster)!,
        )}`,
    ),
  ];
  const deed =
    intent?.action === 'attack'
      ? `${intent.move ?? 'deals'} ${hits.join(', ') || 'misses'}`
      : DOINGS[intent?.action ?? 'wait'];
  const attack = view.previews.find(({ target, spell }) => target === monster.id && spell === undefined);
  return [
    [`${letterOf(view, monster)}${isNamed ? ` ${monster.name.slice(0, 16)}` : ''}`, LIGHT_RED],
    ` ♥${monster.hp}`,
    [attack ? `→${Math.max(0, monster.hp - attack.damage)}` : '', YELLOW],
    [` ${deed}`, intent?.move ? YELLOW : GREY],
    [
      conditionsOf(monster)
        .map((word) => `, ${word}`)
        .join(''),
      LIGHT_CYAN,
    ],
  ];
}

/** Each monster's line, wrapped. Where those are too many, names are left out, and the monsters that attack come first. */
function monsterRows(view: LegendsView, { width, height }: Pick<Box, 'width' | 'height'>): Line[] {
  const rowsOf = (monsters: readonly Monster[], isNamed: boolean): Line[] =>
    monsters.flatMap((monster) =>
      wrap(monsterLine(view, monster, isNamed), width - 3).map((row, at): Line => [at === 0 ? ' ' : '   ', row].flat()),
    );
  const standing = view.monsters.filter(isStanding);
  const named = rowsOf(standing, true);
  if (named.length <= height) return named;
  const threat = ({ id }: Monster): number =>
    Number(view.intents.some(({ monster, action }) => monster === id && action === 'attack'));
  return rowsOf(
    standing.toSorted((a, b) => threat(b) - threat(a)),
    false,
  ).slice(0, height);
}

/** The newest entries of the log that fit whole. */
function logRows({ log }: LegendsView, { width, height }: Box): Line[] {
  const rows: Line[] = [];
  for (const entry of log.toReversed()) {
    const wrapped = wrap(tinted(entry, rows.length === 0 ? WHITE : GREY), width);
    if (rows.length > 0 && rows.length + wrapped.length > height) break;
    rows.unshift(...wrapped);
  }
  return rows;
}

function statistics(view: LegendsView): Page {
  const heroes = view.heroes.flatMap((hero): Line[] => [
    tinted(`${hero.name}, ${hero.class} ${hero.level}`, YELLOW),
    factsOf(hero)
      .map(([name, value]) => `${name} ${value}`)
      .join(', '),
    ...hero.worn.map((item): Line => [[`  √ ${item.name} `, LIGHT_GREEN], describeItem(item)]),
    ...distinct(hero.pack).map((item): Line => [[`  ${item.name} `, WHITE], describeItem(item)]),
    ...skillsOf(view.game, hero.class).map((skill, slot): Line => [
      [`  ${skill.name} `, LIGHT_CYAN],
      describeSkill(skill, slot),
    ]),
  ]);
  const monsters = view.monsters
    .filter(isStanding)
    .map((monster): Line => [
      [`${monster.name}, ${monster.family} ${monster.level}. `, LIGHT_RED],
      [describeMonster(monster), ...describeWays(view, monster)].join(' '),
    ]);
  return { title: 'Statistics', lines: [...heroes, ...view.heroes[0]!.boons.map(describeBoon), ...monsters] };
}

export function legendTurns<V extends LegendsView>(legend: Legend<V>): TurnGame<V, LegendsEvent> {
  const others = (view: V): Entry[] =>
    view.heroes.map((hero) => ({
      key: String(hero.id + 1),
      label: `Switch to ${hero.name}`,
      command: { type: 'select', hero: hero.id },
      disabled:
        hero.id === view.active || hero.hasActed || !isStanding(hero)
          ? `${hero.name} cannot be chosen now.`
          : undefined,
    }));
  return {
    name: legend.name,
    moves: (view) => [
      ...legend.orders(view).flatMap((order) => entriesOf(legend, view, order)),
      {
        key: 'o',
        label: 'Outfit the party',
        command: { type: 'outfit' },
        disabled: legend.whyNot(view, { type: 'outfit' }),
      },
      ...others(view),
      {
        key: 'z',
        label: 'Undo',
        command: { type: 'undo' },
        disabled: view.canUndo ? undefined : 'There is nothing to undo.',
      },
    ],
    keys: (view) => [
      ...legend.orders(view).map(({ cap, name }) => [cap, name] as const),
      ...(legend.whyNot(view, { type: 'outfit' }) ? [] : [['O', 'Outfit'] as const]),
      ['Z', 'Undo'],
      ['H', 'Hint'],
      ['I', 'Stats'],
    ],
    sheets: (view) => [{ key: 'i', label: 'Statistics', opens: () => statistics(view) }],
    help: () => ({
      title: 'How to play',
      lines: Object.entries({ ...legend.manual, ...SHARED_MANUAL }).map(([name, text]) => [
        [`${name}: `, YELLOW],
        text,
      ]),
    }),
    tell: (events) => events.flatMap(({ text }) => text ?? []),

    hint(view) {
      const command = legend.advise(view);
      return command && { key: 'h', label: `Hint: ${describeCommand(view, command)}`, command: { ...command } };
    },

    describe: (view) => [
      `${legend.heading(view)}.`,
      ...view.heroes.map(
        (hero) =>
          `${hero.name}${hero.id === view.active ? ' (to move)' : ''}: level ${hero.level}, health ${hero.hp}/${maxHp(hero)}, mana ${hero.mana}, ${hero.gold} gold.`,
      ),
      ...view.monsters
        .filter(isStanding)
        .map(
          (monster) =>
            `${monster.name} (${letterOf(view, monster)}): ${[`health ${monster.hp}/${monster.maxHp}`, ...conditionsOf(monster)].join(', ')}. ${describeIntent(view, monster.id)}`,
        ),
      ...legend.survey(view),
    ],

    draw(grid, area, view) {
      grid.write(area.x, area.y, [[legend.name, YELLOW], `  ${legend.heading(view)}`], area.width);
      const body = { y: area.y + 1, height: area.height - 1 };
      legend.draw(grid, { x: area.x, width: legend.width, ...body }, view);
      const side = { x: area.x + legend.width + 1, width: Math.min(70, area.width - legend.width - 1) };
      const party = view.heroes.flatMap((hero) => heroLines(view, hero));
      const rows = [...party, ...monsterRows(view, { ...side, height: body.height - 4 - party.length })];
      rows.forEach((line, at) => grid.write(side.x, body.y + at, line, side.width));
      const top = body.y + Math.min(rows.length + 1, body.height - 4);
      const y = grid.flow({ ...side, y: top, height: 4 }, [tinted(legend.tip(view), LIGHT_CYAN)]);
      const log = { ...side, y, height: body.y + body.height - y };
      grid.flow(log, logRows(view, log));
    },
  };
}
