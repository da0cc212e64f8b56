import {
  arrive,
  blots,
  calling,
  chequers,
  dash,
  frost,
  glare,
  icicles,
  roll,
  rules,
  stones,
  thorns,
  tremors,
} from './attacks.ts';
import { gaze } from './gaze.ts';
import { bracketed, grip } from './grip.ts';
import { huddle } from './huddle.ts';
import { mark, type Mark } from './mark.ts';
import { plates } from './plates.ts';
import { tether } from './tether.ts';

/** Open floor, with something in each corner. */
function hall(corner: string): string {
  const edge = `${corner}${'.'.repeat(15)}${corner}\n`;
  return edge + `${'.'.repeat(17)}\n`.repeat(9) + edge;
}

/** It moves when its dash falls. */
function roving({ boss, breed }: Mark): Mark {
  return { breed, boss: { ...boss, fell: (fight, { tag }) => (tag === 'dash' ? arrive(fight) : undefined) } };
}

const colon = mark({
  id: 'colon',
  name: 'Colon',
  epithet: 'who makes two points at once',
  text: 'Two stones, one afloat on the other. No blow marks it until all its plates are stood on at once, and the top stone falls.',
  hint: 'It has two points, and so must you. Each take a plate, and hold them at the same moment. Then run in and strike.',
  health: 240,
  floor: hall('ю'),
  prize: 'gold',
  cast: ['rat'],
  acts: [
    { caption: 'Stand on all the *plates* at once', trial: plates, attacks: [stones], pause: 3 },
    { caption: 'Hold the *plates* between its *tremors*', trial: plates, attacks: [tremors, stones], pause: 2.8 },
    {
      caption: 'Hold the *plates*. Mind the *rats*',
      trial: plates,
      attacks: [calling('rat'), stones, tremors, stones],
      pause: 2.4,
    },
  ],
});

const hyphen = mark({
  id: 'hyphen',
  name: 'Hyphen',
  epithet: 'who joins what it cannot part',
  text: 'A dash of living fire, too quick for any weapon. It ropes the party together, and only a taut rope drawn across it will trip it.',
  hint: 'It will rope you together. Good: get on either side of it, three to nine steps apart, and let the rope trip it.',
  health: 240,
  floor: hall('Ж'),
  prize: 'fire-essence',
  acts: [
    { caption: 'Get on either side: *trip* it with the *rope*', trial: tether, attacks: [dash(0)], pause: 3.2 },
    { caption: '*Trip* it. Its trail now *burns*', trial: tether, attacks: [dash(3)], pause: 2.8 },
    { caption: '*Trip* it, between the burning *lines*', trial: tether, attacks: [dash(3), rules], pause: 2 },
  ],
});

const at = mark({
  id: 'at-sign',
  name: 'At',
  epithet: 'who is looking at you',
  text: 'An eye in a shell. It fixes on one hero, whose blows it always turns, and glares at them. Its back is soft to everyone else.',
  hint: 'Whoever it looks at cannot hurt it. Keep it looking, and step out of its glare, while the others go round the back.',
  health: 210,
  floor: hall('ф'),
  prize: 'earth-essence',
  cast: ['bat'],
  acts: [
    { caption: 'One draws its *gaze*. The rest strike its *back*', trial: gaze, attacks: [glare], pause: 2.6 },
    { caption: 'Strike its *back*, between the *thorns*', trial: gaze, attacks: [glare, thorns], pause: 2 },
    {
      caption: 'It *rolls* away. Get behind it again',
      trial: gaze,
      attacks: [roll, glare, thorns, calling('bat'), glare],
      pause: 1.8,
    },
  ],
});

const brackets = mark({
  id: 'brackets',
  name: 'Brackets',
  epithet: '(who take you aside)',
  text: 'A pair of icy jaws, which can be hurt only while they hold a hero. One must be the bait, and the rest break them open in time.',
  hint: 'They are soft only when they have someone. If they come for you, stand still and trust your friends. If not, be that friend.',
  health: 198,
  floor: hall('и'),
  prize: 'water-essence',
  bodies: ['opening', 'closing'],
  cast: ['hound'],
  causes: [bracketed.id, 'slowed'],
  acts: [
    { caption: 'Let them *catch* one of you', trial: grip, attacks: [icicles], pause: 3 },
    { caption: 'Be the *bait*, as the *frost* closes in', trial: grip, attacks: [frost, icicles], pause: 2.6 },
    {
      caption: 'Be the *bait*. Mind the *hounds*',
      trial: grip,
      attacks: [calling('hound'), icicles, frost, icicles, frost, icicles],
      pause: 2.3,
    },
  ],
});

const ampersand = mark({
  id: 'ampersand',
  name: 'Ampersand',
  epithet: 'who never met anyone alone',
  text: 'King of the marks. Its hammer shakes the whole floor, unless enough heroes stand under it to throw it back. It borrows the plates and the rope too.',
  hint: 'When the hammer rises, everyone into the ring. Together you can throw it back. It knows the tricks of the floors above, too.',
  health: 360,
  floor: hall('¡'),
  prize: 'diamond',
  acts: [
    { caption: 'Catch the hammer *together*, in the *ring*', trial: huddle, attacks: [blots], pause: 2.2 },
    { caption: '...and hold the *plates*', trial: plates, attacks: [chequers, blots], pause: 2.8 },
    { caption: '...and *trip* it with the *rope*', trial: tether, attacks: [blots, chequers], pause: 2.4 },
    { caption: '...and into the *ring*, once more', trial: huddle, attacks: [chequers, blots, tremors], pause: 1.6 },
  ],
});

/** One for each floor, from the top. */
export const MARKS: readonly Mark[] = [colon, roving(hyphen), roving(at), brackets, ampersand].map(
  ({ boss, breed }, above) => ({
    breed,
    boss: { ...boss, comesFrom: `Floor ${above + 1} of the Footnotes, in the online mode Groups` },
  }),
);
