import type { Command } from '../../../core/game.ts';
import type { Point } from '../../../core/grid.ts';
import { capital } from '../../../core/words.ts';
import { distinct, spellOf, whyNotAct } from '../rules/actions.ts';
import { showPercent } from '../rules/combat.ts';
import type { SharedCommand } from '../rules/commands.ts';
import { compareGear, isGear } from '../rules/gear.ts';
import { ofKind, type Hero } from '../rules/hero.ts';
import { ELEMENT_EFFECTS, describeItem, type Item } from '../rules/items.ts';
import { belongings } from '../rules/market.ts';
import { activeHero, type LegendsView, type Preview, type SkillPreview } from '../rules/state.ts';

/** One way to carry out an order. */
export interface Option {
  readonly command: Command & Readonly<Record<string, unknown>>;
  /** The item or skill that it uses, which stays chosen while the aim moves. */
  readonly id?: string;
  readonly label: string;
  readonly detail?: string;
  /** What its skill does, whatever it is used on. */
  readonly about?: string;
  readonly disabled?: string;
  readonly item?: Item;
  readonly preview?: Preview;
  readonly use?: SkillPreview;
  /** The monster that it is aimed at. */
  readonly target?: number;
  readonly cell?: Point;
}

/** A button of the action bar. */
export interface Order {
  readonly name: string;
  /** Its `event.code`, if it has a key of its own. */
  readonly code?: string;
  readonly cap: string;
  readonly options: readonly Option[];
  /** What to say when there are no options. */
  readonly lack?: string;
  /** Whether even a single option is shown first, because it spends something. */
  readonly asksFirst?: boolean;
}

export function lettered(name: string, letter: string): Pick<Order, 'name' | 'code' | 'cap'> {
  return { name, code: `Key${letter}`, cap: letter };
}

export function whyNotOrder({ options, lack = 'Not now.' }: Order): string | undefined {
  return options.some(({ disabled }) => !disabled) ? undefined : (options[0]?.disabled ?? lack);
}

export function describeChange(hero: Hero, item: Item): string {
  const { before, after } = compareGear(hero, item);
  return `${item.kind === 'armor' ? 'Defense' : 'Weapon damage'} ${Math.floor(before)}→${Math.floor(after)}`;
}

function blowOption(view: LegendsView, preview: Preview): Option {
  const { target, damage, dodge, arc } = preview;
  const { name, hp } = view.monsters.find(({ id }) => id === target)!;
  const spell = spellOf(activeHero(view), preview.spell);
  const effect = `${damage} damage${damage >= hp ? ', kills' : ''}, ${showPercent(dodge)} miss`;
  if (!spell) return { command: { type: 'attack', target }, label: name, detail: effect, preview, target };
  return {
    command: { type: 'cast', spell: spell.id, target },
    label: `${spell.name} at ${name}`,
    detail: `${effect}, ${spell.mana} mana, ${ELEMENT_EFFECTS[spell.element]}${arc ? ` for ${arc.damage}` : ''}`,
    id: spell.id,
    target,
    item: spell,
    preview,
  };
}

/** Attack, cast, drink and equip, which both games have. */
export function sharedOrders(view: LegendsView, noTarget: string): Order[] {
  const hero = activeHero(view);
  const blows = view.previews.map((preview) => blowOption(view, preview));
  const noSpell = ofKind(hero.pack, 'spell').length === 0 && `${hero.name} knows no spell. Markets sell them.`;
  const drinks = distinct(ofKind(hero.pack, 'potion')).map((item): Option => {
    const command = { type: 'drink', item: item.id } as const;
    const label = `${item.name} (${hero.pack.filter(({ id }) => id === item.id).length})`;
    return { id: item.id, command, label, detail: describeItem(item), disabled: whyNotAct(hero, command, []), item };
  });
  const gear = distinct(hero.pack.filter(isGear)).map((item): Option => {
    return {
      id: item.id,
      command: { type: 'equip', item: item.id },
      label: item.name,
      detail: describeChange(hero, item),
      item,
    };
  });
  return [
    { ...lettered('Attack', 'F'), options: blows.filter(({ item }) => !item), lack: noTarget },
    {
      ...lettered('Cast', 'C'),
      options: blows.filter(({ item }) => item),
      lack: noSpell || (blows.length > 0 ? `${hero.name} has too little mana.` : noTarget),
      asksFirst: true,
    },
    { ...lettered('Drink', 'Q'), options: drinks, lack: `${hero.name} has no potion.`, asksFirst: true },
    { ...lettered('Equip', 'E'), options: gear, lack: `${hero.name} has no spare gear.`, asksFirst: true },
  ];
}

/** What pressing a cell does, by the type of its command. */
export const DEEDS: Readonly<Record<string, string>> = {
  move: 'step there',
  clear: 'clear it',
  teleport: 'teleport there',
  attack: 'attack',
  cast: 'cast',
  skill: 'use the skill',
};

const PLAIN_ADVICE: Readonly<Record<string, string>> = {
  shop: 'Go shopping',
  outfit: 'Outfit the party',
  shift: 'Change rows',
  close: 'Leave the market',
  recall: 'Recall home',
  pass: 'Pass',
  teleport: 'Teleport to an ally',
  clear: 'Clear the obstacle',
  challenge: 'Challenge the boss',
};

/** A hint in words. */
export function describeCommand(view: LegendsView, advice: Command): string {
  const command = advice as SharedCommand;
  const items = [...belongings(activeHero(view)), ...view.stock.map(({ item }) => item)];
  const nameIn = (among: readonly { id: string | number; name: string }[], wanted: string | number): string =>
    among.find(({ id }) => id === wanted)?.name ?? '';
  switch (command.type) {
    case 'move':
      return `Move ${command.direction}`;
    case 'attack':
      return `Attack ${nameIn(view.monsters, command.target)}`;
    case 'cast':
      return `Cast ${nameIn(items, command.spell)} at ${nameIn(view.monsters, command.target)}`;
    case 'skill': {
      const name = command.skill.split('-').map(capital).join(' ');
      const whom =
        command.target === undefined ? '' : ` on ${nameIn([...view.heroes, ...view.monsters], command.target)}`;
      return `Use ${name}${whom}`;
    }
    case 'continue':
      return view.dialog?.options[command.choice ?? view.dialog.options.length - 1]?.label.split(':')[0] ?? 'Continue';
    case 'select':
      return `Switch to ${nameIn(view.heroes, command.hero)}`;
    case 'drink':
    case 'equip':
    case 'buy':
    case 'sell':
      return `${capital(command.type)} ${nameIn(items, command.item)}`;
    default:
      return PLAIN_ADVICE[advice.type] ?? capital(advice.type);
  }
}
