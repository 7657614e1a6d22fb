import * as fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { delta, framesOf, openStream, sse, streamOf, trace } from '../../../test/sse-helpers.ts'
import { writeHello } from '../../protocol/wire.ts'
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
    await expect(read(streamOf(text.slice(0, length)))).rejects.toThrow(/connection was cut/)
  }
})

it('refuses a frame past the limit without waiting for its end', async () => {
  const stream = openStream()
  stream.write(`data: "${'a'.repeat(200)}`)
  await expect(read(stream.response, 100)).rejects.toThrow(/limit of 100 characters/)
  await expect(read(streamOf(sse(delta('a'.repeat(200)), '[DONE]')), 100)).rejects.toThrow(
    /larger than the limit/,
  )
})

describe('silence', () => {
  beforeEach(() => void vi.useFakeTimers())
  afterEach(() => void vi.useRealTimers())

  const hello = `: ${writeHello({ scope: 's', session_id: 'c', keep_alive_ms: 5000 })}\n\n`
  const keepAlive = ': keep-alive\n\n'

  function open(first, options = {}) {
    const stream = openStream()
    const onError = vi.fn()
    readFrames(stream.response.body, () => {}, options).catch(onError)
    stream.write(first)
    return { ...stream, onError }
  }

  it.each([
    ["a gate's hello", hello, {}, 20_000],
    ["an older gate's first comment", keepAlive, {}, 60_000],
    ['maxSilenceMs', sse(delta('a')), { maxSilenceMs: 90_000 }, 90_000],
  ])('is limited by %s, and any byte ends it', async (_name, first, options, limitMs) => {
    const { write, onError } = open(first, options)
    await vi.advanceTimersByTimeAsync(limitMs - 1)
    write(keepAlive)
    await vi.advanceTimersByTimeAsync(limitMs - 1)
    expect(onError).not.toHaveBeenCalled()
    await vi.advanceTimersByTimeAsync(1)
    expect(onError.mock.lastCall[0].code).toBe('stream-silent')
  })

  it('is not judged by one timer that fires late, as after sleep', async () => {
    const { onError } = open(hello)
    await vi.advanceTimersByTimeAsync(0)
    vi.setSystemTime(Date.now() + 600_000)
    await vi.advanceTimersToNextTimerAsync()
    expect(onError).not.toHaveBeenCalled()
  })

  it.each([
    ['a server that has promised no keep-alives', sse(delta('a')) + keepAlive, {}],
    ['maxSilenceMs: Infinity', hello, { maxSilenceMs: Infinity }],
  ])('has no limit with %s', async (_name, first, options) => {
    const { onError } = open(first, options)
    await vi.advanceTimersByTimeAsync(86_400_000)
    expect(onError).not.toHaveBeenCalled()
  })
})
