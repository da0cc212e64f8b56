import { useLayoutEffect } from 'preact/hooks';

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

/** The files directly inside a folder. */
async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A reader hands over a hundred entries at a time, and then none.
  for (let count = -1; count < entries.length;) {
    count = entries.length;
    entries.push(...(await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))));
  }
  return Promise.all(entries.filter(isFile).map((entry) => new Promise<File>((done, fail) => entry.file(done, fail))));
}

async function filesOf({ items }: DataTransfer): Promise<File[]> {
  const lists = Array.from(items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    const itself = file ? [file] : [];
    // A folder that cannot be listed is passed on as it is, to be refused by name.
    return entry?.isDirectory
      ? filesIn(entry as FileSystemDirectoryEntry).catch(() => itself)
      : Promise.resolve(itself);
  });
  return (await Promise.all(lists)).flat();
}

/**
 * Calls back with the files dropped anywhere on the page, which the browser would otherwise leave the game to open.
 * A dropped folder stands for the files in it.
 */
export function useDroppedFiles(onFiles: (files: File[]) => void): void {
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === 'drop' && event.dataTransfer?.types.includes('Files')) {
        void filesOf(event.dataTransfer).then(onFiles);
      }
    };
    addEventListener('dragover', onDrag);
    addEventListener('drop', onDrag);
    return () => {
      removeEventListener('dragover', onDrag);
      removeEventListener('drop', onDrag);
    };
  });
}
