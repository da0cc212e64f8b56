import { Catalog } from '../../../core/catalog.ts';
import { BASE_PERKS, type Modifier, type Perks } from '../rules/perks.ts';

function augment(id: string, name: string, text: string, adds: Partial<Perks>, ...keywords: string[]): Modifier {
  return { id, name, text, adds, keywords };
}

export const AUGMENTS = new Catalog<Modifier>('augment', [
  augment('big-lungs', 'Big Lungs', '+10 maximum health', { maxHealth: 10 }),
  augment('steel-strings', 'Steel Strings', 'Attacks +2', { attackBonus: 2 }),
  augment('quick-fingers', 'Quick Fingers', 'Play a shape to draw 6 next turn', { shapeDraw: 1 }),
  augment('tapping-foot', 'Tapping Foot', 'Groove counts +1, even at zero', { grooveBonus: 1 }, 'groove'),
  augment('cave-singer', 'Cave Singer', 'Echo gives +7', { echoBonus: 4 }, 'echo'),
  augment('grand-entrance', 'Grand Entrance', 'Start fights with 6 block', { startBlock: 6 }, 'block'),
  augment('thick-cloak', 'Thick Cloak', 'Defense cards +2', { defenseBonus: 2 }),
  augment('high-flyer', 'High Flyer', 'A Climb also gives 6 block', { climbBlock: 6 }, 'climb', 'block'),
  augment('landslide', 'Landslide', 'A Fall also deals 12 damage', { fallDamage: 12 }, 'fall'),
  augment(
    'metronome',
    'Metronome',
    'A wrong opening costs no Groove',
    { grooveLoss: -BASE_PERKS.grooveLoss },
    'groove',
  ),
  augment(
    'deep-pocket',
    'Deep Pocket',
    'Groove goes to 5, and drops by 1',
    {
      grooveLimit: 2,
      grooveLoss: 1 - BASE_PERKS.grooveLoss,
    },
    'groove',
  ),
  augment('one-hit-wonder', 'One-Hit Wonder', 'Foes start with 3 Earworm', { startEarworm: 3 }, 'earworm'),
  augment('free-jazz', 'Free Jazz', 'No shape? All three cards +2', { shapelessBonus: 2 }),
  augment('honey-tea', 'Honey Tea', 'Heal 12 after an enemy, not 5', { restHeal: 7 }),
  augment('studded-jacket', 'Studded Jacket', 'Always have 2 Thorns', { thorns: 2 }, 'thorns'),
  augment('music-lessons', 'Music Lessons', 'Start with 4 upgrades', { startUpgrades: 4 }),
  augment('heirloom', 'Heirloom', 'Start with 2 rare cards', { startRares: 2 }),
  augment('stage-diver', 'Stage Diver', 'Attacks +4, maximum health -6', { attackBonus: 4, maxHealth: -6 }),
]);
