import ts from 'typescript';

/** A type that lines may call by name. Any other is spelled out, so that a private name never shows. */
export type NamedTypes = ReadonlyMap<string, ts.Type>;

const membersOf = (type: ts.Type): readonly ts.Type[] => (type.isUnion() ? type.types : [type]);
const sorted = (texts: readonly string[]): string[] => [...new Set(texts)].sort();
const has = (flags: number, wanted: number): boolean => (flags & wanted) !== 0;
const isOptional = (symbol: ts.Symbol): boolean => has(symbol.flags, ts.SymbolFlags.Optional);
const isLibrary = (symbol: ts.Symbol | undefined): boolean =>
  !!symbol?.declarations?.some((node) =>
    /node_modules\/(@?lit|typescript)/.test(node.getSourceFile().fileName),
  );

/**
 * Writes the shape of a type as lines that each state one fact.
 * A new member, word or optional argument adds a line, and any other change alters one.
 */
export class TypeLines {
  readonly #checker: ts.TypeChecker;
  readonly #named: NamedTypes;
  /** The object types being spelled out, so that one which holds itself comes to an end. */
  readonly #open: ts.Type[] = [];

  constructor(checker: ts.TypeChecker, named: NamedTypes) {
    this.#checker = checker;
    this.#named = named;
  }

