// The Ocean's things that are not people: what they are, and what they say.
import { stepsBetween } from '../../../../core/grid.ts';
import { unleash } from '../../engine/creatures/life.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import { saying, type Meeting, type Offer, type Script } from '../../engine/village/script.ts';
import { ware } from '../../engine/village/shop.ts';
import { nearestTile } from '../../engine/world/nearby.ts';
import { speaking } from '../base/props.ts';
import { whirlpool } from './currents.ts';

/** A thing that serves each hero once. The first offer is the right one, and `after` is what is left to say. */
export function relic(
  id: string,
  title: string,
  before: string,
  after: string,
  right: Offer,
  ...wrong: Offer[]
): Script {
  return {
    id,
    title,
    wares: right.gives?.map((gives) => ({ gives, price: right.price ?? [] })),
    page: ({ hero }) =>
      timesDone(hero, `choose:${id}:${right.id}`) > 0
        ? { lines: [after] }
        : { lines: [before], offers: [...wrong, right] },
  };
}

export const goods = (...texts: string[]): Offer['gives'] => texts.map((text) => ware(text).gives);

/** A wrong answer, which brings two creatures. */
export function blunder(label: string, breed: string): Offer {
  const act = ({ stage, hero }: Meeting): void => {
    for (let count = 0; count < 2; count++) {
      const at = nearestTile(stage, hero, (tile) => stepsBetween(tile, hero) >= 3 && stage.isFree(tile, 'walks'));
      unleash(stage, breed, at);
    }
    stage.tell(hero, 'Wrong, and something has heard.', 'bad');
  };
  return { id: label.toLowerCase().replaceAll(' ', '-'), label, act, then: null };
}

/** Opens the thing that a hero is talking to, which changes its look. */
export function openSpeaker({ stage, hero }: Meeting): void {
  for (const prop of stage.props.within(hero, 1)) if (prop.id === hero.talk?.with) prop.open = true;
}

export const OCEAN_PROPS: readonly PropKind[] = [
  whirlpool,
  speaking('race-flag', 'Race flag', 'Read', 'One of the four marks of the regatta, on the Gyre.'),
  speaking('lighthouse', 'Lighthouse', 'Climb', 'Dark, since its flame lost its F.'),
  speaking('whale-skull', 'Whale skull', 'Listen', 'Asks a riddle.'),
  speaking('everice', 'Everice', 'Chip', 'Ice that never melts. It stands in the middle of the Mirror.'),
];

export const OCEAN_SCRIPTS: readonly Script[] = [
  saying(
    'landing-sign',
    'Sign',
    'Welcome to the Ocean. It begins with O, and lately it does not.',
    'Gull Camp is along the road. For all else, get a *boat*.',
  ),
  saying('stiltmouth-sign', 'Sign', 'Stiltmouth. Mind the gaps: in the planks, and in the words.'),
  saying('mouth-sign', 'Sign', 'The Glacier. The letters that the sea has lost are in there, frozen, and in a temper.'),
  saying('rink-sign', 'Sign', 'The Mirror. You stop only where a block stops you. Think first, then step.'),
  saying('parliament-sign', 'Sign', 'The House is sitting. It has been since autumn. Do not wake the Speaker.'),
  saying('race-flag', 'Race flag', 'With the current, twice as fast. Against it, you may as well get out and push.'),
  saying(
    'logbook',
    "Captain's log",
    'Day 40. The round letters sink first. We watched an O go down like a lifebelt in reverse.',
    'Day 41. Something black took the L from our SAIL, and we have said all there is to say.',
  ),
  relic('everice', 'Everice', 'It was cold before there was a word for it.', 'One chip is plenty.', {
    id: 'chip',
    label: 'Take a chip',
    quest: 'water-armor',
    gives: goods('1 everice'),
  }),
  relic(
    'lighthouse',
    'Full Stop Light',
    'The flame has lost its F, and lies here lame.',
    'The lamp burns. Far out, ships stop bumping into things.',
    { id: 'light', label: 'Put the F back', quest: 'lame-flame', price: goods('1 spare-f'), act: openSpeaker },
  ),
  relic(
    'whale-skull',
    'Whale skull',
    'The wind hums in it: "I am all around you, and I am one letter long. Who am I?"',
    'It hums a contented middle C.',
    { id: 'c', label: 'The C', gives: goods('3 water-essence', '1 max-mana') },
    blunder('The air', 'crab'),
    blunder('An eel', 'crab'),
  ),
];
