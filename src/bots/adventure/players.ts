import { CONTENT } from '../../adventure/content/content.ts';
import { placeIds } from '../../adventure/worlds/place.ts';
import { seconds } from '../../core/time.ts';
import type { Players } from '../bot.ts';
import { Adventurer } from './adventurer.ts';
import { Acquaintances } from './habits/acquaintances.ts';
import { Errands } from './habits/errands.ts';
import { Prospecting } from './habits/prospecting.ts';
import { Shopping } from './habits/shopping.ts';

/** A bot that lives in the world as a player does: it mines, shops, crafts and helps the villagers on its way. */
export function wayfarer(): Adventurer {
  const folk = new Acquaintances();
  return new Adventurer(new Prospecting(), folk, new Shopping(folk), new Errands(folk));
}

export const ADVENTURERS: Players = {
  best: wayfarer,
  tickLimit: seconds(6 * 60 * 60),
  places: placeIds(CONTENT),
};
