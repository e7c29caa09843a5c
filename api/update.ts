// Records additions to the public API in report/. It takes the folder of a built package: by default, this one.
import { resolve } from 'node:path';
import { describePackage } from './describe-package.ts';
import { pinAdditions } from './pinned.ts';

const current = await describePackage(resolve(process.argv[2] ?? `${import.meta.dirname}/..`));
try {
  console.log(pinAdditions(current).join('\n') || 'Nothing is new.');
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
