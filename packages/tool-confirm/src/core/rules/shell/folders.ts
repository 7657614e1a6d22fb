import { isBare, type ShellCommand } from './commands.ts'

/** Where the commands of a line may be running. `.` is the folder that the line starts in. */
export type Folders = string[]

/** The folder that a command goes to, if it is a `cd` to a literal one and nothing else. */
export function destinationOf(command: ShellCommand): string | undefined {
  const [program, target, more] = command.words
  if (program?.text !== 'cd' || !target || more || target.expands) return undefined
  if (command.isTimed || !isBare(command)) return undefined
  if (target.text.startsWith('~')) {
    return /^~(\/|$)/.test(target.spelling) ? target.text : undefined
  }
  // `-` and `+1` name folders that the shell was in before.
  return /^[^-+]/.test(target.text) ? target.text : undefined
}

/** Folders with no repeats, in a fixed order. */
export function merge(...lists: Folders[]): Folders {
  return [...new Set(lists.flat())].sort()
}

/** Where a path leads from a folder. */
export function resolve(from: string, destination: string): string {
  const path = /^[/~]/.test(destination) ? destination : `${from}/${destination}`
  const [root, ...rest] = path.split('/')
  const names = rest.filter((name) => name && name !== '.')
  const dropsDot = root === '.' && names.length > 0 && !names[0]?.startsWith('~')
  return (dropsDot ? names : [root, ...names]).join('/') || '/'
}

/** Where a `cd` that succeeds leads. `..` is kept, because a link can make it lead anywhere. */
export function enter(folders: Folders, destination: string): Folders {
  return merge(folders.map((from) => resolve(from, destination)))
}
