import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { askToKeepStorage, isStorageKept } from '../../../kit/web/storage/safety.ts';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import type { Notice } from './backups.ts';
import type { RestoreReport } from './restore-backup.ts';

function lineOf({ text, isBad }: Notice, index: number): VNode {
  return (
    <p key={index} class={isBad ? 'bad' : 'good'}>
      {isBad ? '‼' : '√'} {text}
    </p>
  );
}

/** Whether the browser has promised to keep the saves. It is asked to, once there are any. */
function Safety({ hasSaves }: { readonly hasSaves: boolean }): VNode | null {
  const [isKept, setKept] = useState<boolean>();
  useEffect(() => {
    const look = async (): Promise<void> => setKept(await isStorageKept());
    void look();
    if (hasSaves) void askToKeepStorage().then(look);
  }, [hasSaves]);
  if (isKept === undefined) return null;
  return isKept ? (
    <p class="dim">This browser keeps your games until you clear its data.</p>
  ) : (
    <p class="strong">This browser may erase your games. Safari does after a week away. Keep a backup.</p>
  );
}

/** What the last action did or, before any, how safe the saves are. */
export function Notices({
  notices,
  hasSaves,
}: {
  readonly notices: readonly Notice[];
  readonly hasSaves: boolean;
}): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current!.scrollTo(0, 0), [notices]);
  return (
    <div ref={box} role="status" class="saves-notices scrolls">
      {notices.length > 0 ? notices.map(lineOf) : <Safety hasSaves={hasSaves} />}
    </div>
  );
}

export function Restored({ report, onClose }: { readonly report: RestoreReport; readonly onClose: () => void }): VNode {
  const goOn = report.needsReload ? () => location.reload() : onClose;
  return (
    <Screen label="Restored" onBack={goOn}>
      <Panel title="From the backup" class="message restored">
        <div class="scrolls large" role="alert">
          {report.notices.map(lineOf)}
        </div>
        <hr class="rule" />
        <Choice detail={report.needsReload && 'The page reloads, to take up the settings.'} onChoose={goOn}>
          Go on
        </Choice>
      </Panel>
    </Screen>
  );
}
