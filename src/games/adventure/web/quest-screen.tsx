import type { VNode } from 'preact';
import { unstarred } from '../../../core/markup.ts';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import { Text } from '../../../kit/web/ui/text.tsx';
import { counted } from '../engine/items/item.ts';
import type { QuestView } from '../engine/view/view.ts';
import { inLogOrder, isDone, nextStep, titleOf } from '../text/quests.ts';
import { ItemIcon } from './item-icon.tsx';
import type { Loop } from './loop.ts';
import { useGallery } from './use-gallery.ts';

function Details({ progress }: { readonly progress: QuestView }): VNode {
  const { content } = useGallery();
  const { name, text, steps, reward } = content.quests.get(progress.id);
  return (
    <Panel title={name} class="quest-details">
      <div class="scrolls" key={progress.id}>
        <p class="large dim">
          <Text>{text}</Text>
        </p>
        <hr class="rule" />
        <ol>
          {steps.slice(0, progress.step + 1).map((step, index) => (
            <li key={index} class={index < progress.step ? 'dim' : 'large strong'}>
              {index < progress.step ? `√ ${unstarred(step.text)}` : `► ${nextStep(content, progress)!}`}
            </li>
          ))}
        </ol>
      </div>
      <p class="rewards">
        <span class="dim">Reward</span>
        {reward.map(({ item, count }) => (
          <span key={item}>
            <ItemIcon item={item} />
            {counted(content.items.get(item).name, count)}
          </span>
        ))}
      </p>
    </Panel>
  );
}

/** How far the story has come: a gap stands for each letter that the Void still has. */
function Alphabet({ lost }: { readonly lost: string }): VNode {
  return (
    <>
      <span aria-hidden="true" class="strong">
        {Array.from('abcdefghijklmnopqrstuvwxyz', (letter) => (
          <span key={letter} class={lost.includes(letter) ? 'lost-letter' : undefined}>
            {letter.toUpperCase()}
          </span>
        ))}
      </span>{' '}
      {lost.length} letters lost
    </>
  );
}

export function QuestScreen({ loop }: { readonly loop: Loop }): VNode {
  const { content } = useGallery();
  const { quests, goal } = loop.view;
  const newestFirst = inLogOrder(content, quests);
  const list = useSelection(newestFirst[0]?.id);
  const close = (): void => loop.open(undefined);
  const follow = (quest: string | undefined): void => {
    if (quest !== undefined) loop.send({ type: 'track', quest });
    close();
  };
  const progress = quests.find(({ id }) => id === list.shown);
  return (
    <Screen
      label="Quests"
      onBack={close}
      caption={<Alphabet lost={loop.view.lostLetters} />}
      keys={{ KeyJ: close }}
      hints={[
        ['↑↓', 'Choose'],
        ['Enter', 'Follow', 'A', () => follow(list.selected)],
        ['Esc', 'Close'],
      ]}
    >
      <Panel
        title="Quests"
        class="quest-list"
        aside={`${quests.filter((each) => isDone(content, each)).length}/${quests.length} done`}
      >
        <div class="scrolls">
          {newestFirst.map((quest) => (
            <Choice
              key={quest.id}
              icon={isDone(content, quest) ? <span class="good">√</span> : quest.id === goal.quest ? '►' : '•'}
              detail={nextStep(content, quest)}
              {...list.of(quest.id)}
              onChoose={() => follow(quest.id)}
            >
              {titleOf(content, quest)}
            </Choice>
          ))}
        </div>
      </Panel>
      {progress && <Details progress={progress} />}
    </Screen>
  );
}
