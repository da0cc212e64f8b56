import { adventure } from '../../adventure/adventure.ts';
import { CONTENT } from '../../adventure/content/content.ts';
import { heroSprite } from '../../scenes/adventure/sprites/heroes.ts';
import type { Front } from '../shell/front.ts';
import { Icon } from '../ui/picture.tsx';
import { firstGear } from './class-picker.tsx';
import { Play } from './play.tsx';
import { Setup } from './setup.tsx';

export const front: Front = {
  game: adventure,
  Setup,
  Play,
  practises: true,
  Portrait: ({ summary: { portrait = '' } }) =>
    CONTENT.classes.has(portrait) ? <Icon sprite={heroSprite(portrait, firstGear(portrait))} /> : null,
};
