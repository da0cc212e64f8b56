import { delve } from '../../adventure/delve/game.ts';
import '../../scenes/delve/art.ts';
import { front as adventure } from '../adventure/front.tsx';
import type { Front } from '../shell/front.ts';
import { Play } from './play.tsx';
import { Setup } from './setup.tsx';
import './delve.css';

export const front: Front = { game: delve, Setup, Play, Portrait: adventure.Portrait };
