/**
 * Gives each member its JavaScript name. A member keeps its own unless an overload, a hidden member or the runtime has
 * it; then its parameter types or its class are added.
 */
import {
  isDelegate,
  isKindOf,
  lineageOf,
  type MemberSymbol,
  parametersOf,
  rootOf,
  sameTypes,
  type TypeSymbol,
  typeName,
} from '../semantics/index.js';
import { mappingOf, operatorMethods, textOfAttribute } from './api-mapping.js';
import { isDispatched } from './code-units.js';
import { firstFree } from './identifiers.js';

const operatorNames: Record<string, string> = {
  ...operatorMethods,
  op_Inequality: 'differs',
  op_True: 'isTrue',
  op_False: 'isFalse',
};

const alwaysTaken = ['constructor', '__proto__', 'toString', 'valueOf', 'then', 'resetStatics'];
const staticNames =
  /^(name|length|prototype|caller|arguments|with|statics|typeName|interfaces|serializedFields|fieldTypes|requireComponent|executionOrder|disallowMultiple|objectMessages)$/;
const protocolNames = /^(Equals|GetHashCode|ToString)$/;
const lifecycleNames =
  /^(Awake|Start|(Fixed|Late)?Update|On(Enable|Disable|Destroy|GUI|(Trigger|Collision|Mouse|Application)\w+))$/;

const asWord = (text: string) => text.replace(/\[,*\]/g, 'Array').replace(/[^\p{ID_Continue}]/gu, '');

/** Whether it has a callback's name and could be called, though Unity would not call it. */
function mimicsCallback(member: MemberSymbol): boolean {
  if (member.isStatic || !lifecycleNames.test(member.name) || !isKindOf(member.container, 'UnityEngine.Object'))
    return false;
  if (member.kind !== 'method') return isDelegate(member.type);
  const takesArgument = /^On(Trigger|Collision|Application)/.test(member.name);
  return member.typeParameters.length > 0 || member.parameters.length > Number(takesArgument);
}

/** Whether it is `IEquatable`'s method, which `Equals(object)` does not call unless the type is a record. */
export function isTypedEquals(type: TypeSymbol, contract: MemberSymbol): boolean {
  return contract.container.fullName === 'System.IEquatable' && !type.isRecord;
}

export const isObjectMember = ({ container }: MemberSymbol) => container.keyword === 'object';

/** Whether it is the method of one of .NET's comparisons, which the class implements for several type arguments. */
export function isChosenByArgument(type: TypeSymbol, contract: MemberSymbol): boolean {
  if (!contract.module || !/^I(Comparable|(Equality)?Comparer)$/.test(contract.container.name)) return false;
  return (
    new Set(type.implementations.filter((each) => each.member === contract).map((each) => each.implementation)).size > 1
  );
}

function plainName(member: MemberSymbol): string {
  const { name, container } = member;
  if (name === 'this[]') return 'Item';
  if (name === '.ctor') return container.baseType?.symbol.module ? 'init' : `init${container.name}`;
  if (name === 'op_Implicit' || name === 'op_Explicit') {
    const isOwn = member.type.kind === 'named' && member.type.symbol === container;
    const other = asWord(typeName(isOwn ? parametersOf(member)[0].type : member.type));
    return `${isOwn ? 'from' : 'to'}${other[0].toUpperCase()}${other.slice(1)}`;
  }
  return name.startsWith('op_') ? (operatorNames[name] ?? name[3].toLowerCase() + name.slice(4)) : name;
}

export class MemberNames {
  /** Methods that share their name with a derived class's, as the engine calls the nearest. */
  readonly hidden = new Set<MemberSymbol>();
  readonly hiding = new Set<MemberSymbol>();
  readonly #names = new Map<MemberSymbol, string>();
  readonly #taken = new Map<TypeSymbol, Map<string, MemberSymbol | undefined>>();
  /** Members of interfaces that one class implements separately from another member of the same name. */
  readonly #qualified = new Set<MemberSymbol>();
  /** Interfaces that one class implements beside another of the same name. */
  readonly #namesakes = new Set<TypeSymbol>();

  constructor(
    types: readonly TypeSymbol[],
    private readonly strings: ReadonlySet<string>,
    private readonly split: ReadonlySet<TypeSymbol>,
  ) {
    for (const type of types) this.#findClashes(type);
    for (const type of types) this.#takenIn(type);
  }

  of(member: MemberSymbol): string {
    if (!member.module) return this.#names.get(member) ?? member.name;
    const mapping = mappingOf(member);
    return mapping.form === 'member' ? mapping.name : (textOfAttribute(member, 'JsName') ?? plainName(member));
  }

  /** The member of a class that has this JavaScript name. */
  holderOf(type: TypeSymbol, name: string): MemberSymbol | undefined {
    return this.#takenIn(type).get(name);
  }

