import { isRecord, parsed } from '../core/values.ts'

/** What a summary still holds of a call's arguments. */
export interface SummaryArgs {
  args: Record<string, unknown>
  /** The summary ends early, so its last argument may be partial, and others missing. */
  isCut: boolean
}

/** A text, even one that is cut; a masked value; or a mark between values. */
const TOKEN = /"(?:[^"\\]|\\.)*("?)|\*{3}|[[\]{},]/g

/** JSON text up to each place where it can end, longest first, with all that is open closed. */
function endings(json: string): string[] {
  const found: string[] = []
  let closers = ''
  for (const { 0: token, 1: quote, index } of json.matchAll(TOKEN)) {
    if (token === '{' || token === '[') closers = (token === '{' ? '}' : ']') + closers
    if (token === '}' || token === ']') closers = closers.slice(1)
    if (token === ',') found.unshift(json.slice(0, index) + closers)
    if (quote === '') found.unshift(`${json.slice(0, index)}${token}…"${closers}`)
  }
  return found
}

/** Reads a summary that is the arguments as JSON, which the gate may have masked and cut. */
export function readSummary(summary: string): SummaryArgs | undefined {
  const isCut = summary.endsWith('…')
  const text = isCut ? summary.slice(0, -1) : summary
  const json = text.replace(TOKEN, (token) => (token === '***' ? '"***"' : token))
  const args = (isCut ? endings(json) : [json]).map(parsed).find(isRecord)
  return args && { args, isCut }
}
