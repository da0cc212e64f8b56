import { ARRIVAL } from '../../engine/maps/place.ts';
import { house, stamp, type Key, type Mark } from '../../engine/maps/stamp.ts';

const paved = (mark: Mark): Mark => ({ ground: 'paving', ...mark });
const portal = (mode: string): Mark => ({
  ground: 'mosaic',
  prop: { kind: `${mode}-portal`, holds: `${mode}-portal` },
});

export const STREET_KEY: Key = {
  ':': paved({}),
  m: { ground: 'mosaic' },
  L: paved({ scenery: 'lamp' }),
  U: paved({ scenery: 'statue' }),
  t: { scenery: 'topiary' },
  f: { scenery: 'flower-bed' },
};

const ROOM = `
  #######
  #╬╬#╬╬#
  #◘-N-◘#
  #╤-▬-╤#
  #--▬--#
  ###D###`;

const HALL = `
  #########
  #╬╬###╬╬#
  #¡-▬N▬-¡#
  #╤--▬--╤#
  #║--▬--║#
  ####D####`;

const keeper = (creature: string): Key => ({ N: { ground: 'rug', creature } });

export const SQUARE = stamp(
  `
  ♣.▲..♣...♣.::▲.♣.▲.▲.♣.▲::.♣...♣..▲.♣
  .♣..#######::.#########.::#######..♣.
  ...f#######::t#########t::#######f...
  .♥..#######::.#########.::#######..♥.
  ....#######::t#########t::#######....
  .f♠.#######::.#########.::#######.♠f.
  ...t###1###::f####2####f::###3###t...
  ▒▒▒L:::::::::L:::::::::L:::B:::::L▒▒▒
  :::::::::::::::::::::::::::::::::::::
  :::::::::::::::mmmmmmm:::::::::::::::
  :::::::::::::::m~~~~~m:::::::::::::::
  fffL:◘:::::::L:m~~F~~m:L:::::::◘:Lfff
  .♣.::SSS:::::::m~~~~~m:::::::SSS::.♣.
  ...:::N::::::::mmmmmmm::::::::O:::...
  .♥.:::::::::::::::::M:::::::::::::.♥.
  ...:::::::::::::::::::::::::::::::...
  .♣.t:::::::::L::::@::::L:::::::::t.♣.
  fffL::ff:::::::::::::::::::::ff::Lfff
  ::::::tU:::::║mmmmmmmmm║:::::Ut::::::
  :::::::::::::mammbmcmmdm:::::::::::::
  :::::::::::::mmmmmmmmmmm:::::::::::::
  :::::::::::::║mmmmPmmmm║:::::::::::::
  ▒▒▒▒▒▒▒▒▒L:::::::::::::::::L▒▒▒▒▒▒▒▒▒
  .♣..".....t::ffffL:Lffff::t....."..♣.
  ..~~~~~"...::.....:.....::..."~~~~~..
  "~~~~~~~~~~==~~~~~=~~~~~==~~~~~~~~~~"
  ~~~≈≈~~~~~~==~~~~~=~~~~~==~~~~~~≈≈~~~
  .~~~~~~".."::.."..:.."..::".."~~~~~~.
  ..".~~..♠..::.♣.f.:.f.♣.::..♠..~~."..
  .♣.....♣..L::.....:.....::L..♣.....♣.
  ▲..♥.♣...▲.::▲.♀.L:L.♀.▲::.▲...♣.♥..▲
  `,
  {
    ...STREET_KEY,
    1: { house: house('Outfitter', ROOM, keeper('outfitter'), { emblem: 'iron-shield' }) },
    2: { house: house('City hall', HALL, keeper('registrar'), { emblem: 'home-key' }) },
    3: { house: house('Post office', ROOM, keeper('postmaster'), { emblem: 'compass' }) },
    B: paved({ prop: { kind: 'postbox', holds: 'postbox' }, landmark: 'post-office' }),
    S: paved({ scenery: 'stall' }),
    N: paved({ creature: 'grocer' }),
    O: paved({ creature: 'angler' }),
    M: paved({ creature: 'mayor' }),
    F: { ground: 'water', scenery: 'fountain' },
    '◘': paved({ scenery: 'crate' }),
    '║': { ground: 'mosaic', scenery: 'column' },
    '@': paved({ landmark: ARRIVAL }),
    P: { ground: 'mosaic', landmark: 'portals' },
    a: portal('casual'),
    b: portal('groups'),
    c: portal('tribes'),
    d: portal('free-for-all'),
  },
);
