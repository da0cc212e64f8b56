import type { Site } from '../../engine/maps/site.ts';
import { chest } from '../../engine/maps/stamp.ts';
import { afloat, islet, speaker } from './sites.ts';

export const DISCOVERIES: readonly Site[] = [
  islet(
    'rink',
    'The Mirror',
    `
    .............
    .░░░rrr░░░░░.
    .░░r░░░░░░r░.
    .░░░░░░░░░░░.
    .r░░░░E░░░░r.
    .░░░r░░░░░░░.
    .░░░░rr░░░░░.
    .░░░░░r░░r░░.
    .............
    S`,
    {
      region: 'icecap',
      key: {
        r: { ground: 'ice', scenery: 'ice-block' },
        E: speaker('everice', 'everice', 'ice'),
        S: speaker('sign', 'rink-sign'),
      },
    },
  ),
  islet(
    'parliament',
    "Snowmen's Parliament",
    `
      f..C..f
     .m..M..m.
    f.........f
    ..m.....m..
     .........
       .S...`,
    {
      region: 'icecap',
      key: {
        m: { creature: 'snowman' },
        M: { creature: 'snowman', elite: true },
        C: chest('parliament'),
        S: speaker('sign', 'parliament-sign'),
      },
    },
  ),
  islet(
    'grotto',
    'Glitter Grotto',
    `
      #########
     ##¢.♦.£.¢##
    ##♦...w...♦##
    #£..w...w..£#
    ##♦.......♦##
     ####...####
       .¡...¡.`,
    { region: 'icecap', key: { w: { creature: 'frost-wisp' } } },
  ),
  afloat(
    'maelstrom',
    'The Maelstrom',
    `
     >>>>>>>>>>>v
    ^>>>>>>>>>>vv
    ^^%>>>>>>v%vv
    ^^^>>>>>vvvvv
    ^^^^≈≈≈≈≈vvvv
    ^^^^≈...≈vvvv
    ^^^^≈.C.≈vvvv
    ^^^^≈...≈vvvv
    ^^^^≈≈≈≈≈vvvv
    ^^^^^<<<<<vvv
    ^^%^<<<<<<%vv
    ^^<<<<<<<<<<v
    ^<<<<<<<<<<<`,
    { ground: 'shingle', key: { C: chest('maelstrom') } },
  ),
  afloat(
    'kraken',
    "Kraken's Larder",
    `
    ▲≈t≈≈≈≈≈t≈▲
    ≈≈≈≈◘=◘≈≈≈≈
    ≈≈≈≈=C=≈≈T≈
    ≈t≈≈p=p≈≈≈≈
    ▲≈≈≈≈≈≈t≈≈▲`,
    {
      ground: 'bridge',
      key: {
        t: { ground: 'deep-water', creature: 'tentacle' },
        T: { ground: 'deep-water', creature: 'tentacle', elite: true },
        C: chest('kraken'),
      },
    },
  ),
  islet(
    'icebound',
    'The Icebound Ship',
    `
    .[[[[[[[[[[...
    [[L==w==p==[[.
    [C==|====|===[
    [[p====w===[[.
    .[[[[==[[[[...`,
    {
      region: 'sea',
      key: {
        L: speaker('sign', 'logbook', 'bridge'),
        C: chest('icebound', 'bridge'),
        p: { ground: 'bridge', prop: { kind: 'pot', holds: 'pot' } },
        w: { ground: 'bridge', creature: 'frost-wisp' },
      },
    },
  ),
  islet(
    'rookery',
    'The Rookery',
    `
     .♦..C..♦.
    ..P.P.P.P..
    ...........
    .P...E...P.
     .........`,
    { region: 'sea', key: { E: { creature: 'penguin', elite: true }, C: chest('rookery') } },
  ),
  islet('lighthouse', 'Full Stop Light', ' •...• \n...L...\n.p.....\n ..H..', {
    region: 'sea',
    seeks: 'solitude',
    isHaven: true,
    key: { L: { ...speaker('lighthouse'), landmark: 'lamp' } },
  }),
  islet(
    'whale',
    "Whale's Rest",
    `
    .).).).)...
    ..........S
    .).).).)...`,
    { region: 'isles', ground: 'shingle', key: { S: speaker('whale-skull') } },
  ),
  islet('castaway', 'Castaway Key', '.⌂.¥.\n.N...\n..☼.s\n.H...', {
    region: 'isles',
    seeks: 'solitude',
    isHaven: true,
    key: { N: { creature: 'castaway' } },
  }),
];
