import type { VNode } from 'preact';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import { FOES } from '../content/foes.ts';
import { describeDoor } from '../rules/dialogs.ts';
import { PORTRAITS } from '../scene/portraits.ts';
import { DOORS } from '../scene/road.ts';
import { Commit } from './frame.tsx';
import { Intermission, type ChoiceScreenProps } from './intermission.tsx';
import { useLayout } from './layout.ts';
import { Poster } from './poster.tsx';

export function RoadScreen(props: ChoiceScreenProps): VNode {
  const { view, act } = props;
  const { form } = useLayout();
  const { selected, of } = useSelection(0);
  const enter = (door: number) => (): void => act({ type: 'enter', door });
  const commit = <Commit verb="Enter" what={describeDoor(view.doors[selected]!).name} onChoose={enter(selected)} />;
  return (
    <Intermission {...props} class="broad" commit={commit}>
      <p class="dim">{view.dialog?.lines}</p>
      <div class="posters scrolls" role="group" aria-label="Doors">
        {view.doors.map((door, index) => {
          const { name, text, foe } = describeDoor(door);
          const { rank, habit } = FOES.get(door.foe);
          const art = (
            <>
              <Icon sprite={DOORS[door.kind]} scale={form === 'wide' ? 4 : 2} />
              {form !== 'upright' && rank !== 'boss' && (
                <Icon sprite={PORTRAITS[door.foe]!} scale={form === 'wide' ? 2 : 1} />
              )}
            </>
          );
          return (
            <Button key={index} class="poster focusable" {...of(index)} onChoose={enter(index)}>
              <Poster art={art} name={name}>
                <span>{text}</span>
                <span class="dim">
                  <span class="bad">{foe}.</span> {rank !== 'boss' && habit}
                </span>
              </Poster>
            </Button>
          );
        })}
      </div>
    </Intermission>
  );
}
