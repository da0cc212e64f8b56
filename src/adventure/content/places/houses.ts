import { house, type HousePlan, type Key } from '../../worlds/stamp.ts';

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

function cottage(name: string, plan: string, resident?: string): HousePlan {
  return house(name, plan, { ...POT, N: { ground: 'rug', creature: resident } });
}

export const COTTAGES: readonly HousePlan[] = [
  cottage("Elder's house", STUDY, 'elder'),
  cottage("Scout's house", PARLOUR),
  cottage('Smithy', SHOP),
  cottage('Trading post', SHOP),
  cottage("Druid's house", STUDY),
  cottage("Mage's house", STUDY),
  cottage("Hunter's lodge", PARLOUR),
  cottage("Knight's hall", PARLOUR),
  cottage("Weaver's house", PARLOUR),
  cottage("Captain's house", STUDY),
  cottage('Bakery', SHOP),
  cottage('Empty cottage', PARLOUR),
];

export const CHIEFS_HOUSE = house(
  "Chief's house",
  `
  #########
  ##╬###╬##
  #¡-▬N▬-¡#
  #C--▬--╤#
  #p--▬--p#
  ####D####`,
  { ...POT, N: { ground: 'rug', creature: 'chief' }, C: { prop: { kind: 'chest', holds: 'hoard' } } },
  'iron-key',
);

export const TAVERN = house(
  'The Missing Vowel',
  `
  #########
  #╬╬###╬╬#
  #◘------#
  #╤--▬--╤#
  #p--▬---#
  ####D####`,
  POT,
);
