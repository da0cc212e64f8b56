import { ARRIVAL } from '../../engine/maps/place.ts';
import type { Site } from '../../engine/maps/site.ts';
import { house, stamp, type HousePlan, type Key } from '../../engine/maps/stamp.ts';
import { campKey } from '../tribes/camp.ts';
import { townKey } from '../tribes/town.ts';
import { EARTH } from '../tribes/tribes.ts';
import { JUNGLE_KEY, glade, signpost } from './legend.ts';

const TOWN_KEY: Key = { ...JUNGLE_KEY, ...townKey(EARTH), '%': { ground: 'moss', scenery: 'mossy-rock' } };

function den(name: string, resident: string, emblem?: string): HousePlan {
  const plan = `
    #######
    ##╬#╬##
    #▄-N-⍑#
    #p---X#
    ###D###`;
  return house(name, plan, { ...TOWN_KEY, N: { creature: resident } }, { emblem, style: 'cave', ground: 'sand' });
}

const HALL = house(
  "Chief's cave",
  `
  ###########
  ###########
  #X-¡▬K▬¡-X#
  #⍑--▬▬▬--⍑#
  #p-╤-▬-╤-p#
  #####D#####`,
  TOWN_KEY,
  { style: 'cave', ground: 'sand' },
);

/** The doors of the dens, which change places from seed to seed. */
export const DEN_LOTS = 'abc';

export const UNDERBOUGH: Site = {
  id: 'town',
  name: 'Underbough',
  prepare: (land, centre) => land.clear({ x: centre.x, y: centre.y + 12 }, 9),
  stamp: stamp(
    `
         %%%%%%%%%%%%%%%%%%%%%%%%%
       %%%%%%%%%%%%%%%%%%%%%%%%%%%%%
     %%%%%%%%%%%###########%%%%%%%%%%%
    %%%%#######%###########%#######%%%%
   %%%%%#######%###########%#######%%%%%
   %%%%%#######%###########%#######%%%%%
  %%%%%⍑#######⸪###########⸪#######⍑%%%%%
  %%%%⚚⸪###a###⸪#####1#####⸪###b###⸪⚚%%%%
  %%%⸪ʸ⸪⸪,,p⸪⸪⚚⸪⸪¡,,,:,,,¡⸪⸪⚚⸪⸪,,◘⸪⸪ʸ⸪%%%
  %%%⸪⸪⸪⸪,,,,,⸪⸪,,,,,:,,,,,⸪⸪,,,,⸪⸪⸪⸪⸪%%%
  %%#######⸪,,,,,☼,:::::,☼,,,,,⸪+++++++%%
  %%#######⸪W,,,,,:::::::,,,,‼,⸪±±±±±±+%%
  %%#######⚚⸪⸪⸪,,,:::Ω:::,,,,,,,,,,,F‼+%%
  %%#######⸪ʸ⍑⸪,,,:::::::,,,⸪⸪⸪⸪±±±±±±+%%
  %%###c###⸪⸪⸪,,Y,,:::::,,W⸪⸪⸪⚚⸪+++++++%%
  %%%⍑⸪,,,,,,,,,,,,,,:,,,,,Hʸ⸪⸪⸪⸪⸪⸪⸪‼⸪%%%
  %%%⸪ʸ⸪⸪,,☼,⸪⸪⸪⸪,,,,:,,,,,,,,,,☼,O⸪⸪⍑%%%
  %%%%~~⸪⸪,,⸪⸪⚚⸪⸪⸪W,,:,,W⸪⸪⸪⸪,,,,Q,⸪⚚%%%%
   %%%~❀~~⸪☽⸪⸪ʸ⸪⸪⸪¡,,:,,¡⸪⸪ʸ⸪⸪⸪⸪⸪⸪❦%%%%%%
   %%%%~~~⸪⍑%%%%%%%%⸬⸬⸬%%%%%%%⍑ʸ%%%%%%%
    %%%%%%%%%%%%%%%⍑⸬⸬⸬⍑%%%%%%%%%%%%%%
      %%%%%%%%%%%%%%%G%%%%%%%%%%%%%%
          %%%%%%%%f⸪Z:⸪⸪f%%%%%%%
                    ⸪R⸪`,
    {
      ...TOWN_KEY,
      a: { house: den("Healer's cave", 'earth-healer', 'health-flask') },
      b: { house: den("Carver's cave", 'earth-carver', 'pickaxe') },
      c: { house: den("Warriors' cave", 'earth-warrior') },
      1: { house: HALL },
      G: { ground: 'grotto-floor', prop: { kind: 'earth-gate', holds: 'cave-guard' } },
      Z: { ground: 'moss', creature: 'cave-guard' },
      R: { ground: 'path', landmark: 'gate' },
      f: { ground: 'moss', scenery: 'campfire' },
      F: { creature: 'earth-grower' },
      Ω: { ground: 'path', scenery: 'campfire' },
      H: { ground: 'moss', prop: { kind: 'halo' } },
      Y: { creature: 'earth-child' },
      '⚚': { ground: 'moss', scenery: 'tree-fern' },
      '☽': { ground: 'moss', scenery: 'banana-plant' },
      '❦': { ground: 'moss', scenery: 'mango-tree' },
      '⍑': { ground: 'moss', scenery: 'foxfire' },
      ʸ: { ground: 'moss', scenery: 'fern' },
    },
    'sand',
  ),
};

