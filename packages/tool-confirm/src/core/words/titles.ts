import { oneLine } from './clip.ts'

/** A tool, and what is declared of it. An `Approval` is one. */
export interface NamedTool {
  toolName: string
  declaration?: { title?: string; description?: string; annotations?: { title?: string } }
}

/** Anything else, such as a file name, a command or `$gt`, would change its meaning in words. */
const IDENTIFIER = /^(?=.*\p{Ll})\p{L}[\p{L}\d]*([_-][\p{L}\d]+)*$/u

const ABBREVIATIONS = /\b(id|ur[il]|api|sku|sql|html|http|json|pdf|iban|vat|dob|sha)(?=s?\b)/g

/** A name in words: `order_id` and `orderId` give "Order ID". */
export function inWords(name: string): string {
  if (name.length > 80 || !IDENTIFIER.test(name)) return name
  return name
    .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|[_-]/gu, ' ')
    .replace(/(?<= )\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase())
    .replace(ABBREVIATIONS, (letters) => letters.toUpperCase())
    .replace(/^./u, (letter) => letter.toUpperCase())
}

/** A call's title: the one that the host gives, else the declared one, else the name in words. */
export function titleOf({ toolName, declaration }: NamedTool, described?: string): string {
  const declared = oneLine(declaration?.title) || oneLine(declaration?.annotations?.title)
  // In `mcp__mail__send` only the last piece says what the tool does.
  return described || declared || inWords(toolName.replace(/^[\w-]+__(?=[\w-]+$)/, ''))
}
