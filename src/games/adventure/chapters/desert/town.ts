import type { Site } from '../../engine/maps/site.ts';
import { house, stamp, type HousePlan, type Key } from '../../engine/maps/stamp.ts';
import { townKey } from '../tribes/town.ts';
import { FIRE } from '../tribes/tribes.ts';
import { DESERT_KEY, ROAD, prop } from './sites.ts';

const KEY: Key = { ...DESERT_KEY, ...townKey(FIRE) };
const INDOORS: Key = { K: { ...KEY.K, ground: 'rug' }, X: KEY.X!, p: KEY.p!, '¡': KEY['¡']! };

const HUT = `
  #######
  #╬###╬#
  #▄-N-X#
  #-▬▬▬p#
  ###D###`;

function hut(name: string, resident: string, emblem: string): HousePlan {
  return house(name, HUT, { ...INDOORS, N: { creature: resident } }, { emblem, style: 'adobe', ground: 'hardpan' });
}

const LONGHOUSE = house(
  "Fire Chief's hall",
  `
  ###########
  ##╬#####╬##
  #X¡-▬K▬-¡X#
  #---▬▬▬---#
  #p---▬---p#
  #####D#####`,
  INDOORS,
  { emblem: 'fire-key', style: 'adobe', ground: 'hardpan' },
);

/** The doors of the huts, which change places from seed to seed. */
export const HUT_LOTS = 'abde';

const GATE = prop('fire-gate', 'fire-guard', ROAD);

export const EMBERWELL: Site = {
  id: 'emberwell',
  name: 'Emberwell',
  stamp: stamp(
    `
  +++++++++++++++++++++++++++++++++++++++++++++
  +‼."........;¥;~;...........".......;*;~;¥;;+
  +..#######..;;;~;###########.#######.;;~;;;¥+
  +..#######.‼.;~~;###########.#######.;;~~;*;+
  +..#######...;~;;###########.#######..¥;~;;;+
  +‼.#######...;~;.###########.#######...;~;.‼+
  +..###a###.p.;~;.###########.###b###.‼.;~;..+
  +.."..:...W..;~;.#####1#####..p.:......;~;..+
  ╥.U...:...¡..;~;..¡.W:::.O¡.....:...¡..;~;U.╥
  G::::::::::::===::::::::::Q::::::::::::===::G
  g::::::::::::===:::::::::::::::::::::::===::g
  ╥.....¡......;~;..:::::F:::::...W..¡...;~;..╥
  +.‼.........¥;~;;.::H::::::::.........;;~;.‼+
  +..#######...;~~;;..:::::::...#######.;~~;..+
  +..#######..*;;~~;;¥;;:;;¥;;;.#######.;~;¥..+
  +..#######...;;;~~~;;;:;;;*;;.#######.;~;...+
  +..#######.‼..¥;;~~~~~=~~~;;;.#######.;~;.‼.+
  +..###d###......;~~~~~=~~~~;¥.###e###.;~;...+
  +.....:..W.¡...*;~~~~;¥;~~~;;....:...;;~;.".+
  +.....:::::::::.;;~~~~~~~~~~;;;;;n;;;;~~;...+
  +.≡≡≡≡≡.≡≡≡≡≡.:.¥;;~~~~~~~~~~~~~~n~~~~~;;.‼.+
  +.≡≡≡≡≡.≡≡≡≡≡.Y..;;;;~~~~~;;;;¥;;:;;;;;¥;...+
  +‼.♠.♠...♠.♠....‼..¥;;;*;;;¥;..X.W.X...‼.."‼+
  +++++++++++++++++++++++++++++++++++++++++++++`,
    {
      ...KEY,
      '+': { scenery: 'palisade' },
      '=': { ground: 'bridge' },
      n: { ground: 'bridge' },
      1: { house: LONGHOUSE },
      a: { house: hut("Potter's hut", 'fire-potter', 'water-jar') },
      b: { house: hut("Stoker's hut", 'fire-stoker', 'fire-essence') },
      d: { house: hut("Wormcaller's hut", 'fire-wormcaller', 'spike') },
      e: { house: hut("Date cook's hut", 'fire-cook', 'date') },
      G: { ...GATE, landmark: 'gate' },
      g: GATE,
      U: { creature: 'fire-guard' },
      Y: { creature: 'fire-child' },
      Q: { ...KEY.Q, ground: ROAD },
      F: prop('hearth', undefined, ROAD),
    },
    'hardpan',
  ),
  prepare(land, { x, y }) {
    for (const east of [-22, -11, 0, 11, 22]) land.clear({ x: x + east, y }, Math.abs(east) > 20 ? 9 : 14);
  },
};
