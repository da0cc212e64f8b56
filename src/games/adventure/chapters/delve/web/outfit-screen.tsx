import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../../../kit/web/ui/screen.tsx';
import { Text } from '../../../../../kit/web/ui/text.tsx';
import { ItemIcon } from '../../../web/item-icon.tsx';
import type { Exploit } from '../feats.ts';
import type { Loadout } from '../loadout.ts';
import { outfitLists, type OutfitRow } from '../text/outfitting.ts';

export interface OutfitScreenProps {
  readonly runs: readonly Exploit[];
  readonly chosen: Loadout;
  readonly onChange: (loadout: Loadout) => void;
  readonly onBack: () => void;
}

function Row({ row, onChange }: { readonly row: OutfitRow } & Pick<OutfitScreenProps, 'onChange'>): VNode {
  const { label, detail, item, isOn, lock, next } = row;
  return (
    <Choice
      icon={item && <ItemIcon item={item} />}
      detail={<Text>{detail}</Text>}
      disabled={lock}
      after={
        <span class={isOn ? 'good' : 'dim'} role="img" aria-label={isOn ? 'yes' : 'no'}>
          {isOn ? '[√]' : '[ ]'}
        </span>
      }
      onChoose={next && (() => onChange(next))}
    >
      {label}
    </Choice>
  );
}

/** The kit, letter and modifiers of the next run, and the feats that unlock them. */
export function OutfitScreen({ runs, chosen, onChange, onBack }: OutfitScreenProps): VNode {
  const [title, setTitle] = useState<string>();
  const [left, setLeft] = useState<string>();
  const lists = outfitLists(runs, chosen);
  const list = lists.find((each) => each.title === title);
  const leaveList = (): void => {
    setLeft(title);
    setTitle(undefined);
  };
  return (
    <Screen
      label="Outfit"
      page={title}
      onBack={list ? leaveList : onBack}
      caption="The daily run takes none of these"
      hints={[
        ['Enter', 'Choose'],
        ['Esc', 'Back'],
      ]}
    >
      <Panel title={title ?? 'Outfit'} aside={list?.state} class="delve-panel">
        <div class="scrolls" key={title}>
          {list?.rows.map((row) => <Row key={row.label} row={row} onChange={onChange} />) ??
            lists.map((each) => (
              <Choice
                key={each.title}
                autofocus={each.title === left}
                after={<span class="strong">{each.state}</span>}
                onChoose={() => setTitle(each.title)}
              >
                {each.title}
              </Choice>
            ))}
        </div>
      </Panel>
    </Screen>
  );
}
