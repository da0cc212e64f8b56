import type { VNode } from 'preact';
import { CITY } from '../../games/adventure/chapters/city/rules/layout.ts';
import { counted, nameOf, tierOf } from '../../games/adventure/engine/items/item.ts';
import { ItemIcon } from '../../games/adventure/web/item-icon.tsx';
import { useGallery } from '../../games/adventure/web/use-gallery.ts';
import { Choice } from '../../kit/web/ui/choice.tsx';
import { Panel } from '../../kit/web/ui/panel.tsx';
import { Screen } from '../../kit/web/ui/screen.tsx';
import { Name } from '../../kit/web/ui/text.tsx';
import { Standings } from './hud.tsx';
import type { FaceProps, ModeFace } from './modes/face.ts';
import type { Visit } from './visit.ts';

/** How a match ended, what it paid, and the ways on. */
export function ResultScreen({
  loop,
  visit,
  face,
}: FaceProps & { readonly visit: Visit; readonly face: ModeFace }): VNode {
  const { content } = useGallery();
  const { mode, hero } = loop.view;
  const { text, winners } = mode.ending!;
  const hasWon = winners.includes(hero.id);
  const verdict = face.verdict?.(loop.view);
  return (
    <Screen
      label="The match is over"
      class="stacks result"
      keys={{ KeyT: () => loop.show('chat') }}
      hints={[
        ['↑↓', 'Choose'],
        ['Enter', 'Select'],
        ['T', 'Chat'],
      ]}
    >
      <Panel title={hasWon ? 'Victory' : 'The match is over'} class={`room-panel ${hasWon ? 'victory' : ''}`}>
        <div class="scrolls">
          <p class="large" role="alert">
            <Name>{text}</Name>
          </p>
          <p class="good result-news" role="status">
            <Name>{loop.news?.text ?? ''}</Name>
          </p>
          <hr class="rule" />
          {verdict && <p class="note">{verdict}</p>}
          <p class="dim">
            {mode.prizes.length > 0
              ? "Your reward. What does not fit your bag waits at the City's post office."
              : 'There is no reward for you this time.'}
          </p>
          {mode.prizes.length > 0 && (
            <ul class="prizes" aria-label="Your reward">
              {mode.prizes.map((stack, at) => (
                <li key={at} class={`name ${tierOf(content, stack)}`}>
                  <ItemIcon item={stack.item} type={stack.gear?.type} />
                  {counted(nameOf(content, stack), stack.count)}
                </li>
              ))}
            </ul>
          )}
        </div>
        <div class="ways-on">
          <Choice autofocus onChoose={() => visit.goOn({ mode: mode.id })}>
            Play again
          </Choice>
          <Choice onChoose={() => visit.goOn({ mode: CITY })}>Go to the City</Choice>
          <Choice onChoose={() => loop.show('party')}>Other modes</Choice>
          <Choice onChoose={() => visit.leave()}>Back to the lobby</Choice>
        </div>
      </Panel>
      {mode.standings && (
        <Panel title="Standings" class="players-panel">
          <div class="scrolls" role="group" aria-label="The table">
            <Standings loop={loop} />
          </div>
        </Panel>
      )}
    </Screen>
  );
}
