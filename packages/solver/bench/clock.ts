/** Runs some work with `performance.now` reading the processor time used, which other programs hardly affect. */
export async function onProcessorTime<Result>(work: () => Promise<Result>): Promise<Result> {
  const wallTime = performance.now.bind(performance);
  performance.now = (): number => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
  try {
    return await work();
  } finally {
    performance.now = wallTime;
  }
}