  #findClashes(type: TypeSymbol): void {
    const interfaces = type.allInterfaces.map(({ symbol }) => symbol).filter(({ module }) => !module);
    for (const each of interfaces)
      if (interfaces.some((other) => other !== each && other.name === each.name)) this.#namesakes.add(each);
    for (const { member, implementation } of type.implementations) {
      if (this.split.has(member.container) && member.kind === 'method') this.#qualified.add(member);
      const isOther = (other: MemberSymbol) => rootOf(other) !== rootOf(implementation);
      const rivals = type.implementations.filter(
        (each) => each.member.name === member.name && each.member.container !== member.container,
      );
      const holders = lineageOf(type).slice(
        implementation.explicitInterface || implementation.container !== type ? 0 : 1,
      );
      const namesakes = [
        ...rivals.map((each) => each.implementation),
        ...holders.flatMap((each) => each.membersNamed(member.name)),
      ];
      if (!member.module && (namesakes.some(isOther) || isObjectMember(implementation))) this.#qualified.add(member);
    }
  }

  #takenIn(type: TypeSymbol): Map<string, MemberSymbol | undefined> {
    let taken = this.#taken.get(type);
    if (taken) return taken;
    const bases = type.kind === 'interface' ? type.interfaces : type.baseType ? [type.baseType] : [];
    taken = new Map(
      bases.length > 0
        ? bases.flatMap(({ symbol }) => [...this.#takenIn(symbol)])
        : alwaysTaken.map((name) => [name, undefined]),
    );
    this.#taken.set(type, taken);
    if (type.fullName === 'System.Exception')
      for (const name of ['name', 'message', 'stack', 'cause']) taken.set(name, undefined);
    if (type.fullName === 'System.ValueType') for (const name of ['clone', 'copy']) taken.set(name, undefined);
    if (type.module) {
      for (const member of type.members) if (mappingOf(member).form === 'member') taken.set(this.of(member), member);
    } else if (type.kind !== 'enum') this.#nameMembers(type, taken);
    return taken;
  }

  #nameMembers(type: TypeSymbol, taken: Map<string, MemberSymbol | undefined>): void {
    const give = (member: MemberSymbol, name: string) => {
      this.#names.set(member, name);
      taken.set(name, member);
    };
    for (const member of type.members) if (member.overridden) give(member, this.of(member.overridden));
    const byGenericFirst = type.implementations.toSorted(
      (a, b) => b.interface.typeArguments.length - a.interface.typeArguments.length,
    );
    for (const { member, implementation } of byGenericFirst) {
      this.#takenIn(member.container);
      const name = this.of(member);
      if ((this.split.has(member.container) && member.kind === 'method') || isChosenByArgument(type, member))
        taken.set(name, undefined);
      const keepsOwn =
        (this.#qualified.has(member) && !implementation.explicitInterface) || isTypedEquals(type, member);
      if (implementation.container === type && !this.#names.has(implementation) && !keepsOwn && !taken.has(name))
        give(implementation, name);
    }
    const rest = type.members.filter((member) => !this.#names.has(member));
    for (const member of rest.toSorted((a, b) => parametersOf(a).length - parametersOf(b).length)) {
      const name = plainName(member);
      const holder = taken.get(name);
      if (holder && this.#isCalledByEngine(member, holder)) {
        this.hidden.add(rootOf(holder));
        this.hiding.add(member);
        give(member, name);
      } else {
        const isTaken = (each: string) => taken.has(each) || (member.isStatic && staticNames.test(each));
        give(member, firstFree(this.#choices(member, name, holder), isTaken));
      }
    }
  }

  #choices(member: MemberSymbol, name: string, holder: MemberSymbol | undefined): string[] {
    const owner = member.explicitInterface ?? (this.#qualified.has(member) && member.container.type);
    const start = owner && owner.kind === 'named' ? `${this.#qualifierOf(owner.symbol)}_${name}` : name;
    const types = parametersOf(member).map(({ type }) => type);
    const holdersTypes = holder && parametersOf(holder).map(({ type }) => type);
    const isOverload = types.length > 0 && !(holdersTypes && sameTypes(types, holdersTypes));
    const suffix = isOverload
      ? types.map((type) => asWord(typeName(type))).join('_')
      : holder
        ? member.container.name
        : '';
    // Collections and formatting call these names with .NET's own signatures.
    const clashesWithProtocol =
      !owner && protocolNames.test(name) && member.container.kind !== 'interface' && (member.isStatic || isOverload);
    return clashesWithProtocol || mimicsCallback(member) ? [`${start}_${suffix}`] : [start, `${start}_${suffix}`];
  }

  /** An interface's name, with its namespace and arity if another has that name too. */
  #qualifierOf(owner: TypeSymbol): string {
    if (!this.#namesakes.has(owner)) return owner.name;
    return owner.fullName.replaceAll('.', '_') + (owner.typeParameters.length || '');
  }

  #isCalledByEngine(member: MemberSymbol, holder: MemberSymbol): boolean {
    if (holder.module || holder.container === member.container || member.kind !== 'method' || holder.kind !== 'method')
      return false;
    if (member.isStatic || holder.isStatic || !isKindOf(member.container, 'UnityEngine.Object')) return false;
    if (lifecycleNames.test(member.name)) return !mimicsCallback(member);
    return (
      this.strings.has(member.name) && !isDispatched(holder) && member.parameters.length === holder.parameters.length
    );
  }
}
