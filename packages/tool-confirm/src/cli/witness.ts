import { readFile } from 'node:fs/promises'
import { isRecord, messageOf } from '../core/values.ts'
import type { Line } from './line.ts'
import { ADVICE, CannotCheck } from './verdicts.ts'

async function countLines(path: string): Promise<number> {
  try {
    return (await readFile(path, 'utf8')).match(/\S.*/g)?.length ?? 0
  } catch (error) {
    // The tool's first run may make the file.
    if (isRecord(error) && error.code === 'ENOENT') return 0
    throw new CannotCheck(`The witness could not be read: ${messageOf(error)}.`, ADVICE.witness)
  }
}

function countAt(line: Line, url: string): Promise<number> {
  return line.send({ method: 'GET', url }, async (response) => {
    const value: unknown = await response.json().catch(() => undefined)
    const count = Array.isArray(value) ? value.length : value
    if (response.ok && typeof count === 'number') return count
    throw new CannotCheck(`The witness replied ${response.status}, with no count.`, ADVICE.witness)
  })
}

/** How often the tool has run so far, if there is a witness. */
export async function countRuns(line: Line): Promise<number | undefined> {
  const { witness } = line.settings
  if (!witness) return undefined
  const isUrl = /^https?:/i.test(witness) && URL.canParse(witness)
  return isUrl ? countAt(line, witness) : countLines(witness)
}
