import { SymbolFlags, TypeFlags } from 'typescript/sync'

// A value flows `in` to the package or `out` of it. What flows in may only widen. What flows out
// may gain members, but no new case of a union, which a user's `switch` would miss. Neither may
// lose a member, even an optional one, though the compiler would still call the types assignable.

/** Users get these from the package and only hand them back, so they may gain members. */
const MADE_BY_THE_PACKAGE = new Set(['ConfirmationStore', 'Gate', 'GateRun'])

/** Their type argument flows the other way: whoever supplies a component receives its props. */
const COMPONENTS = new Set(['FunctionComponent', 'ComponentClass'])

const opposite = (flow) => (flow === 'in' ? 'out' : 'in')
const nameOf = (type) => type.getSymbol()?.name
const casesOf = (type) => (type.isUnionType() ? type.getTypes() : [type])
const isOptional = (symbol) => Boolean(symbol.flags & SymbolFlags.Optional)
const isNullish = (type) => Boolean(type.flags & TypeFlags.Nullable)
const hasMembers = (type) => type.isObjectType() || type.isIntersectionType()

/** The shortest of several lists of breaks, which is that of the nearest match. */
const nearest = (lists) => lists.toSorted((one, other) => one.length - other.length)[0]

/**
 * Compares released types with today's, and gives each break as a line of text. `isOurs` tells a
 * symbol of either version of the package from one of a library.
 */
