// The props that work otherwise for a party.
import type { Content } from '../../engine/content/content.ts';
import { REWARD, WARE } from '../../engine/dungeon/rooms.ts';
import { present } from '../../engine/items/gear.ts';
import { claim, hasClaimed } from '../../engine/modes/co-op/claims.ts';
import { rejoin, whyNotRejoin } from '../../engine/modes/co-op/rejoin.ts';
import type { PartyState } from '../../engine/modes/co-op/state.ts';
import { matchOf } from '../../engine/modes/match-of.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { openChest } from '../../engine/props/uses.ts';

/** Each hero may use it once. It never changes for the others. */
function personal(kind: PropKind, spent: string, use = kind.use): PropKind {
  return {
    ...kind,
    isPersonal: true,
    objection: (stage, hero, prop) => (hasClaimed(stage, hero, prop) ? spent : kind.objection?.(stage, hero, prop)),
    use(stage, hero, prop) {
      use?.(stage, hero, prop);
      prop.open = undefined;
      claim(stage, hero, prop);
    },
  };
}

export function coOpProps({ props }: Content): PropKind[] {
  const chests = props.all.filter(({ use }) => use === openChest).map((kind) => personal(kind, 'It is empty.'));

  const reward = personal(props.get(REWARD), 'You have had your pick.', (stage, hero, prop) => {
    stage.cue('quest', prop);
    present(stage, hero, { item: prop.holds!, count: prop.count ?? 1 }, 'room:reward');
  });

  const ware = personal(props.get(WARE), 'You have bought it.', (stage, hero, prop) => {
    // The shop's own sale takes the ware away, so it is put back for the others.
    props.get(WARE).use?.(stage, hero, prop);
    stage.addProp(prop);
  });

  const halo: PropKind = {
    ...props.get('halo'),
    isDeliberate: true,
    nameOf: () => 'the party',
    verb: () => 'Go to',
    objection: (stage, hero) => whyNotRejoin(matchOf<PartyState>(stage)!, hero),
    use: (stage, hero) => void rejoin(matchOf<PartyState>(stage)!, hero),
  };

  return [...chests, reward, ware, personal(props.get('heartwood'), 'It lives again.'), halo];
}
