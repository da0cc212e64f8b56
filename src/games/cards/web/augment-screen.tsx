import type { VNode } from 'preact';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import { AUGMENTS } from '../content/augments.ts';
import { keywordsOf } from '../content/keywords.ts';
import { AUGMENT_ICONS } from '../scene/marks.ts';
import { Commit, Tips } from './frame.tsx';
import { Intermission, optionsOf, type ChoiceScreenProps } from './intermission.tsx';
import { useLayout } from './layout.ts';

export function AugmentScreen(props: ChoiceScreenProps): VNode {
  const { view, act } = props;
  const { form } = useLayout();
  const offer = optionsOf(view, 'augment').map(({ command }) => AUGMENTS.get(command.augment));
  const { selected, shown, of } = useSelection(offer[0]!);
  const take = (augment: string) => (): void => act({ type: 'augment', augment });
  return (
    <Intermission {...props} commit={<Commit verb="Take" what={selected.name} onChoose={take(selected.id)} />}>
      <p class="dim">
        {view.floor > 0 && <span class="good">Bravo! You know the ropes. </span>}
        {view.dialog?.lines}
      </p>
      <div class="scrolls">
        {offer.map((augment) => (
          <Choice
            key={augment.id}
            {...of(augment)}
            icon={
              <span class="augment-icon">
                <Icon sprite={AUGMENT_ICONS[augment.id]!} scale={form === 'wide' ? 4 : 2} />
              </span>
            }
            detail={augment.text}
            onChoose={take(augment.id)}
          >
            {augment.name}
          </Choice>
        ))}
      </div>
      <Tips tips={keywordsOf(shown.keywords)} />
    </Intermission>
  );
}
