import { house, type HousePlan, type Key } from '../../engine/maps/stamp.ts';

const POT: Key = { p: { prop: { kind: 'pot', holds: 'pot' } } };

const STUDY = `
  #######
  ##╬#╬##
  #▄---╤#
  #-▬N▬-#
  #p----#
  ###D###`;

const SHOP = `
  #######
  #╬╬#╬╬#
  #◘-N-◘#
  #╤-▬-╤#
  #----p#
  ###D###`;

const PARLOUR = `
  #######
  ####╬##
  #▄-N-╤#
  #▄----#
  #--▬-p#
  ###D###`;

function cottage(name: string, plan: string, resident: string, emblem?: string): HousePlan {
  return house(name, plan, { ...POT, N: { ground: 'rug', creature: resident } }, { emblem });
}

const HOME = house(
  'Your cottage',
  `
  #######
  ##╬#╬##
  #B---C#
  #-▬▬▬-#
  #----╤#
  ###D###`,
  { B: { prop: { kind: 'bed', holds: 'bed' } }, C: { prop: { kind: 'home-chest', holds: 'home-chest' } } },
  { lock: 'home-key', emblem: 'home-key' },
);

export const COTTAGES: readonly HousePlan[] = [
  cottage("Elder's house", STUDY, 'elder', 'health-flask'),
  cottage("Scout's house", PARLOUR, 'scout', 'torch'),
  cottage('Smithy', SHOP.replace('◘-N', '╨-N'), 'smith', 'repair-hammer'),
  cottage('Trading post', SHOP, 'trader', 'coin'),
  cottage("Druid's house", STUDY, 'druid', 'flower'),
  cottage("Mage's house", STUDY, 'mage', 'wave'),
  cottage("Hunter's lodge", PARLOUR, 'hunter', 'arrow'),
  cottage("Knight's hall", PARLOUR, 'knight', 'iron-shield'),
  cottage("Weaver's house", PARLOUR, 'weaver'),
  cottage("Captain's house", STUDY, 'captain'),
  cottage('Bakery', SHOP, 'baker', 'berry'),
  HOME,
];

export const NOMADS_HOUSE = house(
  "Nomad's house",
  `
  #######
  #╬###╬#
  #▄-C-◘#
  #-▬▬▬-#
  #p----#
  ###D###`,
  { ...POT, C: { prop: { kind: 'nomads-chest', holds: 'nomads-chest' } } },
);

export const CHIEFS_HOUSE = house(
  "Chief's house",
  `
  #########
  ##╬###╬##
  #¡-▬N▬-¡#
  #C--▬-bB#
  #p--▬--p#
  ####D####`,
  {
    ...POT,
    N: { ground: 'rug', creature: 'chief' },
    C: { prop: { kind: 'chest', holds: 'chief' } },
    B: { prop: { kind: 'stairs', holds: 'barrow' } },
    b: { landmark: 'from-barrow' },
  },
  { lock: 'iron-key' },
);

export const TAVERN = house(
  'The Missing Vowel',
  `
  #########
  #╬╬###╬╬#
  #K--B--R#
  #╤--▬--W#
  #◘--▬--p#
  ####D####`,
  {
    ...POT,
    K: { creature: 'cook' },
    B: { ground: 'rug', creature: 'bard' },
    R: { creature: 'rogue' },
    W: { prop: { kind: 'war-table', holds: 'war-table' } },
  },
  { emblem: 'sheet-ballad' },
);
