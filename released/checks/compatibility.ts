// The rule: the present types accept all that a user could give, and still provide all that a user could receive.
// Assignability alone cannot say that. It overlooks a dropped optional field and a method's narrower parameter, and it
// rejects a new error code. So this walks both types together, and leaves only their leaves to the compiler.
import ts from 'typescript';
import { type Export, isReleased } from './declarations.ts';

/** What the user does with a value of the type. It is the other way round for a function's parameters. */
type Use = 'gives' | 'receives';
const opposite = (use: Use): Use => (use === 'gives' ? 'receives' : 'gives');

const NAMED_TYPE = ts.SymbolFlags.Class | ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias;

const is = (symbol: ts.Symbol | undefined, flags: ts.SymbolFlags) => Boolean(symbol && symbol.flags & flags);
const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
const isObject = (type: ts.Type) => Boolean(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));
const isOptional = (property: ts.Symbol) => is(property, ts.SymbolFlags.Optional);
const hasModifier = ({ valueDeclaration }: ts.Symbol, flags: ts.ModifierFlags) =>
  Boolean(valueDeclaration && ts.getCombinedModifierFlags(valueDeclaration) & flags);
const firstThatFits = (attempts: string[][]) => attempts.find((problems) => problems.length === 0) ?? attempts[0];

class Comparison {
  readonly #checker: ts.TypeChecker;
  readonly #compared = new Map<ts.Type, Record<Use, Map<ts.Type, string[]>>>();

  constructor(checker: ts.TypeChecker) {
    this.#checker = checker;
  }

  /** How the comparisons so far have used a released type. One that they never met may be used either way. */
  usesOf(released: ts.Type): Use[] {
    const compared = this.#compared.get(released);
    return (['gives', 'receives'] as const).filter((use) => !compared || compared[use].size > 0);
  }

  /** Says, in a line each, what breaks when `present` takes the place of `released`. `at` names the place. */
  compare(released: ts.Type, present: ts.Type, use: Use, at: string): string[] {
    // A user only ever has the library's own instance of a class.
    if (use === 'gives' && is(released.symbol, ts.SymbolFlags.Class) && isReleased(released.symbol)) {
      return this.compare(released, present, 'receives', at);
    }
    const named = released.aliasSymbol ?? released.getSymbol();
    if (!isReleased(named) || !is(named, NAMED_TYPE)) return this.#compareAnew(released, present, use, at);

    const compared = this.#compared.get(released) ?? { gives: new Map(), receives: new Map() };
    this.#compared.set(released, compared);
    if (!compared[use].has(present)) {
      // A type that contains itself finds this entry, and stops.
      compared[use].set(present, []);
      compared[use].set(present, this.#compareAnew(released, present, use, named?.name ?? at));
    }
    return compared[use].get(present);
  }

  #compareAnew(released: ts.Type, present: ts.Type, use: Use, at: string): string[] {
    const checker = this.#checker;
    if (released === present) return [];
    if (present.flags & ts.TypeFlags.TypeParameter) {
      const isNew = !(released.flags & ts.TypeFlags.TypeParameter);
      const bound = isNew && (present.getDefault() ?? present.getConstraint());
      return bound ? this.compare(released, bound, use, at) : [];
    }
    const [before, after] = [this.#argumentsOf(released), this.#argumentsOf(present)];
    if (before && after && before.generic === after.generic) {
      return before.types.flatMap((type, index) => this.compare(type, after.types[index] as ts.Type, use, at));
    }
    if (released.isUnion() || present.isUnion()) return this.#unions(released, present, use, at);

    const [source, target] = use === 'gives' ? [released, present] : [present, released];
    const changed = () => [`${at} was ${checker.typeToString(released)}, and is ${checker.typeToString(present)}.`];
    if ([released, present].every((type) => isObject(type) && checker.isArrayLikeType(type))) {
      // A mutable array is not replaced by a read-only one, nor a tuple by an array.
      const lost = ['push', '0'].some((member) => target.getProperty(member) && !source.getProperty(member));
      return lost ? changed() : this.#indexes(released, present, use, at);
    }
    const isForeign = is(released.symbol, NAMED_TYPE) && !isReleased(released.symbol);
    if (isForeign || !isObject(released) || !isObject(present)) {
      return target.flags & ts.TypeFlags.Void || checker.isTypeAssignableTo(source, target) ? [] : changed();
    }
    return [
      ...this.#properties(released, present, use, at),
      ...this.#indexes(released, present, use, at),
      ...this.#signatures(released.getCallSignatures(), present.getCallSignatures(), use, at),
      ...this.#signatures(released.getConstructSignatures(), present.getConstructSignatures(), use, `new ${at}`),
    ];
  }

  /** Takes apart an instance of someone else's generic type, such as a promise. */
  #argumentsOf(type: ts.Type) {
    const { aliasSymbol, aliasTypeArguments, symbol, target } = type as ts.TypeReference;
    if (aliasTypeArguments && !isReleased(aliasSymbol) && type.isUnion()) {
      return { generic: aliasSymbol, types: aliasTypeArguments };
    }
    if (!symbol || !target?.typeParameters || isReleased(symbol)) return undefined;
    const types = this.#checker.getTypeArguments(type as ts.TypeReference);
    return { generic: symbol, types: types.slice(0, target.typeParameters.length) };
  }