export function createComparer(checker, isOurs) {
  const results = new Map()
  const flows = new Map()
  const print = (type) => checker.typeToString(type)
  const changed = (was, now, path) => [`${path} was ${print(was)}, and is ${print(now)}`]

  function compare(was, now, flow, path) {
    if (was.isErrorType() || now.isErrorType()) return [`${path} does not resolve`]
    if (was.id === now.id) return []
    if (MADE_BY_THE_PACKAGE.has(nameOf(was)) && nameOf(now) === nameOf(was)) flow = 'out'
    const key = `${was.id} ${now.id} ${flow}`
    if (!results.has(key)) {
      noteFlow(was, flow)
      // A type that refers to itself finds this while it is being compared.
      results.set(key, [])
      results.set(key, compareByKind(was, now, flow, path))
    }
    return results.get(key)
  }

  function noteFlow(type, flow) {
    const symbol = type.getAliasSymbol() ?? type.getSymbol()
    if (symbol) flows.set(symbol, new Set(flows.get(symbol)).add(flow))
  }

  function compareByKind(was, now, flow, path) {
    const [given, taken] = flow === 'in' ? [was, now] : [now, was]
    if (taken.flags & (TypeFlags.Unknown | TypeFlags.Any)) return []
    if (was.isUnionType() || now.isUnionType()) return compareUnions(was, now, flow, path)
    if (was.flags & TypeFlags.Instantiable && was.flags === now.flags) return []
    if (hasMembers(was) && hasMembers(now)) return compareObjects(was, now, flow, path)
    return checker.isTypeAssignableTo(given, taken) ? [] : changed(was, now, path)
  }

  function compareUnions(was, now, flow, path) {
    function match(pairs, otherwise) {
      const lists = pairs.map(([one, other]) => compare(one, other, flow, path))
      if (lists.some((breaks) => breaks.length === 0)) return []
      return nearest(lists.filter((_, index) => pairs[index].every(hasMembers))) ?? [otherwise]
    }
    const lost = casesOf(was)
      .filter((one) => flow === 'in' || !isNullish(one))
      .flatMap((one) =>
        match(
          casesOf(now).map((other) => [one, other]),
          `${path} can no longer be ${print(one)}`,
        ),
      )
    if (flow === 'in') return lost
    const gained = casesOf(now).flatMap((other) =>
      match(
        casesOf(was).map((one) => [one, other]),
        `${path} can now be ${print(other)}`,
      ),
    )
    return [...lost, ...gained]
  }

  function compareObjects(was, now, flow, path) {
    if (checker.isArrayType(was) && checker.isArrayType(now)) {
      const [given, taken] = flow === 'in' ? [was, now] : [now, was]
      if (nameOf(given) === 'ReadonlyArray' && nameOf(taken) === 'Array') {
        return changed(was, now, path)
      }
      return compareTypeArguments(was, now, flow, `${path}[]`)
    }
    if (isLibraryGeneric(was) && isLibraryGeneric(now)) {
      if (was.getTarget().id !== now.getTarget().id) return changed(was, now, path)
      const inner = COMPONENTS.has(nameOf(was)) ? opposite(flow) : flow
      return compareTypeArguments(was, now, inner, path)
    }
    return [
      ...compareProperties(was, now, flow, path),
      ...compareIndex(was, now, flow, path),
      ...compareCalls(was, now, flow, path),
    ]
  }

  function isLibraryGeneric(type) {
    return type.isTypeReference() && !isOurs(type.getSymbol())
  }

  function compareTypeArguments(was, now, flow, path) {
    const today = checker.getTypeArguments(now)
    return checker.getTypeArguments(was).flatMap((one, at) => compare(one, today[at], flow, path))
  }

  function compareProperties(was, now, flow, path) {
    const today = new Map(now.getProperties().map((symbol) => [symbol.name, symbol]))
    const breaks = was.getProperties().flatMap((one) => {
      const at = `${path}.${one.name}`
      const other = today.get(one.name)
      today.delete(one.name)
      if (!other) return [`${at} is gone`]
      if (flow === 'in' && isOptional(one) && !isOptional(other)) return [`${at} is now required`]
      if (flow === 'out' && !isOptional(one) && isOptional(other)) return [`${at} is now optional`]
      if (!isOurs(one) && !isOurs(other)) return []
      return compare(checker.getTypeOfSymbol(one), checker.getTypeOfSymbol(other), flow, at)
    })
    const demanded = [...today.values()].filter((added) => flow === 'in' && !isOptional(added))
    return [...breaks, ...demanded.map(({ name }) => `${path}.${name} is new and required`)]
  }

  function compareIndex(was, now, flow, path) {
    const [one, other] = [was.getStringIndexType(), now.getStringIndexType()]
    if (!one) return []
    return other ? compare(one, other, flow, `${path}[key]`) : [`${path}[key] is gone`]
  }

  function compareCalls(was, now, flow, path) {
    const today = now.getCallSignatures()
    return was
      .getCallSignatures()
      .flatMap(
        (one) =>
          nearest(today.map((other) => compareSignatures(one, other, flow, path))) ?? [
            `${path} is no longer a function`,
          ],
      )
  }

  function compareSignatures(was, now, flow, path) {
    const [before, today] = [was.getParameters(), now.getParameters()]
    const isRequired = (parameter) =>
      parameter && !checker.isOptionalParameter(parameter.valueDeclaration.resolve())
    const parameters = Array.from({ length: Math.max(before.length, today.length) }, (_, index) => {
      const [one, other, at] = [before[index], today[index], `${path}(#${index + 1})`]
      if (!other) return [`${at} is gone`]
      if (flow === 'out' && isRequired(other) && !isRequired(one)) return [`${at} is now required`]
      if (!one) return []
      return compare(
        checker.getTypeOfSymbol(one),
        checker.getTypeOfSymbol(other),
        opposite(flow),
        at,
      )
    })
    return [
      ...compareTypeParameters(was.getTypeParameters(), now.getTypeParameters(), path),
      ...parameters.flat(),
      ...compareResults(was.getReturnType(), now.getReturnType(), flow, `${path}()`),
    ]
  }

  function compareResults(was, now, flow, path) {
    const isIgnored = (flow === 'in' ? now : was).flags & TypeFlags.Void
    return isIgnored ? [] : compare(was, now, flow, path)
  }

  function compareTypeParameters(before, today, path) {
    const boundOf = (type) => checker.getConstraintOfTypeParameter(type) ?? checker.getUnknownType()
    return before.flatMap((one, index) => {
      const at = `${path}<${print(one)}>`
      return today[index]
        ? compare(boundOf(one), boundOf(today[index]), 'in', at)
        : [`${at} is gone`]
    })
  }

  /** The ways in which the values compared so far use a type. If none does, it may be either. */
  const flowsOf = (symbol) => [...(flows.get(symbol) ?? ['in', 'out'])]

  return { compare, flowsOf }
}
