import { Catalog } from '../../../core/catalog.ts';
import type { Deal, Encounter, Terms } from '../rules/encounter.ts';

function event(id: string, name: string, story: string, deals: Record<string, Terms>): Encounter {
  return { id, name, story, deals: Object.entries(deals).map(([label, terms]): Deal => ({ name: label, ...terms })) };
}

/** The camp, and then the events. */
export const ENCOUNTERS = new Catalog<Encounter>('event', [
  event('camp', 'Camp', 'The fire crackles in three-four time. There is an hour before the show.', {
    Rest: { health: 20 },
    Rehearse: { steps: ['upgrade'] },
    'Travel light': { steps: ['remove'] },
  }),
  event(
    'crossroads',
    'The Crossroads',
    'A tall stranger tunes your instrument without asking. "I can make you famous," he says. "It will hardly hurt."',
    {
      'Shake his hand': { gains: { hype: 6, maxHealth: -10 } },
      'Ask for one lesson': { steps: ['upgrade', 'upgrade'], health: -8 },
    },
  ),
  event(
    'well',
    'The Wishing Well',
    'You say hello. The well says hello. You say it first this time. So does the well.',
    {
      'Throw in some coins': { steps: ['copy'], coins: -25 },
      'Sing until you are hoarse': { gains: { echoBonus: 3 }, health: -8 },
      'Climb down for the coins': { coins: 60, card: 'sniffle' },
    },
  ),
  event('critic', 'The Critic', 'He has already written his review. He is willing to listen, if you insist.', {
    'Take his advice': { steps: ['remove', 'remove'], health: -7 },
    'Buy him dinner': { gains: { hype: 3 }, coins: -45 },
  }),
  event(
    'wedding',
    'A Goblin Wedding',
    'Their band has been eaten. They can pay in cake, or in whatever the cousins are sitting on.',
    {
      'Play for cake': { gains: { maxHealth: 5 } },
      'Play until dawn': { coins: 65, health: -10 },
    },
  ),
  event('busker', 'The Busker', 'Somebody is playing your song on a street corner, and playing it better.', {
    'Offer a job': { steps: ['band'], coins: -60 },
    'Challenge them to a duel': { gamble: { heads: { steps: ['band'] }, tails: { health: -12 } } },
  }),
  event('tuner', 'The Piano Tuner', '"All wrong," she says, and gets out a very large spanner. "Up or down?"', {
    Up: { transpose: 1, gains: { attackBonus: 1 } },
    Down: { transpose: -1, gains: { defenseBonus: 1 } },
  }),
  event(
    'tomb',
    "The Composer's Tomb",
    'His last, unfinished page lies on the lid. From inside comes the sound of rubbing out.',
    {
      'Take the page': { steps: ['rare'], card: 'stage-fright' },
      'Lend him a page of yours': { steps: ['remove'], coins: 15 },
    },
  ),
  event('storm', 'The Thunderstorm', 'The sky is doing a drum solo. There is a hilltop, and there is a dry barn.', {
    'Join in from the hilltop': { gains: { attackBonus: 2 }, health: -16 },
    'Sleep in the barn': { health: 14 },
  }),
  event('tailor', 'The Tailor', '"You go on stage in that?" She has two coats in your size.', {
    'The one with the studs': { gains: { thorns: 4 }, coins: -30 },
    'The padded one': { gains: { startBlock: 8 }, coins: -30 },
    'Sell her the one you have on': { gains: { defenseBonus: -1 }, coins: 70 },
  }),
  event(
    'hive',
    'The Humming Hive',
    'Ten thousand bees know exactly one tune. It is very catchy. The honey looks good, too.',
    {
      'Learn the tune': { gains: { startEarworm: 4 }, health: -8 },
      'Steal the honey': { gains: { restHeal: 5 }, card: 'sniffle' },
    },
  ),
  event('dice', 'The Dicing Duke', '"Heads I lose, tails you lose," says the Duke, who is new to this.', {
    'Bet your purse': { coins: -30, gamble: { heads: { coins: 90 }, tails: { card: 'busk' } } },
    'Bet your voice': { gamble: { heads: { steps: ['rare', 'upgrade'] }, tails: { card: 'stage-fright' } } },
  }),
  event('poster', 'The Printer', 'She can put your name on every wall in the land. Monsters read walls too.', {
    'In huge letters': { gains: { hype: 7, foeAttack: 2 } },
    'With the wrong date': { gains: { foeAttack: -1 }, coins: -40 },
  }),
  event(
    'hermit',
    'The Silent Hermit',
    'He has not played a note in forty years. People come from miles around to hear it.',
    {
      'Sit with him': { card: 'tacet', health: 10 },
      'Give up your riches': { steps: ['remove', 'upgrade', 'upgrade'], coins: -50 },
    },
  ),
  event(
    'mill',
    'The Water Mill',
    'Clack, thump, clack, thump. It has kept perfect time for a century, and the miller needs a day off.',
    {
      'Ride the wheel': { gains: { grooveLimit: 2 }, card: 'vamp', health: -5 },
      'Haul sacks': { gains: { maxHealth: 8 }, health: -14 },
    },
  ),
  event(
    'fan',
    'Your Biggest Fan',
    'She is nine feet tall, and she knows all the words. She would like a hug, or a song to keep.',
    {
      'The hug': { gains: { hype: 3 }, health: -12 },
      'The song': { steps: ['remove'], gains: { maxHealth: 3 } },
    },
  ),
  event('mirror', 'The Hall of Mirrors', 'A hundred bards look back at you. One of them is holding better cards.', {
    'Reach through': { steps: ['copy', 'copy'], gains: { maxHealth: -6 } },
    'Swap places': { steps: ['rare'], transpose: -1, health: -9 },
  }),
]);
