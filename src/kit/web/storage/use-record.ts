import { useEffect, useState } from 'preact/hooks';
import { readRecord, updateRecord, type RecordKind } from './records.ts';

export interface RecordHandle<T> {
  readonly book: T;
  readonly isRead: boolean;
  /** Why it could not be read or written. */
  readonly fault?: string;
  /** The change shows at once. Resolves to whether it was also stored. */
  readonly change: (how: (book: T) => T) => Promise<boolean>;
}

export function useRecord<T>(kind: RecordKind<T>): RecordHandle<T> {
  const [book, setBook] = useState<T>();
  const [fault, setFault] = useState<string>();
  const settle = async (verb: string, work: Promise<T>): Promise<boolean> => {
    try {
      setBook(await work);
      setFault(undefined);
      return true;
    } catch (error) {
      setBook((current) => current ?? kind.initial);
      setFault(`The ${kind.name} could not be ${verb}. ${error instanceof Error ? error.message : String(error)}`);
      return false;
    }
  };
  useEffect(() => void settle('read', readRecord(kind)), []);
  return {
    book: book ?? kind.initial,
    isRead: book !== undefined,
    fault,
    change(how) {
      setBook((current) => current && how(current));
      return settle('written', updateRecord(kind, how));
    },
  };
}
