import { delve } from '../game.ts';
import '../art/art.ts';
import { front as adventure } from '../../../web/front.tsx';
import type { Front } from '../../../../../kit/web/shell/front.ts';
import { Play } from './play.tsx';
import { Setup } from './setup.tsx';
import './delve.css';

export const front: Front = { game: delve, Setup, Play, Portrait: adventure.Portrait };
