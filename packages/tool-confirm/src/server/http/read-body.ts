import { isRecord } from '../../core/values.ts'
import { InputError } from '../errors.ts'
import { tooManyObjects } from '../ledger/snapshot.ts'
import { type Limits, pastLimit } from '../limits.ts'

/** JSON can spell one character in six bytes. */
const ESCAPE_BYTES = 6
const ENVELOPE_BYTES = 16_384
/** The body itself, and `keep_waiting`. */
const ENVELOPE_OBJECTS = 2

async function readText(request: Request, limits: Limits): Promise<string> {
  const max = limits.argsBytes + limits.reasonLength * ESCAPE_BYTES + ENVELOPE_BYTES
  const tooLarge = (): InputError =>
    pastLimit('The body is larger than {limit} allows.', limits, 'argsBytes')
  if (Number(request.headers.get('content-length')) > max) throw tooLarge()
  const chunks: Uint8Array<ArrayBuffer>[] = []
  // Firefox has no `Request.body`.
  const reader = (request.body ?? (await request.blob()).stream()).getReader()
  let size = 0
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length
    if (size > max) {
      reader.releaseLock()
      throw tooLarge()
    }
    chunks.push(read.value)
  }
  const bytes = await new Blob(chunks).arrayBuffer()
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new InputError('The body is not UTF-8 text.')
  }
}

/** How many objects and arrays parsing a JSON text would make. */
function countObjects(text: string): number {
  let count = 0
  let inString = false
  for (let index = 0; index < text.length; index++) {
    const character = text[index]
    if (character === '"') inString = !inString
    else if (character === '\\') index++
    else if (!inString && (character === '{' || character === '[')) count++
  }
  return count
}

/** The JSON object that a request carries. Reads no further than the limits allow. */
export async function readJsonBody(
  request: Request,
  limits: Limits,
): Promise<Record<string, unknown>> {
  // A page on another origin cannot send this type without a CORS preflight.
  if (!/^\s*application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw new InputError('Content-Type must be application/json.', 415)
  }
  if (request.bodyUsed) {
    throw new InputError(
      'The body was already read. Mount the handler before any body parser.',
      500,
    )
  }
  const text = await readText(request, limits)
  if (countObjects(text) > limits.argsObjects + ENVELOPE_OBJECTS) throw tooManyObjects(limits)
  let body: unknown
  try {
    body = JSON.parse(text)
  } catch (error) {
    throw new InputError(`The body is not valid JSON: ${(error as SyntaxError).message}`)
  }
  if (!isRecord(body)) throw new InputError('The body must be a JSON object.')
  return body
}
