import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ONLINE_LIMITS } from '../../net/messages.ts';
import { deviceInUse } from '../input/device.ts';
import { Button } from '../ui/choice.tsx';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';
import { Name } from './name.tsx';
import type { OnlineLoop } from './online-loop.ts';
import type { Said } from './talk.ts';

/** For those who have no keyboard at hand. */
const PHRASES = ['Hello!', 'Follow me.', 'Help!', 'Thanks!'];

export function Lines({ loop, lines }: { readonly loop: OnlineLoop; readonly lines: readonly Said[] }): VNode {
  const heard = lines.filter(({ name }) => !loop.link.frame.muted.includes(name));
  return (
    <>
      {heard.map(({ id, hero, name, text }) => (
        <p key={id} class="chat-line">
          <span class="strong">
            <Name name={name} team={loop.seatOf(hero)?.team} />:
          </span>{' '}
          <bdi>{text}</bdi>
        </p>
      ))}
    </>
  );
}

export function ChatScreen({ loop }: { readonly loop: OnlineLoop }): VNode {
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const [field, log] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [loop.talk.all]);
  const close = (): void => loop.show(undefined);
  const say = (words: string): void => {
    if (words.trim() === '') close();
    // What was typed is kept until the server has taken it.
    else loop.send({ type: 'chat', text: words }, (result) => (result.ok ? close() : setRefusal(result.reason)));
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat && !loop.link.pending.some(({ command }) => command.type === 'chat')) say(field.current!.value);
  };
  return (
    <Screen
      label="Chat"
      class="chat-screen"
      onBack={close}
      hints={[
        ['Enter', deviceInUse() === 'pad' ? 'Choose' : 'Send'],
        ['Esc', 'Close'],
      ]}
    >
      <Panel title="Chat">
        <div ref={log} class="scrolls chat-history" role="log" aria-label="What has been said" tabIndex={0}>
          {loop.talk.all.length === 0 && <p class="dim">Nobody has spoken yet. All in this room will hear you.</p>}
          <Lines loop={loop} lines={loop.talk.all} />
        </div>
        {refusal && (
          <p class="bad" role="alert">
            {refusal}
          </p>
        )}
        <div class="row">
          <input
            ref={field}
            class="field"
            aria-label="Your words"
            data-autofocus
            enterkeyhint="send"
            autocomplete="off"
            maxLength={ONLINE_LIMITS.chatLength}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={onKey}
          />
          <Button class="focusable chip" onChoose={() => say(text)}>
            Send
          </Button>
        </div>
        <div class="row wraps">
          {PHRASES.map((phrase) => (
            <Button key={phrase} class="focusable chip" onChoose={() => say(phrase)}>
              {phrase}
            </Button>
          ))}
          <Button class="focusable chip" onChoose={() => loop.show('room')}>
            Mute...
          </Button>
        </div>
      </Panel>
    </Screen>
  );
}
