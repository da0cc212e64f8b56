import type { Site } from '../../engine/maps/site.ts';
import { house, type Key, type Mark } from '../../engine/maps/stamp.ts';
import { campKey } from '../tribes/camp.ts';
import { townKey } from '../tribes/town.ts';
import { WATER } from '../tribes/tribes.ts';
import { openSea, raiseIslet } from './country.ts';
import { afloat, islet, speaker } from './sites.ts';

const POT: Mark = { prop: { kind: 'pot', holds: 'pot' } };
const CAMP_KEY = campKey('ocean');

const HUT = `
  #######
  ##╬#╬##
  #◘-N-╤#
  #p---▄#
  ###D###`;

const TAVERN = `
  #######
  #╬╬#╬╬#
  #B---V#
  #-▬▬▬-#
  #╤---╤#
  ###D###`;

const STORE = `
  #######
  #╬╬#╬╬#
  #◘-T-◘#
  #╤-▬-╤#
  #----p#
  ###D###`;

const HALL = `
  #########
  ###╬#╬###
  #X--K--X#
  #--▬▬▬--#
  #▄-----╤#
  ####D####`;

const shed = (name: string, map: string, emblem?: string): Mark => ({
  house: house(name, map, { ...CAMP_KEY, p: POT }, { emblem, ground: 'tundra' }),
});

const stilted = (name: string, resident: string, emblem?: string): Mark => ({
  house: house(name, HUT, { p: POT, N: { creature: resident } }, { emblem, style: 'stilts', ground: 'bridge' }),
});

function igloo(name: string, map: string, key: Key): Mark {
  const door: Mark = { scenery: 'doorway', ground: 'snow', prop: { kind: 'door' } };
  const plan = house(name, map, { p: POT, '-': {}, D: door, ...key }, { style: 'igloo', ground: 'snow' });
  return { house: { ...plan, ground: 'fur-floor' } };
}

export const GULL_CAMP: Site = {
  ...islet(
    'camp',
    'Gull Camp',
    `
         ≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈
       ~~~≈≈≈≈≈≈!==!≈≈≈≈≈≈≈~~~
     ~~~~~~~~~~~~==~~~~~~~~~~~~~
    ~,,,,~~~~~~~~==~~~~~~~~,,,,,~
    ,,s,,,,,,[[,N==,,◘,,,,,,,s,,,
    .,,,,,,,,,,,,::,,,,,,,,,,,,,.
    .............::..............
    .............::..............
    .............::..............
    ...........¡.::.╨S...........
    ......1......::........2.....
    .¡....:......::........:...¡.
    G::::::::::::H::::::::::::::G
    :::::::::::::::::::::::::::::
    .....≡≡.÷÷.±±...☼..b...⌂.....
     .f..≡≡.÷÷.±±.Θ.......*...f.
       .......................`,
    {
      ground: 'tundra',
      key: {
        ...CAMP_KEY,
        ',': { ground: 'shingle' },
        s: { ground: 'shingle', scenery: 'fish-rack' },
        '[': { ground: 'shingle', scenery: 'hull' },
        '◘': { ground: 'shingle', scenery: 'crate' },
        H: { ground: 'path', prop: { kind: 'halo' } },
        G: { ground: 'path', landmark: 'gate' },
        N: { ground: 'shingle', creature: 'boatwright' },
        b: { creature: 'beachcomber' },
        1: shed('Chandlery', STORE, 'health-flask'),
        2: shed('The Salty Vowel', TAVERN, 'sheet-ballad'),
      },
    },
  ),
  // One island holds the camp, the way home and the driftwood, so that a hero with no boat can walk to them all.
  prepare(land, { x, y }) {
    for (const east of [-28, 28, -14, 14, 0]) raiseIslet(land, { x: x + east, y: y + 11 }, 15);
    openSea(land, { x, y: y - 13 }, 9);
  },
};

