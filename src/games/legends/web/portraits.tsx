import type { VNode } from 'preact';
import type { Summary } from '../../../core/game.ts';
import { Icon, Picture, type Painter } from '../../../kit/web/ui/picture.tsx';
import type { Item } from '../rules/items.ts';
import type { Monster } from '../rules/monster.ts';
import { HERO_CLASSES } from '../rules/roster.ts';
import { centre } from '../scene/brushes.ts';
import { heroLook, monsterLook, type Look } from '../scene/figures.ts';
import { itemLook } from '../scene/props.ts';

/** A sprite in the middle of a square. */
export function Figure({ look, side = 30, scale = 2 }: { look: Look; side?: number; scale?: number }): VNode {
  const draw: Painter = (list, size) => centre(list, look.sprite, { x: 0, y: 0, ...size }, look.ramp);
  return <Picture width={side} height={side} scale={scale} draw={draw} />;
}

/** A boss is drawn twice as large, so it is not enlarged. */
export function MonsterFigure({ monster }: { readonly monster: Monster }): VNode {
  return <Figure look={monsterLook(monster)} {...(monster.isBoss && { side: 64, scale: 1 })} />;
}

export function ItemIcon({ item }: { readonly item: Item }): VNode {
  return <Figure look={itemLook(item)} side={17} />;
}

/** A hero's head and shoulders. */
export function Face({ look, scale }: { readonly look: Look; readonly scale: number }): VNode {
  return <Icon {...look} scale={scale} box={{ x: -2, y: -5, width: 23, height: 21 }} />;
}

/** The party's leader, beside a save. */
export function Portrait({ summary }: { readonly summary: Summary }): VNode {
  const heroClass = HERO_CLASSES.find((id) => id === summary.portrait) ?? 'warrior';
  const name = summary.title.replace(/('s party)?, level \d+$/, '');
  return <Figure look={heroLook({ class: heroClass, name })} />;
}
