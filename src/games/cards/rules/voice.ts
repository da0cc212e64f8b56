import { CARDS } from '../content/cards.ts';
import { UPGRADES } from '../content/upgrades.ts';
import type { Card, CardKind, Voice } from './card.ts';

export function plainCopy(kind: CardKind, id = 0): Card {
  return { id, kind: kind.id, note: kind.note, upgrades: [] };
}

export function upgraded(card: Card, upgrade: string, note = card.note): Card {
  return { ...card, note, upgrades: [...card.upgrades, upgrade] };
}

export function voiceOf(card: Card): Voice {
  const kind = CARDS.get(card.kind);
  const upgrades = card.upgrades.map((id) => UPGRADES.get(id));
  return {
    id: card.id,
    kind,
    note: card.note,
    power: kind.power + kind.step * upgrades.filter((upgrade) => upgrade.louder).length,
    extras: upgrades.flatMap((upgrade) => upgrade.effect ?? []),
    held: upgrades.some((upgrade) => upgrade.trait === 'held'),
    legato: upgrades.some((upgrade) => upgrade.trait === 'legato'),
  };
}

/** What a card does, made from its effects. Upgrades show only in its power. */
export function textOf(card: Card): string {
  const { kind, power } = voiceOf(card);
  const [first, ...rest] = kind.effects.map((effect) => effect.text(power));
  const main = kind.repeats ? `Repeat the card before with +${power} power` : first;
  const opening = kind.boost ? `${main ?? ''}, ${kind.boost.text}` : main;
  const traits = [kind.wild && 'Wild', kind.opener && 'Opener', kind.once && 'Once per fight'];
  return [opening, ...rest, ...traits.filter(Boolean)].join('. ');
}

export function keywordIdsOf(card: Card): string[] {
  const { effects, boost, repeats, once, wild, opener } = CARDS.get(card.kind);
  const own = [...effects, boost].flatMap((part) => part?.keywords ?? []);
  const traits = Object.entries({ power: repeats, once, wild, opener }).flatMap(([id, isSo]) => (isSo ? id : []));
  return [...own, ...traits, ...card.upgrades];
}

/** Such as "Strum ♪3 (Louder, Held)". */
export function labelOf(card: Card): string {
  const upgrades = card.upgrades.map((id) => UPGRADES.get(id).name).join(', ');
  return `${CARDS.get(card.kind).name} ♪${card.note}${upgrades && ` (${upgrades})`}`;
}

/** An order that tells nothing of how a pile was shuffled. */
export function inBookOrder(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => a.note - b.note || a.id - b.id);
}
