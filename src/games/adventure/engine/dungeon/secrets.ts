import { distance } from '../../../../core/grid.ts';
import { alter } from '../terrain/change.ts';
import type { Stage } from '../world/stage.ts';
import { CRACK } from './rooms.ts';

/** A bomb that goes off beside a cracked wall brings it down. */
export function blastCracks(stage: Stage): void {
  for (const blast of stage.zone.effects) {
    if (blast.kind !== 'blast') continue;
    for (const prop of stage.props.within(blast, blast.range)) {
      if (prop.kind !== CRACK || Math.round(distance(prop, blast)) > blast.range) continue;
      stage.removeProp(prop);
      alter(stage, prop, 'scenery', 'none');
      stage.cue('unlock', prop);
    }
  }
}
