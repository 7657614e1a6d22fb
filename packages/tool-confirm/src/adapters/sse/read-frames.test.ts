import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { delta, framesOf, openStream, sse, streamOf, trace } from '../../../test/sse-helpers.ts'
import { readFrames } from './read-frames.ts'

async function read(response, limit?) {
  const frames = []
  await readFrames(response.body, (frame) => frames.push(frame), { maxFrameSize: limit })
  return frames
}

it('gives the same frames for any chunking, line ending, BOM and comments', async () => {
  const recorded = framesOf(trace('studio-provisional-start.sse'))
    .slice(0, -1)
    .map((data) => JSON.parse(data))
  const variation = fc.record({
    texts: fc.array(fc.string({ unit: 'grapheme' })),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    bom: fc.constantFrom('', '\uFEFF'),
    before: fc.constantFrom(
      'data: ',
      'data:',
      ': keep-alive\n\ndata: ',
      'id: 1\nevent: message\ndata:  ',
    ),
    lastLineEnds: fc.boolean(),
    sizes: fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 }),
  })
  await fc.assert(
    fc.asyncProperty(variation, async ({ texts, newline, bom, before, lastLineEnds, sizes }) => {
      const frames = [...texts.map(delta), ...recorded]
      const clean = sse(...frames, '[DONE]').replaceAll(/(^|\n\n)data: /g, `$1${before}`)
      const bytes = new TextEncoder().encode(
        bom + (lastLineEnds ? clean : clean.trimEnd()).replaceAll('\n', newline),
      )
      const chunks = []
      for (let at = 0; at < bytes.length; at += chunks.at(-1).length) {
        chunks.push(bytes.slice(at, at + sizes[chunks.length % sizes.length]))
      }
      expect(await read(streamOf(...chunks))).toEqual(frames)
    }),
    { numRuns: 200 },
  )
})

it('reports a cut at any byte before [DONE]', async () => {
  const text = sse(delta('a'), '[DONE]')
  for (let length = 0; length < text.trimEnd().length; length++) {
    await expect(read(streamOf(text.slice(0, length)))).rejects.toThrow(/stream was cut/)
  }
})

it('refuses a frame past the limit without waiting for its end', async () => {
  const stream = openStream()
  stream.write(`data: "${'a'.repeat(200)}`)
  await expect(read(stream.response, 100)).rejects.toThrow(/limit of 100 .*maxFrameSize/)
  await expect(read(streamOf(sse(delta('a'.repeat(200)), '[DONE]')), 100)).rejects.toThrow(
    /maxFrameSize/,
  )
})
