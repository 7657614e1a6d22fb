import { expect, it } from 'vitest'
import { checkEditFits } from './check-edit.ts'

const schema = {
  properties: {
    count: { type: 'integer' },
    note: { type: ['string', 'null'] },
    mode: { enum: ['fast', 'safe'] },
    files: { type: 'array', items: { type: 'object', required: ['path'] } },
  },
  additionalProperties: false,
}

it.each([{}, { count: 2, note: null, mode: 'safe', files: [{ path: 'a' }] }])('takes %j', (edit) =>
  expect(() => checkEditFits(edit, schema)).not.toThrow(),
)

it.each([
  [[], 'args must be of type object'],
  [{ count: 1.5 }, 'args.count must be of type integer'],
  [{ note: 1 }, 'args.note must be of type string or null'],
  [{ mode: 'slow' }, 'args.mode must be one of ["fast","safe"]'],
  [{ files: [{ path: 'a' }, {}] }, 'args.files[1] must have "path"'],
  [{ constructor: 1 }, 'args.constructor is not an argument'],
])('refuses %j', (edit, problem) => expect(() => checkEditFits(edit, schema)).toThrow(problem))

it('follows $ref and anyOf, in a frozen schema too', () => {
  const referring = Object.freeze({
    $defs: { Size: { anyOf: [{ type: 'integer' }, { type: 'null' }] } },
    properties: { size: { $ref: '#/$defs/Size' } },
  })
  expect(() => checkEditFits({ size: null }, referring)).not.toThrow()
  expect(() => checkEditFits({ size: 'big' }, referring)).toThrow('args.size must be')
})

it('leaves a schema that it cannot follow to the server', () =>
  expect(() => checkEditFits({}, { $ref: '#/$defs/Missing' })).not.toThrow())
