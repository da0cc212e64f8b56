import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { backUp, type Notice } from './backups.ts';

/** A row for a menu, which says that the browser may delete the saves, and backs them up at one press. */
export function BackupOffer({ onPoint }: { readonly onPoint?: () => void }): VNode {
  const [notice, setNotice] = useState<Notice>();
  const outcome = notice?.isBad ? notice.text : notice && '√ Keep the downloaded file safe.';
  return (
    <Button class="choice backup-offer" onChoose={() => void backUp().then(setNotice)} onPoint={onPoint}>
      <span class="choice-text">
        <span class="strong">Back up your games</span>
        <small class={notice && (notice.isBad ? 'bad' : 'good')} aria-live="polite">
          {outcome ?? 'This browser may erase them.'}
        </small>
      </span>
    </Button>
  );
}