export const STILTMOUTH = afloat(
  'stiltmouth',
  'Stiltmouth',
  `
     ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~=======~~~=======~~~=======~~
    ~~=======~~~=======~~~=======~~
    ~~=======~~~=======~~~=======~~
    ~~=======~~~=======~~~=======~~
    ~~===1===~~~===2===~~~===3===~~
    ~!=======!~~=======~~!=======!~
    ~=============================~
    ~~~~=~~~~~~~~~===~~~~~~~~~=~~~~
    ~~~~=~~~~~!=========!~~~~~=~~~~
    ~~s===s~~~==◘==H==p==~~~◘===◘~~
    ~~=========================r=~~
    ~~p=e==~~~===N=====S=~~~=====~~
    ~~~~~~~~~~!=========!~~~~~~~~~~
     ~~~~~~~~~~~~~===~~~~~~~~~~~~~
         ~~~~~~~~~!=!~~~~~~~~~`,
  {
    spot: 'stiltmouth',
    ground: 'bridge',
    isHaven: true,
    key: {
      N: { creature: 'pearl-diver' },
      r: { creature: 'commodore' },
      e: { creature: 'fishwife' },
      S: speaker('sign', 'stiltmouth-sign'),
      1: stilted("Lamplighter's hut", 'lamplighter', 'torch'),
      2: stilted('Chart room', 'cartographer', 'map'),
      3: stilted("Jeweller's hut", 'jeweller', 'pearl'),
    },
  },
);

const TRIBE_KEY = townKey(WATER);

/** The one gap in its wall is a channel, and the Ferryman's boat lies across it. */
export const RIMEHAVEN = afloat(
  'rimehaven',
  'Rimehaven',
  `
             #######################
         #####~~~~~~.........~~~~~~#####
       ###~~~~~~~~.............~~~~~~~~###
      ##~~~~~~~~~~.............~~~~~~~~~~##
     ##~~~~~~~~~~.............f.~~~~~~~~~~##
     #~~~~~~~~~~~.f.............~~~~~~~~~~~#
    ##~~.......~~.............f.~~.......~~##
    ##~.........~.......1.......~.........~##
    #~~.........~...............~.........~~#
    #~~.........~~W...¡...¡...W~~.........~~#
    #~~.........~~.........QO..~~.........~~#
    #~~.........~~~~.........~~~~.........~~#
    #~~....2....~~~~~~~~=~~~~~~~~....3....~~#
    #~~.¡.......~~~~~~~~=~~~~~~~~.......¡.~~#
    #~~..X.....W~~~~~~~~=~~~~~~~~W.....X..~~#
    #~~.........====.........====.........~~#
    #~~~.......~~~~...........~~~~.......~~~#
    #~~~~~~~~~~~~~~.......k...~~~~~~~~~~~~~~#
    #~~~~~~~~~~~~~~.....☼.....~~~~~~~~~~~~~~#
    ##~~~~.......~~...H.....W.~~.......~~~~##
    ##~~~..÷÷÷÷.g.==.........==....s.X..~~~##
     #~~~..÷**÷...~~~.......~~~.........~~~#
     ##~~..÷÷÷÷...~~~~~~=~~~~~~..s..f...~~##
      ##~~.......~~~~~~~=~~~~~~~.......~~##
       ###~~~~~~~~~~~~~~=~~~~~~~~~~~~~~###
         #####~~~~~~~~~~~~~~~~~~~~~#####
             ##########!G!##########
                     ~=N~~~~
                     ~==~~~~`,
  {
    spot: 'rimehaven',
    isHaven: true,
    key: {
      ...TRIBE_KEY,
      '#': { scenery: 'ice-cliff' },
      '*': { ground: 'aqua-soil', scenery: 'flower' },
      G: speaker('water-gate', 'ferryman', 'water'),
      N: { ground: 'bridge', creature: 'ferryman' },
      g: { creature: 'frost-gardener' },
      k: { creature: 'snow-child' },
      1: igloo("Chief's igloo", HALL, TRIBE_KEY),
      2: igloo("Ice carver's igloo", HUT, { N: { creature: 'ice-carver' } }),
      3: igloo("Tide reader's igloo", HUT, { N: { creature: 'tide-reader' } }),
    },
  },
);
