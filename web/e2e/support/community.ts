import { expect, type Locator } from '@playwright/test';
import { PASSWORD } from './account';
import type { Caller } from './caller';
import type { Person } from './person';

/** Makes a visitor an account, and gives its id. */
export async function register(visitor: Caller, username: string): Promise<string> {
  await visitor.api('POST', 'accounts', { username, password: PASSWORD });
  return (await visitor.api<{ user: { id: string } }>('GET', 'me')).user.id;
}

export function messagesOf({ page }: Person): Locator {
  return page.getByRole('log', { name: 'Messages' });
}

export function fieldOf({ page }: Person): Locator {
  return page.getByRole('textbox', { name: 'Message' });
}

/** Writes in the chat that is shown, and waits for the server to take it. */
export async function say(person: Person, text: string): Promise<void> {
  await fieldOf(person).fill(text);
  await fieldOf(person).press('Enter');
  await expect(messagesOf(person)).toContainText(text);
}

export function press({ page }: Person, name: string | RegExp): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}
