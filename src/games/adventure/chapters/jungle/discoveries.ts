import type { Site } from '../../engine/maps/site.ts';
import { chest, type Key } from '../../engine/maps/stamp.ts';
import { glade, head, signpost } from './legend.ts';

/** A landmark too, so that the pointer leads to the perch even while the bird is away. */
const perch = (holds: string): Key => ({
  x: { prop: { kind: 'parrot', holds }, landmark: holds },
  '?': signpost('perch-sign'),
});

const PERCHES: readonly Site[] = [
  glade(
    'lookout',
    "Parrot's Lookout",
    `
       ⸪?⸪ʬʬʬ⸪⸪⸪
     ⸪⸪⸪⸪⸪ʬʬ⸪⸪⸪⸪⸪⸪
    ⸪⸪⸪ʬʬʬʬʬ⸪⸪*⸪⸪⸪⸪
    ⸪⸪ʬʬʬʬ⸪⸪⸪⸪⸪⸪⸪⸪⸪
    ⸪⸪ʬʬ⸪⸪⸪⸪⸪⸪⸪⸪ʸ⸪⸪
    ⸪⸪ʬʬ⸪⍑⸪x⸪⸪⸪⸪⸪⸪⸪
    ⸪⸪ʬʬ⸪⸪⸪ʬʬ⸪⍑⸪⸪⸪⸪
    ⸪⸪ʬʬʬʬʬʬʬ⸪⸪⸪⸪⸪⸪
     ⸪⸪ʬʬʬʬʬ⸪⸪⸪*⸪⸪
       ⸪⸪⸪⸪⸪⸪⸪⸪⸪`,
    { spot: 'lookout', isHaven: true, key: perch('gate-parrot') },
  ),
  glade(
    'roost',
    "Grandmother's Roost",
    `
      ⸪⸪⸪ʬ⸪⸪⸪ʬ⸪
     ⸪⸪ʬʬʬ⸪⍤⸪ʬʬ⸪
    ⸪⸪ʬʬ⸪⸪ʬʬʬ⸪ʬʬ⸪
    ⸪⸪ʬ⸪⍑ʬʬ⸪ʬʬ⸪ʬ⸪
    ʬʬʬʬ⸪ʬ⸪⸪⸪ʬ⸪ʬ⸪
    ⸪⸪⸪ʬ⸪ʬx⸪⍑ʬ⸪ʬ⸪
    ⸪ʬ⸪ʬʬ⸪⸪⸪ʬʬ⸪⍤⸪
    ʬʬʬ⸪ʬ⸪ʬʬʬ⸪ʬʬʬ
    ⸪⸪ʬ⸪⍤⸪ʬ⸪⸪⸪ʬ⸪⸪
     ⸪ʬʬʬʬʬ⸪ʬʬʬ⸪
      ?⸪⸪⸪⸪⸪⸪ʬ⸪`,
    { region: 'wilds', isHaven: true, seeks: ({ y }) => -y, key: perch('old-parrot') },
  ),
];

