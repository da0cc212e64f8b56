import { Catalog } from '../../../../../core/catalog.ts';
import { WORD_SOURCES } from '../sources.ts';
import { ARMS } from './arms.ts';
import { LIVING } from './living.ts';
import { MAGIC } from './magic.ts';
import { WEATHER } from './weather.ts';
import { wordFrom } from './word.ts';

/** The dictionary, shortest first. No word has a letter twice, since none can be bound twice. */
export const WORDS = new Catalog(
  'word',
  [...ARMS, ...WEATHER, ...LIVING, ...MAGIC]
    .sort((a, b) => a.id.length - b.id.length || (a.id < b.id ? -1 : 1))
    .map((plan) => wordFrom(plan, WORD_SOURCES[plan.id]!.name)),
);
