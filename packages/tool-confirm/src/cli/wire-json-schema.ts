// The build runs this, and ships only what it gives.
import { toJsonSchemaDefs } from '@valibot/to-json-schema'
import * as v from 'valibot'
import { choiceSchema, partSchema } from '../client/schemas.ts'
import { BODIES, FRAMES } from './wire-schemas.ts'

const HAS_ID = {
  required: ['approval_id'],
  properties: { approval_id: { type: 'string', minLength: 1 } },
}

function when(field: string, value: unknown, then: object): object {
  // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
  return { if: { properties: { [field]: { const: value } }, required: [field] }, then }
}

/** The JSON Schema of the wire. Its root describes any frame, and `$defs` each frame and body. */
export function wireJsonSchema(): object {
  const frames = Object.entries(FRAMES).map(([type, { entries }]) => [
    type,
    v.object({ type: v.literal(type), ...entries }),
  ])
  const $defs = toJsonSchemaDefs(
    { ...Object.fromEntries(frames), ...BODIES, choice: choiceSchema, part: partSchema },
    // What the client checks in code of its own, JSON Schema leaves open.
    { target: 'draft-2020-12', typeMode: 'input', errorMode: 'ignore' },
  )
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'The tool-confirm wire',
    description: 'One frame of the stream. $defs also has the bodies of the routes.',
    allOf: Object.keys(FRAMES).map((type) => when('type', type, { $ref: `#/$defs/${type}` })),
    $defs: {
      ...$defs,
      // What `readStart` checks beside its schema.
      tool_start: { ...$defs.tool_start, ...when('awaiting_confirmation', true, HAS_ID) },
    },
  }
}
