import ts from 'typescript';
import { TypeLines } from './type-lines.ts';

/**
 * The exported types that other lines call by name. The list is fixed, so that exporting one more type alters no
 * line that was pinned before it.
 */
const NAMED = new Set(
  `Card Suit Move Transfer Source Target Column State Rules Setting Variant
  Game GameView GameRecord GameOptions RuleOptions Status SolitaireError ErrorCode RefusalCode ErrorPlace Params
  SolveOptions SolveResult Suggestion Progress ReasonParams
  NapoleonSolitaire SolitaireEventMap MessageKey Messages`.split(/\s+/),
);

/** Users build these themselves, so one more required member is a change and not an addition. */
const BUILT_BY_USERS = new Set(['Transfer', 'Column', 'State', 'GameRecord', 'GameOptions', 'SolveOptions']);

/** The DOM's interfaces to which the package adds members. */
const EXTENDED_GLOBALS = ['HTMLElementTagNameMap', 'GlobalEventHandlersEventMap'];

/** The lines for each entry, given the path of its declarations. The key `globals` has what they add to the DOM. */
export function describeEntries(files: Readonly<Record<string, string>>): Record<string, string[]> {
  const program = ts.createProgram(Object.values(files), {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: [],
  });
  const checker = program.getTypeChecker();
  const exportsOf = (file: string): [string, ts.Symbol][] =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!)
      .map((symbol) => [
        symbol.name,
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      ]);

  const named = new Map<string, ts.Type>();
  for (const [name, symbol] of Object.values(files).flatMap(exportsOf)) {
    if (NAMED.has(name) && !named.has(name)) named.set(name, checker.getDeclaredTypeOfSymbol(symbol));
  }
  const settingNames = named.get('Rules')?.getProperties() ?? [];
  if (settingNames.length) named.set('keyof Rules', unionOfWords(checker, settingNames));
  const lines = new TypeLines(checker, named);

  const defined = new Set<ts.Type>();
  const describeType = (name: string, type: ts.Type): string[] => {
    const defining = named.get(name) === type && !defined.has(type);
    if (defining) defined.add(type);
    const needs = BUILT_BY_USERS.has(name)
      ? [`${name} needs ${lines.requiredMembers(type).join(', ') || 'nothing'}`]
      : [];
    return [...lines.of(name, type, defining), ...needs];
  };
  const describeExport = ([name, symbol]: [string, ts.Symbol]): string[] => {
    if (!(symbol.flags & ts.SymbolFlags.Type)) return lines.of(name, checker.getTypeOfSymbol(symbol));
    // Game is a class, but only its type is exported.
    const isConstructible = symbol.flags & ts.SymbolFlags.Class && name !== 'Game';
    return [
      ...describeType(name, checker.getDeclaredTypeOfSymbol(symbol)),
      ...(isConstructible ? lines.ofConstructor(name, checker.getTypeOfSymbol(symbol)) : []),
    ];
  };
  const describeGlobal = (name: string): string[] =>
    checker
      .getDeclaredTypeOfSymbol(checker.resolveName(name, undefined, ts.SymbolFlags.Type, false)!)
      .getProperties()
      .filter((member) => member.name.includes('solitaire'))
      .map((member) => `${name} has ${member.name}`);

  return {
    ...Object.fromEntries(
      Object.entries(files).map(([entry, file]) => [entry, exportsOf(file).flatMap(describeExport)]),
    ),
    globals: EXTENDED_GLOBALS.flatMap(describeGlobal),
  };
}

function unionOfWords(checker: ts.TypeChecker, symbols: readonly ts.Symbol[]): ts.Type {
  // Missing from the compiler's published types.
  const { getUnionType } = checker as unknown as { getUnionType(types: ts.Type[]): ts.Type };
  return getUnionType(symbols.map(({ name }) => checker.getStringLiteralType(name)));
}
