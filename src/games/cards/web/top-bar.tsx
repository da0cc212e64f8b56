import type { VNode } from 'preact';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { AUGMENTS } from '../content/augments.ts';
import { FOES } from '../content/foes.ts';
import { keywordsOf } from '../content/keywords.ts';
import { isBossFloor } from '../rules/foe.ts';
import type { CardsView } from '../rules/view.ts';
import { AUGMENT_ICONS } from '../scene/marks.ts';
import { BackButton } from './frame.tsx';
import type { Layout } from './layout.ts';
import type { ShowTips } from './tips.ts';

/** The next boss, which is known a few floors ahead so that a deck can be made ready for it. */
export function bossAhead({ foes, floor, fight }: CardsView): { name: string; text: string } | undefined {
  const at = foes.findIndex((_, index) => isBossFloor(index + 1) && index + 1 >= (fight ? floor : floor + 1));
  const id = foes[at];
  if (!id) return undefined;
  const { name, gimmick } = FOES.get(id);
  return { name: `Floor ${at + 1}, ${name}`, text: gimmick?.rule ?? '' };
}

interface Props {
  readonly view: CardsView;
  readonly layout: Layout;
  readonly showTips: ShowTips;
  readonly onMenu: () => void;
}

export function TopBar({ view, layout, showTips, onMenu }: Props): VNode {
  const { floor, foes } = view;
  const augment = view.augment === null ? undefined : AUGMENTS.get(view.augment);
  const boss = bossAhead(view);
  return (
    <header class="top-bar">
      {augment ? (
        <Button class="augment" onPoint={() => showTips([augment, ...keywordsOf(augment.keywords)])}>
          <Icon sprite={AUGMENT_ICONS[augment.id]!} scale={layout.form === 'wide' ? layout.unit : 1} />
          <span>
            <span class="note">{augment.name}</span>
            <span class="dim">{augment.text}</span>
          </span>
        </Button>
      ) : (
        <p class="dim">First lesson</p>
      )}
      <Button class="road" onPoint={() => showTips(boss ? [boss] : [])}>
        <h1 class="large">Floor {floor}</h1>
        <span class="road-stops" aria-hidden="true">
          {foes.map((_, index) => {
            const look =
              index + 1 < floor ? 'good' : index + 1 === floor ? 'here' : isBossFloor(index + 1) ? 'bad' : 'dim';
            return (
              <span key={index} class={look}>
                {isBossFloor(index + 1) ? <span class="large">☻</span> : <span>♦</span>}
              </span>
            );
          })}
        </span>
      </Button>
      <p class="purse large strong">${view.coins}</p>
      <BackButton onBack={onMenu}>Menu</BackButton>
    </header>
  );
}