  /** The lines for a value, a member or an alias. With `defining`, the type's own name is not used for it. */
  of(path: string, type: ts.Type, defining = false): string[] {
    const name = this.#nameOf(type);
    if (name && !defining) return [`${path}: ${name}`];
    if (type.isUnion()) return this.#unionLines(path, type, name);
    if (type.symbol?.name === 'CustomEvent')
      return [`${path}: CustomEvent`, ...this.of(`${path}.detail`, this.#typeOf(type, 'detail'))];
    if (!this.#isOurObject(type) || this.#open.includes(type) || this.#asTable(type))
      return [`${path}: ${this.#text(type, name)}`];
    const lines = this.#within(type, () => this.#objectLines(path, type));
    return type.getCallSignatures().length ? lines : [`${path}: object`, ...lines];
  }

  /** What `new` takes. */
  ofConstructor(path: string, type: ts.Type): string[] {
    return type
      .getConstructSignatures()
      .flatMap((signature) => this.#signatureLines(`new ${path}`, signature));
  }

  /** The members that whoever builds an object of this type must give. */
  requiredMembers(type: ts.Type): string[] {
    return sorted(this.#properties(type).flatMap((each) => (isOptional(each) ? [] : [each.name])));
  }

  #unionLines(path: string, type: ts.UnionType, ownName?: string): string[] {
    const isWord = (member: ts.Type): boolean => member.isStringLiteral();
    if (this.#splitUnion(type, ownName).rest.filter(isWord).length > 1) {
      const words = type.types.filter(isWord);
      const others = this.#join(type.types.filter((member) => !isWord(member)));
      return [
        `${path}: ${others && `${others} | `}a word`,
        ...words.map((word) => `${path} may be ${this.#text(word)}`),
      ];
    }
    const tag = this.#tagOf(type);
    if (!tag) return [`${path}: ${this.#text(type, ownName)}`];
    const cases = type.types.map((member) => [this.#text(this.#typeOf(member, tag)), member] as const);
    return [
      `${path}: by ${tag}, ${sorted(cases.map(([word]) => word)).join(' | ')}`,
      ...cases.flatMap(([word, member]) => this.#objectLines(`${path}<${word}>`, member)),
    ];
  }

  #objectLines(path: string, type: ts.Type): string[] {
    return [
      ...this.#libraryBases(type).map((base) => `${path} extends ${base.symbol.name}`),
      ...type.getCallSignatures().flatMap((signature) => this.#signatureLines(path, signature)),
      ...this.#indexes(type).map((index) => path + index),
      ...this.#properties(type).flatMap((property) => {
        const member = `${path}.${property.name}${isOptional(property) ? '?' : ''}`;
        const lines = this.of(member, this.#typeOf(type, property.name));
        return this.#isReadonly(property)
          ? lines.map((line) => line.replace(`${member}:`, `${member}: (readonly)`))
          : lines;
      }),
    ];
  }

  #signatureLines(path: string, signature: ts.Signature): string[] {
    const { required, optional } = this.#parameters(signature);
    return [
      `${path}(${required.join(', ')}): ${this.#result(signature)}`,
      ...optional.map((text, index) => `${path}(argument ${required.length + index + 1}?): ${text}`),
    ];
  }

  /** A type on one line. */
  #text(type: ts.Type, ownName?: string): string {
    const checker = this.#checker;
    const name = this.#nameOf(type);
    if (name && name !== ownName) return name;
    if (type.isUnion()) {
      const { names, rest } = this.#splitUnion(type, ownName);
      return this.#join(rest, names);
    }
    // English wording is free to change, even where `as const` has made a type of it.
    if (type.isStringLiteral()) return type.value.includes(' ') ? 'string' : `'${type.value}'`;
    if (has(type.flags, ts.TypeFlags.TypeParameter)) {
      const constraint = type.getConstraint();
      return constraint ? `(T extends ${this.#text(constraint)})` : 'T';
    }
    if (this.#isOurObject(type)) return this.#objectText(type);
    if (type.isIntersection()) return sorted(type.types.map((part) => this.#text(part))).join(' & ');
    if (!has(type.flags, ts.TypeFlags.Object)) return checker.typeToString(type);
    const values = checker.getTypeArguments(type as ts.TypeReference).map((value) => this.#text(value));
    if (checker.isTupleType(type)) {
      const { readonly } = (type as ts.TupleTypeReference).target;
      return `${readonly ? 'readonly ' : ''}[${values.join(', ')}]`;
    }
    const count = (type as ts.TypeReference).target?.typeParameters?.length;
    return type.symbol.name + (count ? `<${values.slice(0, count).join(', ')}>` : '');
  }

  #objectText(type: ts.Type): string {
    if (this.#open.includes(type)) return 'itself';
    return this.#within(type, () => {
      const calls = type.getCallSignatures().map((signature) => {
        const { required, optional } = this.#parameters(signature);
        return `((${[...required, ...optional.map((text) => `${text}?`)].join(', ')}) => ${this.#result(signature)})`;
      });
      const members = this.#asTable(type) ?? [
        ...this.#indexes(type),
        ...this.#properties(type).map(
          (each) =>
            `${this.#isReadonly(each) ? 'readonly ' : ''}${each.name}${isOptional(each) ? '?' : ''}: ${this.#text(this.#typeOf(type, each.name))}`,
        ),
      ];
      const object = members.length ? `{ ${sorted(members).join('; ')} }` : '{}';
      return [...calls, ...(calls.length && !members.length ? [] : [object])].join(' & ');
    });
  }

  /** An object with one kind of value for each word of a named union is one member, however many words there are. */
  #asTable(type: ts.Type): string[] | undefined {
    const properties = this.#properties(type);
    const keys = sorted(properties.map(({ name }) => name)).join();
    const wordsOf = (union: ts.Type): string =>
      sorted(membersOf(union).map((member) => (member.isStringLiteral() ? member.value : '?'))).join();
    const [name] = [...this.#named].find(([, named]) => wordsOf(named) === keys) ?? [];
    if (!name || this.#nameOf(type) === name.replace('keyof ', '')) return undefined;
    const values = sorted(
      properties.map(
        (each) => `${isOptional(each) ? '?' : ''}: ${this.#text(this.#typeOf(type, each.name))}`,
      ),
    );
    return values.length === 1 ? [`[each ${name}]${values[0]}`] : undefined;
  }

  /** TypeScript flattens a union of unions, so the named ones inside are found again by their members. */
  #splitUnion(type: ts.UnionType, ownName?: string): { names: string[]; rest: ts.Type[] } {
    const unions = [...this.#named].filter(([name, named]) => named.isUnion() && name !== ownName);
    const rest = new Map(type.types.map((member) => [this.#identity(member), member]));
    const names: string[] = [];
    for (const [name, named] of unions.toSorted(
      ([, a], [, b]) => membersOf(b).length - membersOf(a).length,
    )) {
      const members = membersOf(named).map((member) => this.#identity(member));
      if (!members.every((member) => rest.has(member))) continue;
      names.push(name);
      for (const member of members) rest.delete(member);
    }
    return { names, rest: [...rest.values()] };
  }

  #identity(type: ts.Type): ts.Type | string {
    return type.isStringLiteral() ? type.value : type;
  }

  #join(types: readonly ts.Type[], names: readonly string[] = []): string {
    const texts = sorted([...names, ...types.map((type) => this.#text(type))]);
    const isBoolean = texts.includes('true') && texts.includes('false');
    const merged = texts.map((text) => (isBoolean && /^(true|false)$/.test(text) ? 'boolean' : text));
    return sorted(merged).join(' | ');
  }

  /** The member whose word tells the objects of a union apart. */
  #tagOf({ types }: ts.UnionType): string | undefined {
    if (!types.every((type) => this.#isOurObject(type))) return undefined;
    return sorted(this.#properties(types[0]!).map(({ name }) => name)).find((name) =>
      types.every((type) => type.getProperty(name) && this.#typeOf(type, name).isStringLiteral()),
    );
  }

  #parameters(signature: ts.Signature): { required: string[]; optional: string[] } {
    const required: string[] = [];
    const optional: string[] = [];
    for (const parameter of signature.parameters) {
      const node = parameter.valueDeclaration as ts.ParameterDeclaration;
      const text = (node.dotDotDotToken ? '...' : '') + this.#text(this.#checker.getTypeOfSymbol(parameter));
      (this.#checker.isOptionalParameter(node) ? optional : required).push(text);
    }
    return { required, optional };
  }

  #result(signature: ts.Signature): string {
    const guard = this.#checker.getTypePredicateOfSignature(signature)?.type;
    return guard ? `is ${this.#text(guard)}` : this.#text(signature.getReturnType());
  }

  #indexes(type: ts.Type): string[] {
    return this.#checker
      .getIndexInfosOfType(type)
      .map((index) => `[${this.#text(index.keyType)}]: ${this.#text(index.type)}`);
  }

  /** The public members, less those that come with a library's class or with being a custom element. */
  #properties(type: ts.Type): ts.Symbol[] {
    const bases = this.#libraryBases(type);
    const hidden = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;
    return this.#checker.getPropertiesOfType(type).filter(({ name, valueDeclaration: node }) => {
      if (name.startsWith('#') || name === 'adoptedCallback') return false;
      if (node && has(ts.getCombinedModifierFlags(node), hidden)) return false;
      return !bases.some((base) => base.getProperty(name));
    });
  }

  #libraryBases(type: ts.Type): ts.Type[] {
    const bases = type.symbol && has(type.symbol.flags, ts.SymbolFlags.Class) ? type.getBaseTypes() : [];
    return (bases ?? []).flatMap((base) => (isLibrary(base.symbol) ? [base] : this.#libraryBases(base)));
  }

  #isReadonly(property: ts.Symbol): boolean {
    if (has(property.flags, ts.SymbolFlags.Accessor)) return !has(property.flags, ts.SymbolFlags.SetAccessor);
    // The compiler's public API cannot tell for a member of a mapped type, such as Readonly<T>.
    const { getCheckFlags, CheckFlags } = ts as unknown as {
      getCheckFlags(symbol: ts.Symbol): number;
      CheckFlags: { Readonly: number };
    };
    const node = property.valueDeclaration;
    return (
      has(getCheckFlags(property), CheckFlags.Readonly) ||
      (!!node && has(ts.getCombinedModifierFlags(node), ts.ModifierFlags.Readonly))
    );
  }

  #isOurObject(type: ts.Type): boolean {
    if (type.isIntersection()) return type.types.every((part) => this.#isOurObject(part));
    if (!has(type.flags, ts.TypeFlags.Object) || this.#checker.isTupleType(type)) return false;
    const isDeclared = has(type.symbol?.flags ?? 0, ts.SymbolFlags.Class | ts.SymbolFlags.Interface);
    return !(isDeclared && isLibrary(type.symbol));
  }

  #nameOf(type: ts.Type): string | undefined {
    return [...this.#named].find(([, named]) => named === type)?.[0];
  }

  #typeOf(owner: ts.Type, name: string): ts.Type {
    return this.#checker.getTypeOfSymbol(this.#checker.getPropertyOfType(owner, name)!);
  }

  #within<Result>(type: ts.Type, write: () => Result): Result {
    this.#open.push(type);
    const result = write();
    this.#open.pop();
    return result;
  }
}
