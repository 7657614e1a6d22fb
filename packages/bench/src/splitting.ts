import { createGate } from 'tool-confirm/server'
import { type Figure, interleave, ratioOf } from './measure.ts'

const MAX_LINE = 65_536
const SHORTER = 8

/** What a line starts with, repeats and ends with. */
const SHAPES = [
  ['ls', ' a', ''],
  ['ls', ' && ls', ''],
  ['ls ', `'a'"b"\\c`, ''],
  ['ls "', 'a ', ''],
  ['ls\n', "a <<'E'\nE\n", ''],
  ["sed '", '/a/,1p;', "w'"],
] as const

/** The time to judge the longest line, against that for eight lines of an eighth of its length. */
export async function splitting(): Promise<Figure[]> {
  const gate = createGate()
  const who = { user: 'u', session: 's' }
  const ratios: number[] = []
  for (const [start, unit, end] of SHAPES) {
    const timeFor = (lines: number) => async (): Promise<number> => {
      const room = MAX_LINE / lines - start.length - end.length
      const args = { command: start + unit.repeat(room / unit.length) + end }
      const began = performance.now()
      for (let line = 0; line < lines; line++) {
        const { approvalId } = await gate.openRun(who).request({ toolName: 'bash', args })
        await gate.cancel({ ...who, approvalId })
      }
      return performance.now() - began
    }
    const { long, short } = await interleave(9, { long: timeFor(1), short: timeFor(SHORTER) })
    ratios.push(ratioOf(long, short))
  }
  await gate.close()
  const worst = Math.max(...ratios)
  return [
    {
      what: 'A shell line of 65,536 characters against one of 8,192, for each character',
      measured: `${worst.toFixed(2)}x (the worst of ${SHAPES.length} shapes)`,
      target: 'at most 1.5x',
      met: worst <= 1.5,
    },
  ]
}
