import type { VNode } from 'preact';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { keywordsOf } from '../content/keywords.ts';
import { clausesOf } from '../rules/terms.ts';
import { EVENT_PICTURES } from '../scene/road.ts';
import { Commit, Tips } from './frame.tsx';
import { Intermission, optionsOf, type ChoiceScreenProps } from './intermission.tsx';
import { useLayout } from './layout.ts';

export function EventScreen(props: ChoiceScreenProps): VNode {
  const { view, act } = props;
  const { form } = useLayout();
  const { id, story, deals } = ENCOUNTERS.get(view.event!);
  const options = optionsOf(view, 'choose');
  const firstOpen = options.findIndex(({ disabled }) => !disabled);
  const { selected, shown, of } = useSelection(Math.max(0, firstOpen));
  const tips = deals.map((deal) => keywordsOf(clausesOf(deal).flatMap(({ keywords = [] }) => keywords)));
  const choose = (option: number) => (): void => act({ type: 'choose', option });
  const commit = (
    <Commit
      verb="Choose"
      what={`number ${selected + 1}`}
      disabled={options[selected]!.disabled}
      onChoose={choose(selected)}
    />
  );
  return (
    <Intermission {...props} class="broad" forgone="any of these" leave="Walk on" commit={commit}>
      <div class="scrolls" role="group" aria-label="Choices">
        <div class="story">
          <Icon sprite={EVENT_PICTURES[id]!} scale={form === 'wide' ? 5 : 2} />
          <p class="large note">{story}</p>
        </div>
        {deals.map((deal, index) => (
          <Choice
            key={deal.name}
            {...of(index)}
            icon={<span class="dim">{index + 1}</span>}
            detail={clausesOf(deal).map(({ text, tone }) => (
              <span key={text} class={tone}>{`${text}. `}</span>
            ))}
            disabled={options[index]!.disabled}
            onChoose={choose(index)}
          >
            {deal.name}
          </Choice>
        ))}
      </div>
      {tips.flat().length > 0 && <Tips tips={tips[shown]!} />}
    </Intermission>
  );
}

export function TossScreen(props: ChoiceScreenProps): VNode {
  const goOn = (
    <Button class="commit second-step" autofocus onChoose={() => props.act({ type: 'skip' })}>
      Go on
    </Button>
  );
  return (
    <Intermission {...props} commit={goOn}>
      <div class="story scrolls">
        <Icon sprite={EVENT_PICTURES.dice!} scale={3} />
        <p class="large">{props.view.dialog?.lines}</p>
      </div>
    </Intermission>
  );
}
