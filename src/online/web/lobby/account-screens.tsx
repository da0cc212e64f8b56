import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import { ClassNumbers, ClassPicker } from '../../../games/adventure/web/class-picker.tsx';
import { useGallery } from '../../../games/adventure/web/use-gallery.ts';
import { Message } from '../../../kit/web/shell/message.tsx';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen, type Hint } from '../../../kit/web/ui/screen.tsx';
import { FAULTS } from '../../net/faults.ts';
import { ONLINE_LIMITS } from '../../net/messages.ts';
import { Question } from '../question.tsx';
import type { Visit } from '../visit.ts';

export type AccountPage = 'register' | 'sign-in' | 'new' | 'delete';

interface PageProps {
  readonly visit: Visit;
  readonly onBack: () => void;
}

const HINTS: readonly Hint[] = [
  ['Arrows', 'Choose'],
  ['Enter', 'Select'],
  ['Esc', 'Back'],
];

function Credentials({ visit, onBack, isNew }: PageProps & { readonly isNew: boolean }): VNode {
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const title = isNew ? 'Register' : 'Sign in';
  const submit = (): void =>
    void visit
      .account(isNew ? 'Registering' : 'Signing in', (server) => server[isNew ? 'register' : 'signIn'](name, password))
      .then((error) => (error ? setRefusal(error.message) : onBack()));
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (password === '') event.target.form!.querySelector<HTMLElement>('[type=password]')!.focus();
    else submit();
  };
  // A refusal never takes the place of this warning.
  const warning = !isNew && visit.profile && "Signing in leaves this guest's Scout behind. To keep it, register.";
  const advice =
    isNew &&
    `A password has at least ${ONLINE_LIMITS.shortestPassword} characters. Only the server's operator can reset it.`;
  return (
    <Screen label={title} class="credentials" onBack={onBack} hints={HINTS}>
      <Panel title={title}>
        <form onKeyDown={onKey}>
          <label class="dim">
            Name
            <input
              class="field large"
              autocomplete="username"
              autocapitalize="off"
              spellcheck={false}
              maxLength={LIMITS.nameLength}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          <label class="dim">
            Password
            <input
              class="field large"
              type="password"
              autocomplete={isNew ? 'new-password' : 'current-password'}
              maxLength={ONLINE_LIMITS.longestPassword}
              value={password}
              onInput={(event) => setPassword(event.currentTarget.value)}
            />
          </label>
          {warning && <p class="strong">{warning}</p>}
          <p class={refusal ? 'bad' : 'dim'} role="status">
            {refusal ?? advice}
          </p>
          <Button class="commit" onChoose={submit}>
            {title}
          </Button>
        </form>
      </Panel>
    </Screen>
  );
}

/** Takes the place of the form, so that no password is typed or filled in. */
function Unencrypted({ onBack }: PageProps): VNode {
  return (
    <Message title="No passwords here" text={FAULTS.unencrypted[1]} onBack={onBack}>
      <Choice onChoose={onBack}>Back to the lobby</Choice>
    </Message>
  );
}

function NewCharacter({ visit, onBack }: PageProps): VNode {
  const { content } = useGallery();
  const [chosen, setChosen] = useState(content.classes.ids[0]!);
  const [showsNumbers, setShowsNumbers] = useState(false);
  const add = async (heroClass: string): Promise<void> => {
    const error = await visit.account('Making your hero', (server) => server.addCharacter(heroClass));
    if (error) visit.report(error);
    else visit.choose(visit.profile!.characters.at(-1)!.id);
    onBack();
  };
  const showNumbers = (): void => setShowsNumbers(true);
  if (showsNumbers) return <ClassNumbers onBack={() => setShowsNumbers(false)} />;
  return (
    <Screen
      label="New character"
      class="new-character"
      onBack={onBack}
      keys={{ KeyN: showNumbers, Pad3: showNumbers }}
      hints={[
        ['Enter', 'Make'],
        ['N', 'Numbers', 'Y'],
        ['Esc', 'Back'],
      ]}
    >
      <Panel title="Choose a class" class="setup">
        <div class="scrolls">
          <ClassPicker chosen={chosen} onSelect={setChosen} onConfirm={(id) => void add(id)} />
        </div>
        <Button class="commit" onChoose={() => void add(chosen)}>
          Make a {content.classes.get(chosen).name}
        </Button>
      </Panel>
    </Screen>
  );
}

function Deletion({ visit, onBack }: PageProps): VNode {
  const { content } = useGallery();
  const [{ id, level, class: heroClass }] = useState(visit.character!);
  const { name } = content.classes.get(heroClass);
  const remove = async (): Promise<void> => {
    visit.report(await visit.account('Deleting', (server) => server.deleteCharacter(id)));
    onBack();
  };
  const cost = `Your level ${level} ${name} and all it carries will be gone for good.`;
  return <Question deed="Delete" cost={cost} instead="Keep it" onDo={() => void remove()} onBack={onBack} />;
}

export function AccountScreens({ page, ...props }: PageProps & { readonly page: AccountPage }): VNode {
  if (page === 'new') return <NewCharacter {...props} />;
  if (page === 'delete') return <Deletion {...props} />;
  if (!props.visit.lobby?.takesPasswords) return <Unencrypted {...props} />;
  return <Credentials {...props} isNew={page === 'register'} />;
}
