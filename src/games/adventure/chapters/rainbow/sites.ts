import { capital } from '../../../../core/words.ts';
import type { Outland } from '../../engine/maps/outland.ts';
import { chest } from '../../engine/maps/stamp.ts';
import { escorted, pack } from '../../engine/maps/wildlife.ts';
import { ever } from '../../engine/quests/quest.ts';
import { pots, sign, sitesOn } from '../outlands/parts.ts';
import type { Sanctum } from '../outlands/sanctum.ts';
import { COLOURS } from './terrain.ts';

/** The ground that a site's map leaves to the band under it. */
export const UNPAINTED = 'air';

const site = sitesOn(UNPAINTED, {
  C: chest('rainbow-hoard'),
  '^': { scenery: 'glass-spire' },
  T: { scenery: 'lolly-tree' },
  U: { scenery: 'paint-pot' },
  V: { scenery: 'ruby-cluster' },
  '*': { scenery: 'prism-bloom' },
  x: { scenery: 'pinwheel' },
  c: { creature: 'chameleon' },
  d: { creature: 'dauber' },
  g: { creature: 'glint' },
  b: { creature: 'paint-blob' },
});

export const COLOSSEUM: Sanctum = {
  boss: 'arena',
  name: 'The Arena',
  wall: 'pearl-wall',
  gate: { id: 'colour-gate', name: 'Colour gate', text: 'It opens when the seven beacons are lit.' },
  tasks: COLOURS.map((colour) => ever(`light:${colour}`)),
};

export const RAINBOW_PLAN: Outland = {
  name: 'Rainbow',
  arrival: site(
    'rainbows-foot',
    "Rainbow's Foot",
    `
    T.x..S..x.T
    ..A.....B..
    x....@....x
    .U..^P^..U.`,
    { A: { creature: 'painter' }, B: { creature: 'leprechaun' }, S: sign('colour-sign') },
  ),
  goals: COLOURS.map((colour, band) =>
    site(`${colour}-beacon`, `${capital(colour)} Beacon`, `x.x\n.B.\nx${band % 3 === 1 ? 'H' : '.'}x`, {
      B: { prop: { kind: `${colour}-beacon` }, landmark: `${colour}-light` },
    }),
  ),
  discoveries: [
    site(
      'pot-of-gold',
      'Pot of Gold',
      `
      .p.q.p.q.
      q.£...£.p
      ....K....
      p.£...£.q
      .q.p.S.p.`,
      { K: chest('pot-of-gold'), q: { creature: 'fake-pot' }, S: sign('gold-sign') },
    ),
    site(
      'studio',
      'The Studio',
      `
      U.U.╤╤.U.U
      ..d....D..
      U...K....U
      ..d....b..
      U.U....U.U`,
      { K: chest('studio'), D: { creature: 'dauber', elite: true } },
    ),
    site(
      'chequerboard',
      'Chequerboard',
      `
      ^rrbbrrbb^
      .rRbbrrBb.
      .bbrrKbrr.
      .bBrrbbRr.
      ^rrbbrrbb^`,
      {
        r: { ground: 'red-band' },
        b: { ground: 'cyan-band' },
        R: { ground: 'red-band', creature: 'paint-blob' },
        B: { ground: 'cyan-band', creature: 'chameleon' },
        K: { ...chest('rainbow-hoard'), ground: 'cyan-band' },
      },
    ),
    site(
      'grey-area',
      'Grey Area',
      `
       _______
      __o___o__
      _•__K__•_
      __t___t__
       ___S___`,
      {
        o: { ground: 'stone', creature: 'obelisk' },
        t: { ground: 'stone', creature: 'wraith' },
        '•': { ground: 'stone', scenery: 'rock' },
        K: { ...chest('grey-area'), ground: 'stone' },
        S: { ...sign('grey-sign'), ground: 'stone' },
      },
    ),
    site(
      'geode',
      'Ruby Geode',
      `
      .^^^V^^^.
      ^V.....V^
      ^..g.G..^
      ^V.....V^
      .^^^.^^^.`,
      { G: { creature: 'glint', elite: true } },
    ),
    site(
      'mixing-stone',
      'Mixing Stone',
      `
      U.yyggbb.U
      ..yyRgbb..
      U.yyggbb.U`,
      {
        y: { ground: 'yellow-band' },
        g: { ground: 'cloud' },
        b: { ground: 'blue-band' },
        R: { ground: 'cloud', prop: { kind: 'oracle', holds: 'mixing-stone' } },
      },
    ),
    site(
      'prism-garden',
      'Prism Garden',
      `
      T.*.*.*.T
      ..c...c..
      *...C...*
      ....c....
      T.*...*.T`,
    ),
    site(
      'elemental-court',
      'Court of Elements',
      `
      ▌▌..~~~..▀▀
      ▌.f.~~~.w.▀
      .....K.....
      ▐.w.....f.¢
      ▐▐........¢`,
      { K: chest('elements'), f: { creature: 'beam-tower' }, w: { creature: 'wave-tower' } },
    ),
  ],
  finds: [
    pack('chameleon', 1, 2, 3),
    escorted(pack('dauber', 1, 1, 3), 'chameleon'),
    escorted(pack('glint', 1, 2, 3), 'paint-blob'),
    pack('paint-blob', 1, 2, 3),
    pots(7, ...COLOURS.map((colour) => `${colour}-band`)),
  ],
};
