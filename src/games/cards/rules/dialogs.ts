import type { Dialog, DialogOption } from '../../../core/game.ts';
import { AUGMENTS } from '../content/augments.ts';
import { CARDS } from '../content/cards.ts';
import { UPGRADES } from '../content/upgrades.ts';
import type { Card } from './card.ts';
import type { CardsCommand } from './commands.ts';
import { BOSS_EVERY } from './foe.ts';
import type { Gig } from './gig.ts';
import { SMALLEST_DECK, upgradeFault } from './rewards.ts';
import { NOTES } from './tune.ts';
import { labelOf, plainCopy, textOf } from './voice.ts';

type Option = DialogOption<CardsCommand>;

const skip = (): Option => ({ label: 'Skip', command: { type: 'skip' } });

const putOff = (): Option => ({ ...skip(), label: 'New here? Learn in the first fight, and choose after it' });

export function dialogOf({ phase, deck, floor }: Gig): Dialog<CardsCommand> | null {
  switch (phase.name) {
    case 'augment':
      return {
        title: 'Choose an augment',
        lines: ['An augment lasts the whole run.'],
        options: [...phase.offer.map(augmentOption), ...(floor === 0 ? [putOff()] : [])],
      };
    case 'upgrade':
      return {
        title: phase.left > 1 ? `Upgrade a card (${phase.left} to go)` : 'Upgrade a card',
        lines: phase.offer.map((id) => UPGRADES.get(id)).map(({ name, text }) => `${name}: ${text}`),
        options: [...deck.flatMap((card) => phase.offer.flatMap((id) => upgradeOptions(card, id))), skip()],
      };
    case 'reward': {
      const removals = phase.mayRemove ? deck.map((card) => removeOption(card, deck.length)) : [];
      return {
        title: phase.mayRemove ? 'Learn a card' : 'Learn a rare card',
        lines: [
          phase.mayRemove
            ? 'Take one, or remove a card from your deck, or skip.'
            : `${floor >= BOSS_EVERY ? 'The boss is beaten, and you are fully healed. ' : ''}Take one, or skip.`,
        ],
        options: [...phase.offer.map(addOption), ...removals, skip()],
      };
    }
    default:
      return null;
  }
}

function augmentOption(augment: string): Option {
  const { name, text } = AUGMENTS.get(augment);
  return { label: `${name}: ${text}`, command: { type: 'augment', augment } };
}

function upgradeOptions(card: Card, id: string): Option[] {
  const upgrade = UPGRADES.get(id);
  const notes = upgrade.retunes ? NOTES.filter((note) => note !== card.note) : [undefined];
  return notes.map((note) => {
    const disabled = upgradeFault(card, upgrade, note);
    return {
      label: `${upgrade.name}: ${labelOf(card)}${note ? ` to ♪${note}` : ''}`,
      command: { type: 'upgrade', card: card.id, upgrade: id, ...(note && { note }) },
      ...(disabled && { disabled }),
    };
  });
}

function addOption(kind: string): Option {
  const card = plainCopy(CARDS.get(kind));
  return { label: `${labelOf(card)}: ${textOf(card)}`, command: { type: 'add', kind } };
}

function removeOption(card: Card, deckSize: number): Option {
  const option: Option = { label: `Remove ${labelOf(card)}`, command: { type: 'remove', card: card.id } };
  return deckSize > SMALLEST_DECK ? option : { ...option, disabled: `A deck needs at least ${SMALLEST_DECK} cards.` };
}
