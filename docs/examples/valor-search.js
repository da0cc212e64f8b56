import { createBot } from 'glyphbound/bots';

/** These spend no turn, so a search that tried them would go in circles. */
const FREE = ['undo', 'select', 'shop', 'equip'];

/** @type {import('glyphbound/bots').BotMaker<'valor'>} */
export default function searcher({ seed }) {
  const helper = createBot('valor', 'mindless', seed);

  /**
   * Lets the helper finish the match. A quick win with few deaths is worth most.
   * @param {import('glyphbound').Run<'valor'>} future
   */
  function worthOf(future) {
    for (let moves = 0; moves < 300; moves++) {
      const view = future.glance();
      if (view.outcome === 'lost') break;
      if (view.outcome === 'won' || view.isResting) return -view.round - 3 * view.deaths;
      const reply = helper.act(view, () => future.legal());
      if (reply) future.send(reply);
    }
    return -1000;
  }

  return {
    act(view, legal, imagine) {
      const plain = helper.act(view, legal);
      if (view.dialog || !plain || FREE.includes(plain.type)) return plain;
      const tried = [plain, ...legal()]
        .filter(({ type }) => !FREE.includes(type))
        .map((command) => {
          // Every move meets the same imagined dice, so that luck does not choose among them.
          const future = imagine(view.tick);
          future.send(command);
          return { command, worth: worthOf(future) };
        });
      return tried.sort((a, b) => b.worth - a.worth)[0].command;
    },
  };
}
