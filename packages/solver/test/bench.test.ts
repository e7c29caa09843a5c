import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { figures, hintFigures, HINTS_MANUAL, MANUAL, readResults } from '../bench/report.ts';
import { pairedInterval, quantile, shareInterval } from '../../../figures/statistics.ts';

describe('the benchmark', () => {
  it("gives Wilson's interval", () => {
    expect(shareInterval(50, 100)).toEqual([0.4038, 0.5962]);
    expect(shareInterval(0, 20)).toEqual([0, 0.1611]);
    expect(shareInterval(20, 20)).toEqual([0.8389, 1]);
  });

  it('gives a paired interval that only the deals with different outcomes widen', () => {
    expect(pairedInterval(0, 0, 98)).toEqual([-0.0196, 0.0196]);
    expect(pairedInterval(30, 10, 98)).toEqual([0.0808, 0.3192]);
  });

  it('finds a median by value, not as text', () => {
    expect(quantile([100, 9, 20], 0.5)).toBe(20);
  });

  it('has written the same figures in the manual as in the data file', () => {
    const words = (text) => text.replace(/[\s-]+/g, ' ');
    expect(words(readFileSync(MANUAL, 'utf8'))).toContain(words(figures(readResults())));
    expect(words(readFileSync(HINTS_MANUAL, 'utf8'))).toContain(words(hintFigures(readResults())));
  });
});
