import type { Model } from '../model.ts';
import type { Action, Notice } from '../play/notice.ts';
import { keptName } from '../storage/record-names.ts';
import '../words/all-words.ts';

/** Why the game is not being saved, and the ways out. It loads only when there is such trouble. */
export function storageNotice({ keeper, controller, dealer }: Model): Notice | undefined {
  const { rival, error, store } = keeper;
  const { session, words } = controller;
  const andSave = (label: Action['label'], prepare: () => void): Action => ({
    label,
    run: () => {
      prepare();
      keeper.save(controller.session!);
      controller.changed();
    },
  });
  if (!session) return undefined;
  if (error) {
    // Under a name of its own the record is still kept and exported, and no longer in the way.
    const setAside = andSave('set-aside', () =>
      keeper.attempt(error.job!, () => {
        store!.setText(keptName(error.record), store!.text(error.record));
        store!.setText(error.record, undefined);
      }),
    );
    return { text: words.say(error.code), actions: error.record ? [setAside] : [] };
  }
  if (!rival) return undefined;
  // Two tabs may have played one game in two ways. Then neither is a loss.
  const sameGame = rival.standing.id === session.standing.id;
  const resume = andSave('resume-saved', () => {
    keeper.abandon(session, !sameGame);
    dealer.resume(keeper.load(rival.game.rules) ?? rival);
  });
  const replace = andSave('replace-saved', () => keeper.abandon(rival, !sameGame));
  const text = words.say(sameGame ? 'save-outdated' : 'save-conflict', { deal: rival.game.deal });
  return { text, actions: [resume, replace] };
}
