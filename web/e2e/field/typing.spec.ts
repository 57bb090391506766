/** Chinese being composed beside a board that has shortcuts. */
import { expect, test } from '../support';
import { fieldOf, messagesOf } from '../support/community';
import { everyGame } from '../support/games';
import { movesSent } from '../support/tablePage';

const TITLE = 'composing in the chat plays and sends nothing, and the next Enter sends it all';
for (const [title, game] of everyGame(TITLE, 'snell'))
  test(title, async ({ person, start }) => {
    const ann = await person('Ann', { preferences: { confirmMoves: true } });
    const { page } = ann;
    const sent = movesSent(ann);
    const match = await start(game, [ann]);
    await match.playUpTo(ann);
    await ann.open(match.id);
    await match.draft(ann);
    await page.getByRole('tab', { name: 'Chat' }).click();
    await fieldOf(ann).fill('大家');
    const board = await page.getByRole('main').ariaSnapshot();

    const keyboard = await page.context().newCDPSession(page);
    const composing = (key: string, text?: string) =>
      keyboard.send('Input.dispatchKeyEvent', {
        type: 'keyDown',
        key,
        text,
        windowsVirtualKeyCode: 229,
      });
    await keyboard.send('Input.imeSetComposition', {
      text: 'hao',
      selectionStart: 3,
      selectionEnd: 3,
    });
    // Every shortcut that some board has.
    for (const key of [...'sdrf123456', 'ArrowLeft', 'Escape']) await composing(key);
    await composing('Enter', '\r');
    await keyboard.send('Input.insertText', { text: '好' });
    // Safari sends that Enter after the composition has ended.
    await composing('Enter', '\r');
    await expect(fieldOf(ann)).toHaveValue('大家好');

    await fieldOf(ann).press('Enter');
    await expect(messagesOf(ann)).toContainText('大家好');
    expect(await ann.api('GET', `tables/${match.id}/chat`)).toMatchObject({
      messages: [{ text: '大家好' }],
    });
    expect(sent).toEqual([]);
    expect(await page.getByRole('main').ariaSnapshot()).toBe(board);
  });