  /** What a `switch` would tell a member of a union by. */
  #caseOf(member: ts.Type): string | undefined {
    const tag = member.getProperty('type') ?? member.getProperty('kind');
    const type = tag ? this.#checker.getTypeOfSymbol(tag) : member;
    return type.isStringLiteral() ? type.value : undefined;
  }

  /** No case may go. A union of cases that the user receives may gain more. */
  #unions(released: ts.Type, present: ts.Type, use: Use, at: string): string[] {
    const [before, after] = [membersOf(released), membersOf(present)];
    const sortOf = (type: ts.Type) => this.#caseOf(type) ?? this.#argumentsOf(type)?.generic ?? isObject(type);
    const alike = (member: ts.Type, others: ts.Type[]) => others.filter((other) => sortOf(other) === sortOf(member));
    const kept = before.flatMap((member) => {
      if (use === 'receives' && this.#caseOf(member) === undefined) return [];
      const candidates = use === 'receives' || alike(member, after).length > 0 ? alike(member, after) : after;
      const problems = firstThatFits(candidates.map((other) => this.compare(member, other, use, at)));
      if (problems && (problems.length === 0 || isObject(member))) return problems;
      return [`${at} no longer includes ${this.#caseOf(member) ?? this.#checker.typeToString(member)}.`];
    });
    if (use === 'gives') return kept;
    const hasCases = before.some((member) => this.#caseOf(member) !== undefined);
    const added = after.flatMap((member) => {
      if (hasCases && this.#caseOf(member) !== undefined) return [];
      const candidates = alike(member, before).length > 0 ? alike(member, before) : before;
      const problems = firstThatFits(candidates.map((other) => this.compare(other, member, use, at)));
      if (problems && (problems.length === 0 || isObject(member))) return problems;
      return [`${at} can now be ${this.#checker.typeToString(member)}.`];
    });
    return [...kept, ...added];
  }

  #properties(released: ts.Type, present: ts.Type, use: Use, at: string): string[] {
    const checker = this.#checker;
    const now = new Map(present.getProperties().map((property) => [property.escapedName, property]));
    const kept = released.getProperties().flatMap((before) => {
      const [after, place] = [now.get(before.escapedName), `${at}.${before.name}`];
      now.delete(before.escapedName);
      if (is(before, ts.SymbolFlags.Prototype)) return [];
      if (!after || hasModifier(after, ts.ModifierFlags.NonPublicAccessibilityModifier)) return [`${place} is gone.`];
      if (use === 'gives' && isOptional(before) && !isOptional(after)) return [`${place} is now required.`];
      const [wasReadOnly, isReadOnly] = [before, after].map((each) => hasModifier(each, ts.ModifierFlags.Readonly));
      if (use === 'receives' && isReadOnly && !wasReadOnly) return [`${place} is now read-only.`];
      return this.compare(checker.getTypeOfSymbol(before), checker.getTypeOfSymbol(after), use, place);
    });
    const demanded = use === 'gives' ? [...now.values()].filter((property) => !isOptional(property)) : [];
    return [...kept, ...demanded.map(({ name }) => `${at}.${name} is new and required.`)];
  }

  #indexes(released: ts.Type, present: ts.Type, use: Use, at: string): string[] {
    return this.#checker.getIndexInfosOfType(released).flatMap(({ keyType, type }) => {
      const after = this.#checker.getIndexInfosOfType(present).find((index) => index.keyType === keyType);
      return after ? this.compare(type, after.type, use, `${at}[]`) : [`${at} can no longer be indexed.`];
    });
  }

  #signatures(released: readonly ts.Signature[], present: readonly ts.Signature[], use: Use, at: string): string[] {
    return released.flatMap(
      (before) =>
        firstThatFits(present.map((after) => this.#signature(before, after, use, at))) ?? [`${at} cannot be called.`],
    );
  }

  #signature(released: ts.Signature, present: ts.Signature, use: Use, at: string): string[] {
    const checker = this.#checker;
    const parameters = released.parameters.flatMap((before, index) => {
      const [after, place] = [present.parameters[index], `${at}(${before.name})`];
      if (!after) return [`${place} is gone.`];
      return this.compare(checker.getTypeOfSymbol(before), checker.getTypeOfSymbol(after), opposite(use), place);
    });
    const required = ({ parameters }: ts.Signature) =>
      parameters
        .map(({ valueDeclaration }) => valueDeclaration as ts.ParameterDeclaration)
        .filter((node) => !node.questionToken && !node.dotDotDotToken).length;
    const narrows = (signature: ts.Signature) => checker.getTypePredicateOfSignature(signature) !== undefined;
    return [
      ...parameters,
      ...(use === 'receives' && required(present) > required(released) ? [`${at} needs more arguments.`] : []),
      ...(narrows(released) && !narrows(present) ? [`${at} no longer narrows its argument.`] : []),
      ...this.compare(released.getReturnType(), present.getReturnType(), use, `${at}()`),
    ];
  }
}

/** Every way in which the present exports break a program that was written against the released ones. */
export function breakingChanges(checker: ts.TypeChecker, exports: Export[]): string[] {
  const comparison = new Comparison(checker);
  const each = (meaning: 'Value' | 'Type', compare: (released: ts.Symbol, present: ts.Symbol) => string[]) =>
    exports.flatMap(({ entryPoint, name, released, present, isValue }) => {
      if (!(meaning === 'Value' ? isValue : is(released, ts.SymbolFlags.Type))) return [];
      if (present && is(present, ts.SymbolFlags[meaning])) return compare(released, present);
      return [`${entryPoint} no longer exports the ${meaning.toLowerCase()} ${name}.`];
    });

  // Values come first, because they show how each type is used.
  const values = each('Value', (released, present) =>
    comparison.compare(checker.getTypeOfSymbol(released), checker.getTypeOfSymbol(present), 'receives', released.name),
  );
  const types = each('Type', (released, present) => {
    const [before, after] = [checker.getDeclaredTypeOfSymbol(released), checker.getDeclaredTypeOfSymbol(present)];
    return comparison.usesOf(before).flatMap((use) => comparison.compare(before, after, use, released.name));
  });
  return [...new Set([...values, ...types])];
}
