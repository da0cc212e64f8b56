import { TICKS_PER_SECOND } from '../../../../core/time.ts';
import { capital } from '../../../../core/words.ts';
import { levelOf } from '../../engine/hero/levels.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Saga } from '../../engine/state/saga.ts';
import type { Ending, EndingPage } from '../../engine/story/story.ts';
import { bossOf, rulerOf } from '../tribes/standing.ts';
import { TRIBES } from '../tribes/tribes.ts';

/** The words for the first of some deeds that a hero has done. The last are for a hero who has done none. */
function byDeed(hero: Hero, prefix: string, words: Readonly<Record<string, string>>): string {
  const entries = Object.entries(words);
  return (entries.find(([deed]) => timesDone(hero, prefix + deed) > 0) ?? entries.at(-1)!)[1];
}

function theVoid(hero: Hero): EndingPage {
  const fate = byDeed(hero, 'choose:oracle-what:', {
    margin: 'You leave the Void the margins, as you said you would. Every page needs some.',
    spaces: 'You give the Void the spaces between words, as you said you would. It has never been so busy.',
    end: 'Of the Void you leave one black dot, and you put it at the end of this sentence.',
  });
  const text = `The last letter lets go, and all twenty-six fly home. ${fate}`;
  return { title: 'Twenty-six', text, setting: 'void', cast: [] };
}

const HOMECOMINGS: Readonly<Record<string, string>> = {
  fire: 'The Fire tribe burns your name into the side of the Volcano, where it can be read from the sea. It is spelt right.',
  water: 'The Water tribe cuts your name into the Glacier, which will carry it to the sea in about a thousand years.',
  earth: 'The Earth tribe plants your name in kapok trees. Only the birds can read it, and they tell everyone.',
};

function theTribe({ tribe: id }: Hero): EndingPage {
  const tribe = TRIBES.find((candidate) => candidate.id === id);
  if (tribe)
    return { title: `The ${tribe.name}`, text: HOMECOMINGS[tribe.id]!, setting: tribe.realm, cast: [rulerOf(tribe)] };
  return {
    title: 'No banner',
    text: 'You swore to no tribe, so all three claim you. The quarrel is carried on by letter, now that it can be.',
    setting: 'rainbow',
    cast: TRIBES.map(rulerOf),
  };
}

function theChiefs(hero: Hero): EndingPage {
  const fought = TRIBES.filter((tribe) => timesDone(hero, `beat:${bossOf(tribe)}`) > 0);
  const names = fought.map(({ id }) => capital(id)).join(' and ');
  const text = [
    'You raised your hand against no chief. They meet to take their keys back, stay for supper, and sign a peace with every letter in it.',
    `You fought the ${names} Chief, who says that it was a draw. The other two have it in writing.`,
    `You fought the chiefs of ${names}. They are firm friends now, having so much to complain of.`,
    'You fought all three chiefs. They have made peace at last, for fear that you may come back.',
  ][fought.length]!;
  return { title: 'Three keys', text, setting: 'aether', cast: TRIBES.map(rulerOf) };
}

function theNomad(hero: Hero): EndingPage {
  const text = byDeed(hero, '', {
    'beat:nomad': 'The Nomad, robbed and beaten, takes up collecting locks. Nobody steals those.',
    'rob:nomad': 'The Nomad can spell THIEF again, and has painted it on every rock in the Hills.',
    'complete:nomads-price': 'The Nomad tells all comers of the one customer who paid. He still finds it dull.',
    none: 'The Nomad still has his silver key. He has labelled it, just because he can.',
  });
  return { title: 'The Nomad', text, setting: 'hills', cast: ['nomad'] };
}

function theTown(hero: Hero): EndingPage {
  const word = byDeed(hero, 'choose:oracle-which:', { bread: 'BREAD', tomorrow: 'TOMORROW', home: 'HOME' });
  const last = byDeed(hero, 'choose:oracle-why:', {
    glory: `Under it they carve ${hero.name.toUpperCase()}, twice as large. You did ask.`,
    wonder: 'By then you have gone, to see what is on the next page.',
    folk: 'Then everybody talks at once, all night, and you listen to every word.',
  });
  const text = `In Thistlewick the Chief unlocks his door, and lets you write the first whole word on his sign: ${word}. ${last}`;
  return { title: 'Thistlewick', text, setting: 'hills', cast: ['chief', 'elder', 'girl', 'baker'] };
}

function thePostscript(): EndingPage {
  const text =
    'Far off, something turns the page over, and finds the back of it blank. Whenever you are ready, stand in any halo: it offers a second journey, in a new world, with all 26 letters.';
  return { title: 'Postscript', text, setting: 'hills', cast: [] };
}

function figuresOf(hero: Hero, { tick, difficulty, seed }: Saga): Ending['figures'] {
  const minutes = Math.floor(tick / TICKS_PER_SECOND / 60);
  const kinds = (verb: string): number => Object.keys(hero.deeds).filter((deed) => deed.startsWith(verb)).length;
  return Object.entries({
    Time: `${Math.floor(minutes / 60)} h ${minutes % 60} min`,
    Level: levelOf(hero.earned),
    'Foes slain': timesDone(hero, 'slay'),
    'Bosses beaten': kinds('beat:'),
    'Quests done': timesDone(hero, 'complete'),
    'Places found': kinds('visit:'),
    'Chests opened': timesDone(hero, 'open:chest'),
    Steps: timesDone(hero, 'step'),
    Deaths: timesDone(hero, 'die'),
    Tribe: capital(hero.tribe ?? 'none'),
    Difficulty: capital(difficulty),
    Seed: seed,
  }).map(([name, value]) => ({ name, value: String(value) }));
}

export function ending(hero: Hero, saga: Saga): Ending {
  const pages = [theVoid, theTribe, theChiefs, theNomad, theTown].map((page) => page(hero));
  // Only a hero who plays alone travels by halo.
  if (hero.halos) pages.push(thePostscript());
  return { pages, figures: figuresOf(hero, saga) };
}
