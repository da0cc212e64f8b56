import type { Content } from '../../engine/content/content.ts';
import type { AdventureView } from '../../engine/view/view.ts';
import { foesOf } from '../fighting.ts';

/** Whether nothing presses: it is under the open sky, nothing is after it, and it has neither a tombstone nor air to fetch. */
export function isAtLeisure(content: Content, view: AdventureView): boolean {
  return (
    content.places.get(view.zone.id).sky !== 'none' &&
    !['tomb', 'air'].includes(view.goal.quest) &&
    view.bout?.state !== 'fighting' &&
    !foesOf(view).some(({ mood }) => mood === 'angry')
  );
}
