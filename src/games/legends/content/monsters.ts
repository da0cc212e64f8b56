import type { MonsterRow } from '../rules/roster.ts';

const DRAGONS = [
  { name: 'Emberling', level: 1, damage: 280, defense: 160, dodge: 8 },
  { name: 'Sootwing', level: 1, damage: 240, defense: 200, dodge: 14 },
  { name: 'Cinderjaw', level: 2, damage: 430, defense: 220, dodge: 12 },
  { name: 'Marshdrake', level: 3, damage: 610, defense: 290, dodge: 14 },
  { name: 'Brasstail', level: 4, damage: 820, defense: 340, dodge: 16 },
  { name: 'Stormgullet', level: 5, damage: 1070, defense: 370, dodge: 20 },
  { name: 'Old Smoulder', level: 5, damage: 1000, defense: 480, dodge: 10 },
  { name: 'Rimefang', level: 6, damage: 1320, defense: 450, dodge: 22 },
  { name: 'Gloamwyrm', level: 7, damage: 1650, defense: 490, dodge: 24 },
  { name: 'Pyreclaw', level: 8, damage: 1990, defense: 540, dodge: 26 },
  { name: 'Skyrender', level: 9, damage: 2360, defense: 600, dodge: 30 },
  { name: 'Sunswallower', level: 10, damage: 2820, defense: 640, dodge: 30 },
];

const EXOSKELETONS = [
  { name: 'Nipper', level: 1, damage: 180, defense: 440, dodge: 4 },
  { name: 'Gravelshell', level: 2, damage: 300, defense: 520, dodge: 6 },
  { name: 'Burrback', level: 2, damage: 270, defense: 630, dodge: 2 },
  { name: 'Tinmandible', level: 3, damage: 440, defense: 630, dodge: 8 },
  { name: 'Reefcrusher', level: 4, damage: 600, defense: 710, dodge: 8 },
  { name: 'Ironlouse', level: 5, damage: 770, defense: 800, dodge: 10 },
  { name: 'Shearhorn', level: 6, damage: 990, defense: 870, dodge: 12 },
  { name: 'Slatecrawler', level: 7, damage: 1210, defense: 950, dodge: 12 },
  { name: 'Vaultback', level: 7, damage: 1090, defense: 1120, dodge: 6 },
  { name: 'Anvil Mantis', level: 8, damage: 1490, defense: 1020, dodge: 14 },
  { name: 'Bastion Crab', level: 9, damage: 1740, defense: 1100, dodge: 16 },
  { name: 'Worldscarab', level: 10, damage: 2040, defense: 1210, dodge: 16 },
];

const SPIRITS = [
  { name: 'Palewail', level: 1, damage: 210, defense: 100, dodge: 36 },
  { name: 'Bog Lantern', level: 2, damage: 350, defense: 150, dodge: 42 },
  { name: 'Hushling', level: 3, damage: 500, defense: 200, dodge: 48 },
  { name: 'Draughtling', level: 3, damage: 450, defense: 130, dodge: 64 },
  { name: 'Mournveil', level: 4, damage: 680, defense: 250, dodge: 52 },
  { name: 'Candle Thief', level: 5, damage: 890, defense: 290, dodge: 56 },
  { name: 'Hollow Choir', level: 6, damage: 1110, defense: 340, dodge: 60 },
  { name: 'Frost Widow', level: 7, damage: 1360, defense: 380, dodge: 64 },
  { name: 'Nightmurmur', level: 8, damage: 1660, defense: 420, dodge: 68 },
  { name: 'Grey Regret', level: 9, damage: 1980, defense: 470, dodge: 72 },
  { name: 'Starless One', level: 10, damage: 2340, defense: 510, dodge: 76 },
  { name: 'Last Breath', level: 10, damage: 2150, defense: 410, dodge: 92 },
];

export const MONSTERS: MonsterRow[] = [
  ...DRAGONS.map((row) => ({ ...row, family: 'dragon' as const })),
  ...EXOSKELETONS.map((row) => ({ ...row, family: 'exoskeleton' as const })),
  ...SPIRITS.map((row) => ({ ...row, family: 'spirit' as const })),
];
