import { join } from 'node:path';
import ts from 'typescript';
import { root } from './paths.ts';

const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);

export const compilerOptions = ts.parseJsonConfigFileContent(config, ts.sys, root).options;

/** Reads these source files with the compiler, which also sees the types that they export. */
export function readSources(files: string[]): {
  checker: ts.TypeChecker;
  exportsOf: (file: string) => ts.Symbol[];
} {
  const program = ts.createProgram(files, compilerOptions);
  const checker = program.getTypeChecker();
  return {
    checker,
    exportsOf: (file) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!),
  };
}
