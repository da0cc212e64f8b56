import { createBot } from 'glyphbound/bots';

/** These spend no turn, so a search that tried them would go in circles. */
const FREE = ['undo', 'select', 'shop', 'equip'];

/** @param {import('glyphbound').View<'valor'>} view */
function worthOf({ outcome, isResting, heroes, monsters }) {
  if (outcome !== 'playing' || isResting) return outcome === 'lost' ? -1e9 : 1e9;
  // Heroes march north, to row 0, and monsters south.
  const ours = heroes.reduce((sum, hero) => sum + hero.hp - 30 * hero.at.y, 0);
  return monsters.reduce((sum, monster) => sum - monster.hp - 40 * monster.at.y, ours);
}

/** @type {import('glyphbound/bots').BotMaker<'valor'>} */
export default function searcher({ seed }) {
  const helper = createBot('valor', 'casual', seed);
  return {
    act(view, legal, imagine) {
      const plain = helper.act(view, legal);
      if (view.dialog || !plain || FREE.includes(plain.type)) return plain;

      const tried = legal().flatMap((command) => {
        if (FREE.includes(command.type)) return [];
        // Every move meets the same imagined dice, so that luck does not choose among them.
        const future = imagine(view.tick);
        future.send(command);
        for (let moves = 0; moves < 20 && !future.glance().dialog && future.glance().round < view.round + 2; moves++) {
          const reply = helper.act(future.glance(), () => future.legal());
          if (reply) future.send(reply);
        }
        return { command, worth: worthOf(future.glance()) };
      });
      return tried.sort((a, b) => b.worth - a.worth)[0]?.command ?? plain;
    },
  };
}
