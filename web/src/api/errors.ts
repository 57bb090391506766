import i18next from 'i18next';
import type { Problem } from './types';

/** A refusal by the server, or with the code `unreachable`, no answer from it. */
export class ApiError extends Error {
  readonly code: string;
  readonly details: object;
  /** Of the HTTP answer, if there was one. */
  readonly status: number | undefined;

  constructor({ code, message, details }: Problem, status?: number) {
    super(message);
    this.code = code;
    this.status = status;
    this.details = details ?? {};
  }
}

/** What went wrong, in the reader's language. A game translates its own refusals. */
export function errorText(error: unknown, namespace?: string): string {
  if (!(error instanceof ApiError)) return i18next.t('app:errors.unknown');
  const keys = [`app:errors.${error.code}`];
  if (namespace) keys.unshift(`${namespace}:refusals.${error.code}`);
  const { count, context } = error.details as { count?: number; context?: string };
  return i18next.t(keys, {
    replace: { message: error.message, ...error.details },
    count,
    context,
    defaultValue: error.message,
  });
}
