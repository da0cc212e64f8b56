import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import { ClassNumbers, ClassPicker } from '../../../games/adventure/web/class-picker.tsx';
import { useGallery } from '../../../games/adventure/web/use-gallery.ts';
import { Message, Question } from '../../../kit/web/shell/message.tsx';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { FAULTS, type OnlineError } from '../../net/faults.ts';
import { ONLINE_LIMITS } from '../../net/messages.ts';
import type { Visit } from '../visit.ts';
import { Form, type Field } from './form.tsx';

export type AccountPage = 'register' | 'sign-in' | 'new' | 'delete' | 'account';

interface PageProps {
  readonly visit: Visit;
  readonly onBack: () => void;
}

const NAME: Field = { label: 'Name', autocomplete: 'username', maxLength: LIMITS.nameLength };
const PASSWORD: Field = {
  label: 'Password',
  autocomplete: 'current-password',
  maxLength: ONLINE_LIMITS.longestPassword,
};
const NEW_PASSWORD: Field = { ...PASSWORD, autocomplete: 'new-password' };
const LENGTH = `A password has at least ${ONLINE_LIMITS.shortestPassword} characters.`;

function Credentials({ visit, onBack, isNew }: PageProps & { readonly isNew: boolean }): VNode {
  const submit = (name: string, password: string): Promise<OnlineError | undefined> =>
    visit.account(isNew ? 'Registering' : 'Signing in', (server) =>
      server[isNew ? 'register' : 'signIn'](name, password),
    );
  const done = (): void => {
    onBack();
    if (visit.invitation !== undefined) visit.answer(true);
  };
  return (
    <Form
      title={isNew ? 'Register' : 'Sign in'}
      fields={[NAME, isNew ? NEW_PASSWORD : PASSWORD]}
      advice={isNew ? `${LENGTH} If you forget it, only the server's operator can reset it.` : undefined}
      warning={
        !isNew && visit.profile ? "Signing in leaves this guest's Scout behind. To keep it, register." : undefined
      }
      onSubmit={submit}
      onDone={done}
      onBack={onBack}
    />
  );
}

export function JoinCodeScreen({ visit, message, onBack }: PageProps & { readonly message: string }): VNode {
  return (
    <Form
      title="Join code"
      fields={[{ label: 'Code', autocomplete: 'off', maxLength: 64 }]}
      advice={message}
      deed="Come in"
      onSubmit={(code) => visit.giveCode(code)}
      onBack={onBack}
    />
  );
}

const ERASURE = 'Your characters, your house and your part in every adventure will be gone for good.';

/** What is rarely done to an account. */
function AccountMenu({ visit, onBack }: PageProps): VNode {
  const [page, setPage] = useState<'password' | 'changed' | 'erase'>();
  const [{ name, isGuest }] = useState(visit.profile!);
  const back = (): void => setPage(undefined);
  const erase = (password?: string): Promise<OnlineError | undefined> =>
    visit.account('Deleting', (server) => server.erase(password).then(() => undefined));
  if (page && !isGuest && !visit.lobby?.takesPasswords) return <Unencrypted visit={visit} onBack={onBack} />;
  if (page === 'password') {
    return (
      <Form
        title="Change password"
        fields={[
          { ...PASSWORD, label: 'Old password' },
          { ...NEW_PASSWORD, label: 'New password' },
        ]}
        advice={`${LENGTH} Your other devices will be signed out.`}
        onSubmit={(old, next) => visit.account('Changing it', (server) => server.changePassword(old, next))}
        onDone={() => setPage('changed')}
        onBack={back}
      />
    );
  }
  if (page === 'erase' && isGuest) {
    const go = (): void => void erase().then((error) => (error ? visit.report(error) : onBack()));
    return (
      <Question
        deed="Delete"
        cost="Your Scout and its part in every adventure will be gone for good."
        instead="Keep it"
        onDo={go}
        onBack={back}
      />
    );
  }
  if (page === 'erase')
    return (
      <Form
        title="Delete account"
        fields={[PASSWORD]}
        warning={ERASURE}
        deed="Delete for good"
        onSubmit={erase}
        onDone={onBack}
        onBack={back}
      />
    );
  return (
    <Message
      title="Account"
      text={page === 'changed' ? 'Your password is changed.' : `You are ${name}.`}
      onBack={onBack}
    >
      <Choice onChoose={onBack}>Back to the lobby</Choice>
      {!isGuest && <Choice onChoose={() => setPage('password')}>Change the password</Choice>}
      <Choice onChoose={() => setPage('erase')}>Delete the account</Choice>
    </Message>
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
  if (page === 'account') return <AccountMenu {...props} />;
  if (!props.visit.lobby?.takesPasswords) return <Unencrypted {...props} />;
  return <Credentials {...props} isNew={page === 'register'} />;
}
