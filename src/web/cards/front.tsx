import { cards } from '../../cards/game.ts';
import { BARDS } from '../../scenes/cards/bard.ts';
import type { Front } from '../shell/front.ts';
import { Icon } from '../ui/picture.tsx';
import { Play } from './play.tsx';
import { Setup } from './setup.tsx';
import './card.css';
import './menus.css';
import './table.css';
import './apron.css';
import './staff.css';
import './narrow.css';

export const front: Front = {
  game: cards,
  Setup,
  Play,
  Portrait: ({ summary }) => <Icon sprite={BARDS[summary.portrait ?? ''] ?? BARDS.lute!} />,
};
