import { join, normalize, sep } from 'node:path'
import {
  API,
  formatDiagnostics,
  JsxEmit,
  ModuleKind,
  ModuleResolutionKind,
  SymbolFlags,
} from 'typescript/sync'
import { packageFolder } from '../../package/built.ts'
import { createComparer } from './compare.ts'

const OPTIONS = {
  strict: true,
  jsx: JsxEmit.ReactJSX,
  module: ModuleKind.Preserve,
  moduleResolution: ModuleResolutionKind.Bundler,
  types: ['node'],
  typeRoots: [join(packageFolder, '../../node_modules/@types')],
}

const declarationFile = (folder, file) => join(folder, file.replace(/\.js$/, '.d.ts'))

/** The programs written for a release. They import the built package by its name. */
const PROGRAMS = ['own-store.ts', 'own-preview.tsx'].map((file) =>
  join(import.meta.dirname, '..', file),
)

/**
 * Loads the declarations of several versions of the package into one compiler. A version is
 * `{ folder, entries }`, with entries as in `built.ts`.
 */
export function loadDeclarations(versions) {
  const api = new API({ cwd: packageFolder })
  const roots = versions.flatMap(({ folder, entries }) =>
    entries.map(({ file }) => declarationFile(folder, file)),
  )
  const program = api.createProgram([...roots, ...PROGRAMS], OPTIONS)
  const { checker } = program.getProject()
  const folders = versions.map(({ folder }) => (folder + sep).toLowerCase())

  /** A symbol with no declaration is a key of a mapped type, such as a label. */
  function isOurs(symbol) {
    const paths = (symbol?.declarations ?? []).map(({ path }) => normalize(path).toLowerCase())
    return !paths.length || paths.some((path) => folders.some((one) => path.startsWith(one)))
  }

  /** Every export of a version, by a name such as `tool-confirm/core: Rule`. */
  function exportsOf({ folder, entries }) {
    const pairs = entries.flatMap(({ name, file }) =>
      checker
        .getExportsOfModule(checker.getSymbolOfSourceFile(declarationFile(folder, file)))
        .map((symbol) => [
          `${name}: ${symbol.name}`,
          symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
        ]),
    )
    return new Map(pairs)
  }

  /** What a program written for `released` would trip over in `today`, one line for each. */
  function breaksBetween(released, today) {
    const { compare, flowsOf } = createComparer(checker, isOurs)
    const [before, after] = [exportsOf(released), exportsOf(today)]
    const compareAll = (meaning, compareOne) =>
      [...before]
        .filter(([, was]) => was.flags & meaning)
        .flatMap(([name, was]) => {
          const now = after.get(name)
          return now?.flags & meaning ? compareOne(was, now, name) : [`${name} is gone`]
        })

    // Values come first, since they show which way each type flows.
    const values = compareAll(SymbolFlags.Value, (was, now, name) =>
      compare(checker.getTypeOfSymbol(was), checker.getTypeOfSymbol(now), 'out', name),
    )
    const types = compareAll(SymbolFlags.Type, (was, now, name) => {
      const [one, other] = [was, now].map((symbol) => checker.getDeclaredTypeOfSymbol(symbol))
      return flowsOf(was).flatMap((flow) => compare(one, other, flow, name))
    })
    return [...new Set([...values, ...types])]
  }

  function labelKeys(version) {
    const labels = checker.getDeclaredTypeOfSymbol(exportsOf(version).get('tool-confirm: Labels'))
    return labels.getProperties().map(({ name }) => name)
  }

  const programErrors = () => formatDiagnostics(program.getSemanticDiagnostics(PROGRAMS), program)

  return { breaksBetween, labelKeys, programErrors, close: () => api.close() }
}
