import type { Configuration } from '../config/configuration.ts';
import type { Announcer } from '../notices/announcer.ts';
import type { Notices } from '../notices/notices.ts';
import type { Controller } from '../play/controller.ts';
import type { Dealer } from '../play/dealer.ts';
import type { Hand } from '../play/hand.ts';

/** The parts of a table that advice works with. */
export interface AdvisorCollaborators {
  readonly config: Configuration;
  readonly announcer: Announcer;
  readonly notices: Notices;
  readonly controller: Controller;
  readonly dealer: Dealer;
  readonly hand: Hand;
  changed(): void;
  reportIfFails(work: Promise<unknown>): void;
}
