import { adventure } from '../adventure.ts';
import { CONTENT } from '../chapters/index.ts';
import { heroSprite } from '../scene/sprites/heroes.ts';
import type { Front } from '../../../kit/web/shell/front.ts';
import { Icon } from '../../../kit/web/ui/picture.tsx';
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
