import { quote } from './words.ts';
import type { Reading } from './reading.ts';

/** Anyone can write a frame's address, so its `card-faces` may name pictures on the frame's own host only. */
export function readFrameFaces(typed: string, frameAddress: string): Reading {
  const { protocol, host } = new URL(frameAddress);
  const pictures = URL.canParse(typed, frameAddress) ? new URL(typed, frameAddress) : undefined;
  if (pictures?.protocol === protocol && pictures.host === host) return { value: typed };
  return { fault: `${quote(typed)} is not on ${host}, and a frame fetches nothing from another host.` };
}
