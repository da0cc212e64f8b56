import { stepsBetween } from '../../../../../core/grid.ts';
import { foesOf } from '../../../bot/fighting.ts';
import type { Advice, Tactic } from '../../../bot/tactic.ts';
import { against, type Footwork } from '../../letters/bot/footwork.ts';
import { lacquered } from '../arena/crowd.ts';
import { GONG } from '../arena/programme.ts';
import { ENOUGH_WAVES } from '../arena/waves.ts';

/** Hunts what can be hurt. Otherwise it stays by a lacquered foe, since the crowd calls the colour that it stands on. */
function fight(feet: Footwork): Advice {
  const gong = feet.situation.view.props.find(({ kind }) => kind === GONG);
  if (gong) return { goTo: gong };
  const foes = foesOf(feet.situation.view);
  const bare = foes.filter(({ conditions }) => !conditions.includes(lacquered.id));
  if (bare.length > 0) return feet.hunt(bare);
  return foes[0] ? feet.walk((at) => stepsBetween(at, foes[0]!) <= 3) : 'wait';
}

/** Sounds the gong until it has cleared enough waves, and then takes its bow. */
export const gladiator = (): Tactic => ({
  ...against('arena', fight),
  answer: ({ dialog, bout }) =>
    dialog?.speaker === GONG
      ? { type: 'choose', option: (bout?.numbers.cleared ?? 0) < ENOUGH_WAVES ? 'next' : 'bow' }
      : undefined,
});