const CAMP_KEY: Key = { ...JUNGLE_KEY, ...campKey('jungle') };

const TAVERN = house(
  'The Leaky Roof',
  `
  #######
  #╬###╬#
  #◘-B-V#
  #╤-▬-p#
  ###D###`,
  CAMP_KEY,
  { emblem: 'sheet-ballad', style: 'bamboo', ground: 'moss' },
);

export const CAMP = glade(
  'camp',
  'Last Dry Place',
  `
   ⦀⦀⦀⸪#######⸪⦀⦀⦀⦀⦀⦀
  ⦀⦀⸪⸪⸪#######⸪⸪⍍⸪⸪⍍⸪⦀⦀
  ⦀⍍⸪◘⸪#######☽⸪⸪⸪⸪⸪⸪⸪⦀
  ⸪⸪⸪⸪⸪#######⸪⸪╨S⸪⸪A⸪⸪
  ⸪◘T⸪¡###1###¡⸪⸪:⸪⸪⸪ʬʬ
  :::::::::::::::::::::
  ⸪⸪⸪⸪⸪⸪::::::⸪⸪⸪⸪⸪⸪⸪⸪⸪
  ⸪≡≡÷÷±±:::☼::⸪H⸪⸪⸪⸪p⸪
  ⸪≡≡÷÷±±⸪::::⸪⸪⸪⸪⸪ʸ⸪⸪⸪
  ⦀⸪⸪N⸪*⸪⸪⸪:⸪⸪❦⸪⸪¡⸪⸪⸪⸪⦀`,
  {
    spot: 'camp',
    isHaven: true,
    key: { ...CAMP_KEY, 1: { house: TAVERN }, A: { creature: 'tracker' }, N: { creature: 'botanist' } },
  },
);

export const GATEWAY = glade(
  'gateway',
  'Green Gate',
  `
   ⚚⊠⊠⚚⸪⚚⊠⊠⚚
  ♧⊠⍑⊞¡P¡⊞⍑⊠♧
  ⚚ʸ⊞⊞⊞⊞⊞⊞⊞ʸ⚚
  ʬʬ⸪⊞⊞@⊞⊞⸪ʬʬ
  ʬʬʬ⸪⊞⊞⊞?⸪ʬʬ
   ʬʬ⸪⸪R⸪⸪ʬʬ`,
  {
    spot: 'arrival',
    hasRoad: true,
    isHaven: true,
    key: {
      P: { ground: 'temple-floor', prop: { kind: 'portal', holds: 'hills' } },
      '@': { ground: 'temple-floor', prop: { kind: 'halo' }, landmark: ARRIVAL },
      '?': signpost('grass-sign'),
    },
  },
);

export const LANDING = glade(
  'landing',
  "Rafter's Landing",
  `
   ⋔⸪⍍⸪◘⋔
  ⸪⸪⸪N⸪⸪⸪⸪
  ~❀~=⸪☼⸪H
  ~~~=~⸪⸪:
   ~❀~~⸪⸪R`,
  {
    region: 'rivers',
    hasRoad: true,
    isHaven: true,
    seeks: ({ y }) => -Math.abs(y - 130),
    key: { N: { creature: 'rafter' } },
  },
);

export const CAVE_DOOR = glade(
  'cave-door',
  'The Throat',
  `
    ⍓⍓⍓⍓⍓⍓⍓
  ⍓⍓⍓⍓⍓⍓⍓⍓⍓⍓⍓
  ⍓⍓⍓⍑¡P¡⍑⍓⍓⍓
  ⍓⍓⸪⊞⊞Q⊞⊞⸪⍓⍓
   ⊠⸪⸪⊞⊞⊞⸪H⊠
    ʸ?⸪R⸪⸪ʸ`,
  {
    region: 'wilds',
    hasRoad: true,
    isHaven: true,
    seeks: 'heights',
    key: {
      P: { ground: 'temple-floor', prop: { kind: 'portal', holds: EARTH.dungeon } },
      Q: { ground: 'temple-floor', landmark: 'from-cave' },
      '?': signpost('cave-sign'),
    },
  },
);

export const SHRINE = glade(
  'shrine',
  'Moss Shrine',
  `
  ⊠⍑⊞⍑⊠
  ¡⊞H⊞¡
  ʸ⊞⊞⊞ʸ`,
  { isHaven: true, seeks: 'solitude' },
);
