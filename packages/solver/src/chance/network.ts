/** A small neural network, from a position's features to the chance of winning it. Each row starts with its bias. */
export interface Network {
  /** Each feature is first moved and scaled, so that its usual values lie near 0 and spread by about 1. */
  readonly means: readonly number[];
  readonly spreads: readonly number[];
  readonly hidden: readonly (readonly number[])[];
  readonly output: readonly number[];
}

export const weightedSum = (row: readonly number[], inputs: readonly number[]): number =>
  inputs.reduce((total, input, at) => total + input * row[at + 1]!, row[0]!);

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

export const scaled = ({ means, spreads }: Network, features: readonly number[]): number[] =>
  features.map((feature, at) => (feature - means[at]!) / spreads[at]!);

export function evaluate(network: Network, features: readonly number[]): number {
  const inputs = scaled(network, features);
  const units = network.hidden.map((row) => Math.tanh(weightedSum(row, inputs)));
  return logistic(weightedSum(network.output, units));
}
