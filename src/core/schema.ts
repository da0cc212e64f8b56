import * as z from 'zod/mini';

/** Otherwise zod describes every fault in a list, which takes a thousand times the memory of the list itself. */
const FIRST_FAULT_ONLY: z.core.ParseContextInternal<z.core.$ZodIssue> = {
  abortEarly: true,
  // zod adds this to a copy for each call, which is slow if the field is new.
  async: false,
};

/** Validates data from outside. A fault is a phrase such as "hero.level is too big". */
export function check<T>(schema: z.ZodMiniType<T>, value: unknown): { value: T } | { fault: string } {
  const result = z.safeParse(schema, value, FIRST_FAULT_ONLY);
  if (result.success) return { value: result.data };
  const issue = result.error.issues[0]!;
  return { fault: `${issue.path.map(String).join('.') || 'the whole'} ${complaintOf(issue)}` };
}

function complaintOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `must be of type ${issue.expected}`;
    case 'invalid_value':
      return issue.values.length > 12 ? 'is not known' : `must be one of ${issue.values.map(String).join(', ')}`;
    case 'too_big':
      return 'is too big';
    case 'too_small':
      return 'is too small';
    case 'invalid_union':
      return 'is not known';
    default:
      return 'is not valid';
  }
}

/** A whole number from `low` to `high`, both included. */
export function whole(low = 0, high = Number.MAX_SAFE_INTEGER): z.ZodMiniType<number> {
  return z.int({ abort: true }).check(z.gte(low, { abort: true }), z.lte(high, { abort: true }));
}
