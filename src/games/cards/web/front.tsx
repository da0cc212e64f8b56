import type { Front } from '../../../kit/web/shell/front.ts';
import { recordWhole } from '../../../kit/web/shell/keep-replay.tsx';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { cards } from '../rules/game.ts';
import { BARDS } from '../scene/bard.ts';
import { Play } from './play.tsx';
import { Setup } from './setup.tsx';
import './card.css';
import './menus.css';
import './fight-screen.css';
import './apron.css';
import './staff.css';
import './narrow.css';
import './road.css';

export const front: Front = {
  game: cards,
  record: recordWhole,
  Setup,
  Play,
  Portrait: ({ summary }) => <Icon sprite={BARDS[summary.portrait ?? ''] ?? BARDS.lute!} />,
};
