import type { Outland } from '../../engine/maps/outland.ts';
import { chest, type Mark } from '../../engine/maps/stamp.ts';
import { escorted, pack } from '../../engine/maps/wildlife.ts';
import { pots, sign, sitesOn } from '../outlands/parts.ts';
import type { Sanctum } from '../outlands/sanctum.ts';
import { ASKED, answered } from './oracles.ts';
import { AETHER_KEY } from './pieces.ts';

const site = sitesOn('cloud', {
  ...AETHER_KEY,
  C: chest('aether-hoard'),
  V: { scenery: 'aether-vein' },
  z: { creature: 'zephyr' },
  w: { creature: 'wraith' },
  b: { creature: 'obelisk', ground: 'marble' },
  t: { creature: 'thunderhead' },
});

export const COURT: Sanctum = {
  boss: 'question-mark',
  name: 'Court of Questions',
  wall: 'pearl-wall',
  gate: { id: 'pearl-gate', name: 'Pearl gate', text: 'It opens when the three oracles are answered.' },
  tasks: ASKED.map(answered),
};

export const AETHER_PLAN: Outland = {
  name: 'Aether',
  arrival: site(
    'cloud-nine',
    'Cloud Nine',
    `
    T..L.P.L..F
    ..|_____|..
    .K___@___G.
    ..|_____|..
    F.*.S...*.T`,
    {
      '@': { ground: 'marble', prop: { kind: 'halo' }, landmark: 'arrival' },
      K: { creature: 'kite-flyer' },
      G: { creature: 'old-word' },
      S: sign('wind-sign'),
    },
  ),
  goals: ASKED.map((question) =>
    site(
      `shrine-of-${question}`,
      `Shrine of ${question[0]!.toUpperCase()}${question.slice(1)}`,
      `
      L|_O_|L
      ._____.
      .|___|.
      *..H..*`,
      { O: { ground: 'marble', prop: { kind: 'oracle', holds: `oracle-${question}` } } },
    ),
  ),
  discoveries: [
    site(
      'the-plank',
      'The Plank',
      `
      ~~~~~~~~~~~~~
      ~=======~~o~~
      ~=~~~~~=~~~~~
      ~=~~o~~====K~
      ~=~~~~~~~~~~~
      S=~~~~~~~o~~~`,
      { K: { ...chest('plank'), ground: 'skyway' }, S: sign('plank-sign') },
    ),
    site(
      'word-yard',
      'Graveyard of Words',
      `
      F.+.1.+.+.F
      ..w.....w..
      .+.2.K.3.+.
      .....W.....
      F.+.+.+.+.F`,
      { 1: grave(1), 2: grave(2), 3: grave(3), K: chest('word-yard'), W: { creature: 'wraith', elite: true } },
    ),
    site(
      'four-winds',
      'The Four Winds',
      `
      ~~~.z.~~~
      ~o~...~~~
      ...___...
      z.._C_..z
      ...___...
      ~~~...~o~
      ~~~.z.~~~`,
    ),
    site(
      'thunder-farm',
      'Thunder Farm',
      `
      L.V...V...L
      ...t...t...
      .V...C...V.
      .....t.....
      L.........L`,
    ),
    site(
      'obelisk-avenue',
      'Obelisk Avenue',
      `
      |_|_|_|_|_|~~
      ___b___B___C~
      |_|_|_|_|_|~~`,
      { B: { creature: 'obelisk', ground: 'marble', elite: true } },
    ),
    site(
      'lost-property',
      'Lost Property',
      `
      p.◘.p.╤..◘
      ..q...p...
      ▄..p.K..q.
      .S...╨..p.`,
      { K: chest('lost-property'), S: sign('property-sign'), q: { creature: 'fake-pot' } },
    ),
    site(
      'echo-hall',
      'Hall of Echoes',
      `
      |_|_|_|_|
      _?__E__?_
      _________
      |_|___|_|`,
      {
        '?': { creature: 'question-mark', ground: 'marble' },
        E: { ground: 'marble', prop: { kind: 'oracle', holds: 'echo' } },
      },
    ),
    site(
      'silver-lining',
      'Silver Lining',
      `
      TT~~~~~TT
      T~~V.V~~T
      .~.....~.
      .~.V.C.~.
      .~~~.~~~.
      ..*...S..`,
      { S: sign('lining-sign') },
    ),
  ],
  finds: [
    pack('zephyr', 1, 2, 4),
    pack('wraith', 1, 2, 3),
    escorted(pack('obelisk', 1, 1, 2), 'zephyr'),
    escorted(pack('thunderhead', 1, 1, 3), 'wraith'),
    pots(5, 'cloud', 'marble'),
  ],
};

function grave(number: number): Mark {
  return { prop: { kind: 'epitaph', holds: `epitaph-${number}` } };
}
