import type { Labels } from './labels.ts'

/** The kit's own sentences are far shorter, and matching takes more than linear time. */
const MAX_LINE = 1000

/** Matches a line that is this sentence or, if the sentence is complete, opens with it. */
function patternOf(sentence: string): RegExp {
  const source = sentence.replace(/[.*+?^$()[\]|\\]/g, '\\$&').replace(/{(\w+)}/g, '(?<$1>.+)')
  return new RegExp(`^${source}(?<rest> ${/[.:]$/.test(sentence) ? '.*' : '\\(HTTP \\d+\\)'})?$`)
}

function translateLine(line: string, labels: Labels): string {
  if (line.length > MAX_LINE) return line
  for (const [name, label] of Object.entries(labels)) {
    const couldMatch = name.includes(' ') && line.startsWith(name.split('{')[0]!)
    const found = couldMatch && patternOf(name).exec(line)?.groups
    if (!found || typeof label !== 'string') continue
    const text = label.replace(/{(\w+)}/g, (placeholder, key: string) => found[key] ?? placeholder)
    return found.rest ? `${text} ${translateLine(found.rest.slice(1), labels)}` : text
  }
  return line
}

/** Translates the fixed sentences that open each line of a text. Anyone else's words stay. */
export function translateSentences(text: string, labels: Labels | undefined): string {
  return labels ? text.replace(/.+/g, (line) => translateLine(line, labels)) : text
}