const WATERWORKS: readonly Site[] = [
  glade(
    'veil',
    'The Veil',
    `
    ⍓⍓⍓⍓⍓⍓⍓⍓⍓⍓⍓⍓⍓
    ⍓⍓⍓⍑⸬⸬x⸬⸬⍑⍓⍓⍓
    ⍓⍓⬖⸬⸬⸬⸬⸬⸬⸬C⍓⍓
    ⍓⍓⍓⍓⸬⸬⸬⸬⸬⍓⍓⍓⍓
    ⍓⍓⍓⍓⍓⫼⫼⫼⍓⍓⍓⍓⍓
    ⍓⍓⍓⍓⍓⫼⫼⫼⍓⍓⍓⍓⍓
    ⚚⍑❀~~~~~~~~⍑⚚
    ⸪~~~~~~~~❀~~⸪
    ⸪⸪~❀~~~~~~~⸪⸪`,
    {
      spot: 'falls',
      prepare: (land, { x, y }) => land.clear({ x, y: y + 7 }, 5),
      key: { x: head('falls-head', 'grotto-floor'), C: chest('falls', 'grotto-floor') },
    },
  ),
  glade(
    'flume',
    'The Flume',
    `
     ⸪?~~~⸪⸪
    ⍓⍓⍓⍓⇊⍓⍓⍓⍓
    ⍓⍓⍓⍓⇊⍓⍓⍓⍓⍓
    ⍓⍓⍓⍓⇊⍓⍓⍓⍓⍓⍓
    ⍓⍑x⸪~~❀⸪C⍓⍓
    ⍓⸪⸪~~~~~⸪⍑⍓
    ⍓⍓ʸ⸪❀~~k~⍓⍓
     ⍓⍓⍓⍓⍓⇊⍓⍓⍓
      ⍓⍓⍓⍓⇊⍓⍓
        ⸪~~~⸪`,
    {
      region: 'rivers',
      seeks: ({ y }) => -y,
      key: { x: head('flume-head'), C: chest('flume'), '?': signpost('flume-sign') },
    },
  ),
  glade(
    'cistern',
    'Rain Cistern',
    `
    ⊠⊞⊞⊞⊞?⊞⊞⊞⊞⊠
    ⊞⊔⊔⊔⊔⊔⊔⊔⊔⊔⊞
    ⊞⊔⊔⊔⊔⊔⊔⊔⊔⊔⊞
    ⊞⊔⊔⊔⊞C⊞⊔⊔⊔⊞
    ⊞⊔⊔⊔⊞⊞⊞⊔⊔⊔⊞
    ⊞⊔⊔⊔⊠⇊⊠⊔⊔⊔⊞
    ⊠⊞⊞⊞⊠⇊⊠⊞⊞⊞⊠
       ⸪~~~⸪`,
    { region: 'rivers', key: { C: chest('cistern', 'temple-floor'), '?': signpost('cistern-sign') } },
  ),
  glade(
    'log-jam',
    'Log Jam',
    `
      ⸭~~❀~~⸭
    ⋔~k~~~~k~~⋔
    ⸭~~❀⸪C⸪~~~⸭
    ⸭~~~⸪⸪⸪~❀~⸭
    ⋔~~~~K~~~~⋔
      ⸭~❀~~~⸭`,
    { region: 'rivers', key: { C: chest('log-jam'), K: { ground: 'water', creature: 'crocodile' } } },
  ),
];

const HEARTWOOD = `
   ʸ⸪⸭⸪ʸ
  ⸪⸭⸭x⸭⸭⸪
   ⍑⸭⸭⸭⍑`;

