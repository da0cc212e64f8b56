import type { CodexEntry, CodexKind } from '../../../kit/codex/entry.ts';
import { AUGMENTS } from '../content/augments.ts';
import { CARDS } from '../content/cards.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { FOES } from '../content/foes.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { KEYWORDS } from '../content/keywords.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { UPGRADES } from '../content/upgrades.ts';
import type { CardKind } from '../rules/card.ts';
import { describeTerms } from '../rules/terms.ts';
import { attackOn, describeIntent, healthOf, inNumbers, type Foe } from '../rules/foe.ts';
import { BASE_PERKS } from '../rules/perks.ts';
import { plainCopy, textOf } from '../rules/voice.ts';

function entry(
  kind: CodexKind,
  { id, name }: { id: string; name: string },
  text: string,
  sources: string[],
): CodexEntry {
  return { game: 'cards', kind, id, name, text, sources };
}

function cardEntry(card: CardKind): CodexEntry {
  const decks = INSTRUMENTS.all.filter(({ deck }) => card.id in deck);
  const rewards = {
    starter: [],
    common: ['Offered after an enemy', 'Shops'],
    rare: ['Offered after a boss', 'Shops'],
    nuisance: ['The price of some events'],
  }[card.rarity];
  const owner = card.instrument ? ` of the ${INSTRUMENTS.get(card.instrument).name}` : '';
  const note = card.rarity === 'starter' ? '' : ` on note ${card.note}`;
  return entry('card', card, `A ${card.rarity} ${card.type} card${owner}${note}. ${textOf(plainCopy(card))}.`, [
    ...decks.map(({ name }) => `The ${name}'s starting deck`),
    ...rewards,
  ]);
}

function foeEntry(foe: Foe): CodexEntry {
  const { floor, rank, habit, moves } = foe;
  const health = healthOf(foe, floor, BASE_PERKS);
  const loop = moves.map((move) => describeIntent(inNumbers(move, attackOn(floor, BASE_PERKS), health)).join(' and '));
  const text = `${habit} On floor ${floor} it has ${health} health, and in turn: ${loop.join('; ')}.`;
  return rank === 'boss'
    ? entry('boss', foe, text, [`Floor ${floor}${foe.teaches ? ', if the augment was put off' : ''}`])
    : entry('enemy', foe, text, [`Floor ${floor} and above${rank === 'elite' ? ', behind the door of an elite' : ''}`]);
}

export function cardsEntries(): CodexEntry[] {
  const rules = KEYWORDS.filter(({ id }) => !UPGRADES.has(id));
  return [
    ...INSTRUMENTS.all.map((instrument) => entry('class', instrument, instrument.text, ['Chosen before a run'])),
    ...CARDS.all.map(cardEntry),
    ...AUGMENTS.all.map((augment) => entry('augment', augment, `${augment.text}.`, ['Offered as a run begins'])),
    ...UPGRADES.all.map((upgrade) =>
      entry('item', upgrade, `An upgrade for one card. ${upgrade.text}`, [
        upgrade.staple ? 'Offered after every enemy' : 'Offered after some enemies',
      ]),
    ),
    ...MUSICIANS.all.map((musician) =>
      entry('hero', musician, `A musician. ${musician.text}.`, ['Offered after a boss or an elite', 'Shops']),
    ),
    ...ENCOUNTERS.all.map((event) => {
      const deals = event.deals.map((deal) => `${deal.name}: ${describeTerms(deal)}.`);
      return entry('place', event, [event.story, ...deals].join(' '), ['Behind a door']);
    }),
    ...FOES.all.map(foeEntry),
    ...rules.map(({ name, text }) =>
      entry('condition', { id: name.toLowerCase().replaceAll(' ', '-'), name }, text, ['Met in fights']),
    ),
  ];
}
