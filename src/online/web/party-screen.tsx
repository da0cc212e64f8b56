import type { VNode } from 'preact';
import { Choice } from '../../kit/web/ui/choice.tsx';
import { Panel } from '../../kit/web/ui/panel.tsx';
import { Screen } from '../../kit/web/ui/screen.tsx';
import { Name } from '../../kit/web/ui/text.tsx';
import type { FaceProps } from './modes/face.ts';
import type { Visit } from './visit.ts';

/** The party's other rooms. Whoever chooses the same mode comes to the same one. */
export function PartyScreen({ loop, visit }: FaceProps & { readonly visit: Visit }): VNode {
  const others = visit.lobby!.modes.filter(({ id }) => id !== loop.view.mode.id);
  const whoWent = (mode: string): string => {
    const count = [...loop.moved.values()].filter((each) => each === mode).length;
    return count > 0 ? `${count} of your party went` : 'Nobody has gone yet';
  };
  return (
    <Screen
      label="Other modes"
      onBack={() => loop.show(undefined)}
      hints={[
        ['↑↓', 'Choose'],
        ['Enter', 'Go'],
        ['Esc', 'Back'],
      ]}
    >
      <Panel title="Go on together" class="party-panel">
        <div class="scrolls">
          {others.map(({ id, name }) => (
            <Choice key={id} detail={whoWent(id)} onChoose={() => visit.goOn({ mode: id })}>
              <Name>{name}</Name>
            </Choice>
          ))}
        </div>
      </Panel>
    </Screen>
  );
}
