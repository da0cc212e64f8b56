import { wayTo } from 'glyphbound';

/** @type {import('glyphbound/bots').BotMaker<'adventure'>} */
export default function walker() {
  return {
    act(view) {
      const { hero, goal, dialog, warnings, actors } = view;
      if (hero.fate) return { type: 'respawn' };
      if (dialog) return dialog.options.find(({ disabled }) => !disabled)?.command;

      const isUnderfoot = (/** @type {import('glyphbound').Point} */ at) => at.x === hero.x && at.y === hero.y;
      const blow = warnings.find(({ tiles, ticksLeft }) => ticksLeft < 6 && tiles.some(isUnderfoot));
      if (blow) return { type: 'dodge' };
      if (!hero.isReady) return undefined;
      const index = hero.bag.findIndex(({ gear }) => gear?.slot === 'Weapon');
      if (goal.lesson?.control === 'bag' && index >= 0) return { type: 'use', index };

      // Walking into something hits it, opens it or talks to it.
      const foe = actors.find(({ side, mood }) => side === 'wild' && mood === 'angry');
      const [direction] = (foe && wayTo(view, foe)) ?? (goal.target && wayTo(view, goal.target)) ?? [];
      return direction ? { type: 'move', direction } : { type: 'interact' };
    },
  };
}
