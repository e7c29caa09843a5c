import type { Configuration } from '../config/configuration.ts';
import type { Controller } from '../play/controller.ts';
import type { GuardedStore } from '../storage/guarded-store.ts';
import type { Keeper } from '../storage/keeper.ts';
import type { Notice } from './notice.ts';

interface Sources {
  readonly config: Configuration;
  readonly controller: Controller;
  readonly storage: GuardedStore;
  readonly keeper: Keeper;
}

/** Why the game is not being saved, if it is not, and the ways out. */
export function storageNotice({ config, controller, storage, keeper }: Sources): Notice | undefined {
  const { words } = config;
  const { session } = controller;
  const { error } = storage;
  if (!session || config.error) return undefined;
  if (error)
    return { topic: 'storage', text: words.say(error.code), actions: error.record ? ['set-aside'] : [] };
  if (!keeper.conflict) return undefined;
  const { id, start } = keeper.conflict.save;
  const text = words.say(id === session.scorecard.id ? 'save-outdated' : 'save-conflict', {
    deal: start.deal,
  });
  return { topic: 'storage', text, actions: ['resume-saved', 'replace-saved'] };
}
