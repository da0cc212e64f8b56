// The smallest whole world, which docs/architecture.md walks through.
import { land, stone } from '../../../src/games/adventure/engine/terrain/kind.ts';

export default {
  id: 'margin',
  outline: { grounds: [land('parchment', 'Parchment', 'ヰ')], scenery: [stone('inkwell', 'Inkwell', 'ヱ')] },
  rules: () => import('./chapter.ts'),
  looks: () => import('./looks.ts'),
};
