import { CONTENT } from '../../../adventure/content/content.ts';
import type { AdventureView } from '../../../adventure/view/view.ts';
import { foesOf } from '../fighting.ts';

/** Whether nothing presses: it is under the open sky, nothing is after it, and it has no tombstone to visit. */
export function isAtLeisure(view: AdventureView): boolean {
  return (
    CONTENT.places.get(view.zone.id).sky === 'turning' &&
    view.goal.quest !== 'tomb' &&
    !foesOf(view).some(({ mood }) => mood === 'angry')
  );
}
