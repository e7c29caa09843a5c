// Fits a network to wins and losses, by gradient descent with Adam's step sizes.
import { logistic, type Network, scaled, weightedSum } from '../../src/chance/network.ts';
import { hashInteger } from '../../src/support/integers.ts';

export interface Example {
  readonly features: readonly number[];
  readonly isWon: boolean;
}

export interface Training {
  readonly steps: number;
  readonly rate: number;
  /** Whether to leave the hidden layer alone. Few examples can fit the rest. */
  readonly outputOnly?: boolean;
}

const HIDDEN_UNITS = 12;
const BATCH = 128;
/** Pulls each weight of the hidden layer towards 0, so that it does not learn the examples by heart. */
const DECAY = 0.002;

let seed = 0;
const random = (): number => (hashInteger(++seed) >>> 0) / 2 ** 32;
const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

export function untrained(examples: readonly Example[]): Network {
  const columns = examples[0]!.features.map((_, at) => examples.map(({ features }) => features[at]!));
  const means = columns.map(mean);
  const spreads = columns.map((values, at) => Math.sqrt(mean(values.map((x) => (x - means[at]!) ** 2))) || 1);
  const row = (inputs: number): number[] => Array.from({ length: inputs + 1 }, () => (random() - 0.5) / 3);
  const hidden = Array.from({ length: HIDDEN_UNITS }, () => row(means.length));
  return { means, spreads, hidden, output: row(HIDDEN_UNITS) };
}

export function train(start: Network, examples: readonly Example[], training: Training): Network {
  const { steps, rate, outputOnly } = training;
  const rows = [start.output, ...start.hidden].map((row) => [...row]);
  const [output, ...hidden] = rows as [number[], ...number[][]];
  const zeros = (): number[][] => rows.map((row) => row.map(() => 0));
  const [momentum, energy] = [zeros(), zeros()];
  const allInputs = examples.map(({ features }) => scaled(start, features));

  function slopesOfBatch(): number[][] {
    const slopes = zeros();
    const add = (row: number[], error: number, inputs: readonly number[]): void => {
      row[0]! += error / BATCH;
      inputs.forEach((input, at) => (row[at + 1]! += (error * input) / BATCH));
    };
    for (let count = 0; count < BATCH; count++) {
      const picked = Math.floor(random() * examples.length);
      const inputs = allInputs[picked]!;
      const units = hidden.map((row) => Math.tanh(weightedSum(row, inputs)));
      const error = logistic(weightedSum(output, units)) - Number(examples[picked]!.isWon);
      add(slopes[0]!, error, units);
      units.forEach((unit, at) => add(slopes[at + 1]!, error * output[at + 1]! * (1 - unit ** 2), inputs));
    }
    return slopes;
  }

  for (let step = 0; step < steps; step++) {
    for (const [index, slopes] of slopesOfBatch()
      .slice(0, outputOnly ? 1 : undefined)
      .entries()) {
      const [row, recent, squares] = [rows[index]!, momentum[index]!, energy[index]!];
      slopes.forEach((slope, at) => {
        if (index) slope += DECAY * row[at]!;
        recent[at] = 0.9 * recent[at]! + 0.1 * slope;
        squares[at] = 0.99 * squares[at]! + 0.01 * slope ** 2;
        row[at]! -= (rate * (1 - step / steps) * recent[at]) / (Math.sqrt(squares[at]) + 1e-8);
      });
    }
  }
  return { ...start, hidden, output };
}