export const DISCOVERIES: readonly Site[] = [
  ...PERCHES,
  ...WATERWORKS,
  glade(
    'temple',
    'Jaguar Temple',
    `
    ⊠⊠⊠⊠⊠⊠⊠⊠⊠⊠⊠
    ⊠ʬʬ⊠¡C¡⊠ʬʬ⊠
    ⊠Jʬ⊞⊞⊞⊞⊞ʬj⊠
    ⊠ʬʬʬ⊞⊞⊞ʬʬʬ⊠
    ⌇ʬʬ⊠⊞⊞⊞⊠ʬʬ⌇
    ⊠ʬʬʬ⊞⊞⊞ʬʬʬ⊠
    ⊠⊠⊠⊠⊞⊞⊞⊠⊠⊠⊠`,
    {
      region: 'wilds',
      key: { C: chest('jaguar-den', 'temple-floor'), J: { scenery: 'tall-grass', creature: 'jaguar', elite: true } },
    },
  ),
  glade(
    'heads',
    'Three Heads',
    `
    ♧⚚⸪⊠⊠⊠⸪⚚♧
    ⸪l⸪⊞m⊞⸪r⸪
    ʬ⊞⍑⊞⊞⊞⍑⊞ʬ
    ʬʬ⸪⊞⊞⊞⸪ʬʬ`,
    { region: 'wilds', key: { l: head('left-head'), m: head('hungry-head', 'temple-floor'), r: head('right-head') } },
  ),
  glade(
    'spore-ring',
    'Spore Ring',
    `
      ⍤⍤⍤⍤⍤⍤⍤
     ⍤⸪⸪⸪⸪⸪⸪⸪⍤
    ⍤⸪⸪⍤⍤⸪⍤⍤⸪⸪⍤
    ⍤⸪⍤⍑⸪⸪⸪⍑⍤⸪⍤
    ⍤⸪⍤⍤⸪C⸪⍤⍤⸪⍤
     ⍤⸪⸪⍤⍤⍤⍤⍤⍤
      ⍤⸪⍤⍤⍤⍤⍤`,
    { region: 'forest', key: { C: chest('spore-ring') } },
  ),
  glade(
    'garden',
    'Hungry Garden',
    `
    ♧♧⚚♧♧⚚♧♧⚚♧♧
    ♧v⸪⸪*C*⸪⸪v♧
    ⚚⸪⸪⸪⸪ʬʬ⸪⸪⸪⚚
    ♧⸪⸪v⸪⸪ʬ⸪v⸪♧
    ♧⸪*⸪ʬʬʬ⸪⸪⸪♧
     ⚚⸪⸪ʬ⸪⸪⸪*⚚`,
    { region: 'wilds', key: { C: chest('hungry-garden') } },
  ),
  glade(
    'orchid-pool',
    'Moon Pool',
    `
     ⦀⍑~~~⍑⦀
    ⸪~❀~⸪~~~⸪
    ⸪~~⸪x⸪~❀⸪
    ⸪d~~⸪~~~⸪
     ⸪⍑⸪⸪⸪⍑⸪`,
    { region: 'forest', key: { x: { prop: { kind: 'moon-orchid' }, landmark: 'orchid' } } },
  ),
  glade(
    'monkey-court',
    'Monkey Court',
    `
     ʬʬ☽ʬʬʬ☽ʬʬ
    ʬʬʬʬʬ⸪ʬʬʬʬʬ
    ❦ʬ⸪ʬ⸪x⸪ʬ⸪ʬ❦
    ʬʬʬʬʬ⸪ʬʬʬʬʬ
     ʬʬ☽ʬʬʬ☽ʬʬ`,
    { region: 'wilds', key: { x: { creature: 'drum-thief' } } },
  ),
  glade(
    'grotto-mouth',
    'Foxfire Grotto',
    `
     ⍓⍓⍓⍓⍓
    ⍓⍓⍓⍓⍓⍓⍓
    ⬖⍓⍓x⍓⍓⍓
    ⸪⍑⸪Q⸪⍑⸪`,
    {
      seeks: 'town',
      key: { x: { prop: { kind: 'cave-mouth', holds: 'grotto' } }, Q: { landmark: 'from-grotto' } },
    },
  ),
  ...['forest', 'rivers', 'wilds'].map((region) =>
    glade('heartwood', 'Heartwood', HEARTWOOD, { region, key: { x: { ground: 'mud', prop: { kind: 'heartwood' } } } }),
  ),
];

export const SMALL_FINDS: readonly Site[] = [
  glade(
    'lost-camp',
    'Overgrown Camp',
    `
     ʬ⍍⸪⌇⚚
    ʬʬp⸪⸪$⸪
    ʬj⸪◘⸪⸪ʸ`,
  ),
  glade(
    'grove',
    'Howler Grove',
    `
    ❦⸪☽⸪❦⸪☽
    ⸪h⸪$⸪⸪ʬ
    ʬʬʬ⸪ʬʬʬ`,
  ),
  glade(
    'vault',
    'Vine Vault',
    `
    ⊠⊠⊠⊠⊠
    ⊠p$⍑⊠
    ⊠⊞⊞⊞⊠
    ⊠⊠⌇⊠⊠
    v⸪⸪⸪ʸ`,
  ),
];
