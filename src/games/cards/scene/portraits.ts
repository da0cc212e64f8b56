import type { Sprite } from '../../../glyphs/sprite.ts';
import { BOSS_PORTRAITS } from './bosses.ts';
import { ELITE_PORTRAITS } from './elites.ts';
import { ENEMY_PORTRAITS } from './enemies.ts';

export const PORTRAITS: Readonly<Record<string, Sprite>> = {
  ...ENEMY_PORTRAITS,
  ...ELITE_PORTRAITS,
  ...BOSS_PORTRAITS,
};
