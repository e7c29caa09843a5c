import { expect } from 'vitest';

/** Runs in the page before its scripts: keeps the text of all that workers say in `workerReplies`. */
export function watchWorkers() {
  const replies = (window.workerReplies = []);
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => replies.push(JSON.stringify(data)));
    }
  };
}

/**
 * Asks the first table for a hint and a verdict, and checks that both came out of a worker.
 * To count the workers is not enough: one can start and then fail, and the main thread gives the same answers.
 */
export async function expectWorkerToAnswer(page) {
  const table = page.locator('napoleon-solitaire').first();
  await table.locator('[data-pile=s]').waitFor();
  const { hint, result, replies } = await table.evaluate(async (element) => {
    Object.assign(element, {
      variant: null,
      decks: 1,
      columns: 2,
      autoBank: 'off',
      position: 'columns: JH QH | -; foundations: KC KS KD TH; waste: KH',
    });
    return { hint: await element.hint(), result: await element.solve(), replies: window.workerReplies };
  });
  expect([hint.move, result.verdict]).toEqual(['w-2', 'winnable']);
  expect(replies, 'What workers replied').toEqual(
    expect.arrayContaining([hint, result].map((answer) => expect.stringContaining(JSON.stringify(answer)))),
  );
}
