import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDevice } from '../../kit/web/input/device.ts';
import { Button } from '../../kit/web/ui/choice.tsx';
import { Panel } from '../../kit/web/ui/panel.tsx';
import { Screen } from '../../kit/web/ui/screen.tsx';
import { Name } from '../../kit/web/ui/text.tsx';
import { ONLINE_LIMITS, PHRASES } from '../net/messages.ts';
import type { FaceProps } from './modes/face.ts';
import { PlayerName } from './player-name.tsx';
import type { Said } from './talk.ts';

export function Lines({ loop, lines }: FaceProps & { readonly lines: readonly Said[] }): VNode {
  return (
    <>
      {lines.map(({ id, hero, name, text }) => (
        <p key={id} class="chat-line">
          {name && (
            <>
              <span class="strong">
                <PlayerName name={name} team={loop.seatOf(hero)?.team} />:
              </span>{' '}
            </>
          )}
          <Name class={name ? '' : 'note'}>{text}</Name>
        </p>
      ))}
    </>
  );
}

/** Where the server has turned chat off, there is nothing to type in, and only the phrases remain. */
export function ChatScreen({ loop, canType }: FaceProps & { readonly canType: boolean }): VNode {
  const { talk } = loop;
  const [field, log] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => log.current!.scrollTo(0, log.current!.scrollHeight), [talk.all]);
  // What was left unsaid comes back selected, so that typing replaces it.
  useLayoutEffect(() => {
    if (field.current) field.current.value = talk.draft;
    field.current?.select();
  }, []);
  const close = (): void => loop.show(undefined);
  // It closes without waiting for the server, or the keys of the next line would be typed into this one.
  const say = (words: string): void => {
    close();
    if (words.trim() !== '') loop.chat(words);
  };
  const sendDraft = (): void => say(talk.takeDraft());
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) sendDraft();
  };
  return (
    <Screen
      label="Chat"
      class="chat-screen"
      onBack={close}
      hints={[
        ['Enter', useDevice() === 'pad' || !canType ? 'Choose' : 'Send'],
        ['Esc', 'Close'],
      ]}
    >
      <Panel title="Chat">
        <div ref={log} class="scrolls chat-history" role="log" aria-label="What has been said">
          {talk.all.length === 0 && <p class="dim">Nobody has spoken yet. All in this room will hear you.</p>}
          <Lines loop={loop} lines={loop.unmuted(talk.all)} />
        </div>
        {canType && (
          <div class="row">
            <input
              ref={field}
              class="field"
              aria-label="Your words"
              data-autofocus
              enterkeyhint="send"
              autocomplete="off"
              maxLength={ONLINE_LIMITS.chatLength}
              onInput={(event) => (talk.draft = event.currentTarget.value)}
              onKeyDown={onKey}
            />
            <Button class="focusable chip" onChoose={sendDraft}>
              Send
            </Button>
          </div>
        )}
        <div class="row wraps phrases">
          {PHRASES.map((phrase, at) => (
            <Button key={phrase} class="focusable chip" autofocus={!canType && at === 0} onChoose={() => say(phrase)}>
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
