const DISK_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder',
};

/** Does something with a path. A failure names the path and the cause in plain words. */
export function onDisk<T>(verb: 'read' | 'write', path: string, act: (path: string) => T): T {
  try {
    return act(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot ${verb} ${path}: ${DISK_FAULTS[code] ?? message}.`, { cause: error });
  }
}
