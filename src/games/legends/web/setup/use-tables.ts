import { useEffect, useState } from 'preact/hooks';
import { useDroppedFiles } from '../../../../kit/web/ui/dropped-files.ts';
import type { Tables } from '../../tables/read.ts';

/** Tables stay loaded until the page closes, for both games. */
let loaded: Tables | undefined;

export interface OwnTables {
  readonly tables?: Tables;
  /** What to tell the player about the last files. */
  readonly notice?: { readonly title: string; readonly lines: readonly string[] };
  readonly open: (files: readonly File[]) => void;
  readonly forget: () => void;
  readonly dismiss: () => void;
}

async function read(files: readonly File[]): Promise<Tables> {
  const { readTables } = await import('../../tables/read.ts');
  return readTables(
    files.map((file) => ({
      name: file.name,
      size: file.size,
      read: async () => new Uint8Array(await file.arrayBuffer()),
    })),
  );
}

/** Reads the tables that are dropped on the page. Files that cannot be read leave the present ones in place. */
export function useTables(dropped?: readonly File[]): OwnTables {
  const [tables, setTables] = useState(loaded);
  const [notice, setNotice] = useState<OwnTables['notice']>();
  const open = (files: readonly File[]): void => {
    read(files).then(
      (result) => {
        const counts = result.files.map(({ name, rows }) => `${name} ${rows}`).join(', ');
        setTables((loaded = result));
        setNotice({ title: 'Tables read', lines: [`Rows: ${counts}.`, ...result.warnings] });
      },
      (error: unknown) => setNotice({ title: 'Cannot read the tables', lines: [(error as Error).message] }),
    );
  };
  useDroppedFiles(open);
  useEffect(() => dropped && open(dropped), [dropped]);
  return { tables, notice, open, forget: () => setTables((loaded = undefined)), dismiss: () => setNotice(undefined) };
}
