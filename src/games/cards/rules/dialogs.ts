import type { Dialog, DialogOption } from '../../../core/game.ts';
import { AUGMENTS } from '../content/augments.ts';
import { CARDS } from '../content/cards.ts';
import { UPGRADES } from '../content/upgrades.ts';
import type { Card } from './card.ts';
import type { CardsCommand } from './commands.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { FOES } from '../content/foes.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { BAND_SIZE } from './band.ts';
import { SERVICES, dealFault, wareFault } from './deals.ts';
import type { Door, Gig, Ware } from './gig.ts';
import { PURSE } from './road.ts';
import { DECK_TOO_SMALL, SMALLEST_DECK, upgradeFault } from './rewards.ts';
import { describeTerms } from './terms.ts';
import { NOTES } from './tune.ts';
import { labelOf, plainCopy, textOf } from './voice.ts';

type Option = DialogOption<CardsCommand>;

const skip = (label = 'Skip'): Option => ({ label, command: { type: 'skip' } });

const unless = (disabled: string | undefined, option: Option): Option => (disabled ? { ...option, disabled } : option);

const putOff = (): Option => skip('New here? Learn in the first fights, and choose after the first');

const DOOR_TEXTS: Readonly<Record<Door['kind'], readonly [name: string, text: string]>> = {
  fight: ['Fight', `Pays ${PURSE} more coins.`],
  elite: ['Elite', 'A hard fight. Win, and a musician offers to join.'],
  shop: ['Shop', 'Cards, a musician, lessons and pies.'],
  camp: ['Camp', 'Rest, rehearse or travel lighter.'],
  event: ['Event', 'Somebody on the road has an offer.'],
};

export function describeDoor({ kind, foe }: Door): { name: string; text: string; foe: string } {
  const [name, text] = DOOR_TEXTS[kind];
  const isStop = kind !== 'fight' && kind !== 'elite';
  return { name, text, foe: `${isStop ? 'Then ' : ''}${FOES.get(foe).name}` };
}

export function describeWare({ type, id }: Ware): { name: string; text: string } {
  if (type === 'musician') return MUSICIANS.get(id);
  if (type === 'service') return { name: SERVICES[id]!.name, text: describeTerms(SERVICES[id]!) };
  const card = plainCopy(CARDS.get(id));
  return { name: labelOf(card), text: textOf(card) };
}

export function dialogOf(gig: Gig): Dialog<CardsCommand> | null {
  const { phase, deck, floor, agenda, band } = gig;
  switch (phase.name) {
    case 'augment':
      return {
        title: 'Choose an augment',
        lines: ['An augment lasts the whole run.'],
        options: [...phase.offer.map(augmentOption), ...(floor === 0 ? [putOff()] : [])],
      };
    case 'upgrade': {
      const left = 1 + agenda.filter((step) => step === 'upgrade').length;
      return {
        title: left > 1 ? `Upgrade a card (${left} to go)` : 'Upgrade a card',
        lines: phase.offer.map((id) => UPGRADES.get(id)).map(({ name, text }) => `${name}: ${text}`),
        options: [...deck.flatMap((card) => phase.offer.flatMap((id) => upgradeOptions(card, id))), skip()],
      };
    }
    case 'band':
      return {
        title: 'Hire a musician',
        lines: [
          band.length < BAND_SIZE
            ? `Each changes a rule of the tune. Your band has ${band.length} of ${BAND_SIZE} places filled.`
            : 'Your band is full, so somebody would have to leave.',
        ],
        options: [...phase.offer.flatMap((id) => hireOptions(gig, id)), skip()],
      };
    case 'road':
      return {
        title: 'Choose a door',
        lines: [`Each leads to floor ${floor + 1}.`],
        options: phase.doors.map(doorOption),
      };
    case 'event': {
      const { name, story, deals } = ENCOUNTERS.get(phase.id);
      const options = deals.map((deal, option) =>
        unless(dealFault(gig, deal), {
          label: `${deal.name}: ${describeTerms(deal)}`,
          command: { type: 'choose', option },
        }),
      );
      return { title: name, lines: [story], options: [...options, skip('Walk on')] };
    }
    case 'toss':
      return { title: 'The coin lands', lines: [phase.text], options: [skip('Go on')] };
    case 'shop':
      return {
        title: 'The music shop',
        lines: [`You have ${gig.coins} coins.`],
        options: [...gig.wares.flatMap((ware, index) => buyOptions(gig, ware, index)), skip('Leave')],
      };
    case 'remove':
      return {
        title: 'Remove a card',
        lines: ['In a small deck, your best cards come round more often.'],
        options: [...deck.map((card) => removeOption(card, deck.length)), skip()],
      };
    case 'copy':
      return {
        title: 'Copy a card',
        lines: ['The copy has the same note and upgrades.'],
        options: [...deck.map(copyOption), skip()],
      };
    case 'reward': {
      const removals = phase.mayRemove ? deck.map((card) => removeOption(card, deck.length)) : [];
      return {
        title: phase.mayRemove ? 'Learn a card' : 'Learn a rare card',
        lines: [phase.mayRemove ? 'Take one, or remove a card from your deck, or skip.' : 'Take one, or skip.'],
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
  return unless(deckSize > SMALLEST_DECK ? undefined : DECK_TOO_SMALL, option);
}

function copyOption(card: Card): Option {
  return { label: `Copy ${labelOf(card)}`, command: { type: 'copy', card: card.id } };
}

function doorOption(door: Door, index: number): Option {
  const { name, text, foe } = describeDoor(door);
  return { label: `${name}: ${text} ${foe}: ${FOES.get(door.foe).habit}`, command: { type: 'enter', door: index } };
}

/** The ways to make room for a musician: one that needs no words, or one for each member of a full band. */
function vacancies({ band }: Gig): { words: string; room: { replace?: string } }[] {
  if (band.length < BAND_SIZE) return [{ words: '', room: {} }];
  return band.map(({ id }) => ({ words: `, in place of ${MUSICIANS.get(id).name}`, room: { replace: id } }));
}

function hireOptions(gig: Gig, musician: string): Option[] {
  const { name, text } = MUSICIANS.get(musician);
  return vacancies(gig).map(({ words, room }) => ({
    label: `${name}${words}: ${text}`,
    command: { type: 'hire', musician, ...room },
  }));
}

function buyOptions(gig: Gig, ware: Ware, index: number): Option[] {
  const { name, text } = describeWare(ware);
  const fault = wareFault(gig, ware);
  const ways = ware.type === 'musician' && !fault ? vacancies(gig) : [{ words: '', room: {} }];
  return ways.map(({ words, room }) =>
    unless(fault, {
      label: `${name}${words}: ${text}`,
      command: { type: 'buy', ware: index, ...room },
      price: [{ item: 'coin', count: ware.price }],
    }),
  );
}
