import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { Fragment, isValidElement, type ReactElement } from 'react'
import * as main from 'tool-confirm'
import * as cards from 'tool-confirm/cards'
import * as locales from 'tool-confirm/locales'
import * as query from 'tool-confirm/query'
import { spellingOf } from './written.ts'

const MODULES: Record<string, object> = {
  '@tanstack/react-query': { QueryClient, QueryClientProvider },
  'tool-confirm': main,
  'tool-confirm/cards': cards,
  'tool-confirm/locales': locales,
  'tool-confirm/query': query,
}

const EXPORTS = new Map<unknown, { name: string; from: string }>(
  Object.entries(MODULES).flatMap(([from, module]) =>
    Object.entries(module).map(([name, value]) => [value, { name, from }] as const),
  ),
)

const isPlainText = (text: string): boolean => /^[^{}<>&"\\\p{C}]+$/u.test(text)

/** A string literal, with escapes for the characters that an editor would not show. */
function quote(text: string): string {
  return JSON.stringify(text).replace(
    /\p{C}/gu,
    (one) => `\\u{${one.codePointAt(0)?.toString(16)}}`,
  )
}

/** Writes values and elements as TypeScript, and collects what that code needs above it. */
export class Printer {
  #imports = new Map<string, Set<string>>()
  #needs = new Set<string>()

  value(value: unknown): string {
    const exported = EXPORTS.get(value)
    if (exported) {
      const { name, from } = exported
      this.#imports.set(from, (this.#imports.get(from) ?? new Set<string>()).add(name))
      return name
    }
    const spelling = spellingOf(value)
    if (spelling) {
      for (const statement of spelling.needs) this.#needs.add(statement)
      return spelling.code
    }
    if (isValidElement(value)) return this.#element(value)
    if (Array.isArray(value)) return `[${value.map((item) => this.value(item)).join(', ')}]`
    if (typeof value === 'string') return quote(value)
    if (typeof value === 'function') throw new Error(`Pass ${value.name} through written().`)
    if (typeof value !== 'object' || value === null) return String(value)
    const fields = Object.entries(value).filter(([, field]) => field !== undefined)
    return `{ ${fields.map(([key, field]) => `${quote(key)}: ${this.value(field)}`).join(', ')} }`
  }

  /** The imports and declarations for everything that has been written. */
  preamble(): string {
    const isImport = (statement: string): boolean => statement.startsWith('import ')
    const imports = [...this.#imports]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([from, names]) => `import { ${[...names].sort().join(', ')} } from '${from}'`)
    const needs = [...this.#needs]
    return [
      [...needs.filter(isImport), ...imports, "import 'tool-confirm/styles.css'"].join('\n'),
      ...needs.filter((statement) => !isImport(statement)),
    ].join('\n\n')
  }

  #element({ type, props }: ReactElement): string {
    const { children, ...given } = props as Record<string, unknown>
    const tag = type === Fragment ? '' : typeof type === 'string' ? type : this.value(type)
    const attributes = Object.entries(given)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => ` ${this.#attribute(name, value)}`)
      .join('')
    const inner = this.#children(children)
    return inner || !tag ? `<${tag}${attributes}>${inner}</${tag}>` : `<${tag}${attributes} />`
  }

  #attribute(name: string, value: unknown): string {
    if (value === true) return name
    if (typeof value === 'string' && isPlainText(value)) return `${name}="${value}"`
    return `${name}={${this.value(value)}}`
  }

  #children(children: unknown): string {
    if (children == null || typeof children === 'boolean') return ''
    if (Array.isArray(children)) return children.map((child) => this.#children(child)).join('')
    if (typeof children === 'string' && isPlainText(children)) return children
    if (!isValidElement<{ children?: unknown }>(children)) return `{${this.value(children)}}`
    return children.type === Fragment
      ? this.#children(children.props.children)
      : this.#element(children)
  }
}
