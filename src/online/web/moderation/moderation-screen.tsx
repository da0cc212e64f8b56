import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Question } from '../../../kit/web/shell/message.tsx';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { Name } from '../../../kit/web/ui/text.tsx';
import { ONLINE_LIMITS } from '../../net/messages.ts';
import type { Measure, Moderation, Overview } from '../../net/moderation.ts';
import { Form } from '../lobby/form.tsx';
import type { Visit } from '../visit.ts';
import { People, Reports } from './lists.tsx';
import './moderation.css';

const POLL_MS = 4000;

const DONE: Readonly<Record<Measure, string>> = {
  kick: 'is put out for two minutes.',
  mute: 'is muted for everyone.',
  unmute: 'may speak again.',
  ban: 'is banned.',
  unban: 'may come back.',
};

/** For a moderator, in the lobby or in a room. The server decides who is one. */
export function ModerationScreen({ visit, onBack }: { readonly visit: Visit; readonly onBack: () => void }): VNode {
  const [overview, setOverview] = useState<Overview>();
  const [tab, setTab] = useState<'people' | 'reports'>('people');
  const [isAnnouncing, setAnnouncing] = useState(false);
  const [banning, setBanning] = useState<string>();
  const [note, setNote] = useState<{ readonly text: string; readonly mood: string }>();
  const asked = useRef(0);
  /** Resolves with what went wrong. An answer that a later one has overtaken is not shown. */
  const ask = async (action?: Moderation, done?: string): Promise<Error | undefined> => {
    const turn = ++asked.current;
    try {
      const answer = await (action ? visit.connection.moderate(action) : visit.connection.overview());
      if (turn === asked.current) setOverview(answer);
      if (done) setNote({ text: done, mood: 'good' });
      return undefined;
    } catch (error) {
      setNote({ text: (error as Error).message, mood: 'bad' });
      return error as Error;
    }
  };
  useEffect(() => {
    void ask();
    const timer = setInterval(() => document.hidden || void ask(), POLL_MS);
    return () => clearInterval(timer);
  }, []);

  const take = (type: Measure, name: string): void => void ask({ type, name }, `${name} ${DONE[type]}`);
  const lists = {
    visit,
    onMeasure: (measure: Measure, name: string) => (measure === 'ban' ? setBanning(name) : take(measure, name)),
    onDismiss: (report: string) => void ask({ type: 'dismiss', report }, 'The report is deleted.'),
  };
  const tabTo = (id: typeof tab, label: string, count = 0): VNode => (
    <Button class="focusable chip" isSelected={tab === id} label={label} onChoose={() => setTab(id)}>
      {label} {count}
    </Button>
  );
  if (isAnnouncing) {
    const back = (): void => setAnnouncing(false);
    return (
      <Form
        title="Announce"
        fields={[{ label: 'Your words', autocomplete: 'off', maxLength: ONLINE_LIMITS.chatLength }]}
        advice="Everyone in every room will be shown them."
        onSubmit={(text) => ask({ type: 'announce', text }, 'It is announced.')}
        onDone={back}
        onBack={back}
      />
    );
  }
  if (banning !== undefined) {
    const back = (): void => setBanning(undefined);
    const ban = (): void => {
      take('ban', banning);
      back();
    };
    const cost = `${banning} is out until you lift the ban, and no new player can come from their address.`;
    return <Question deed="Ban" cost={cost} instead="Do not ban" onDo={ban} onBack={back} />;
  }
  return (
    <Screen
      label="Moderate"
      class="moderation"
      onBack={onBack}
      hints={[
        ['Arrows', 'Choose'],
        ['Enter', 'Select'],
        ['Esc', 'Close'],
      ]}
    >
      <Panel title="Moderate">
        <div class="row wraps">
          {tabTo('people', 'People', overview?.people.filter(({ mode }) => mode !== undefined).length)}
          {tabTo('reports', 'Reports', overview?.reports.length)}
          <Button class="focusable chip" onChoose={() => setAnnouncing(true)}>
            Announce
          </Button>
        </div>
        {overview && (tab === 'people' ? <People {...lists} {...overview} /> : <Reports {...lists} {...overview} />)}
        <p class={`moderation-note ${note?.mood ?? ''}`} role="status">
          <Name>{note?.text ?? ''}</Name>
        </p>
      </Panel>
    </Screen>
  );
}
