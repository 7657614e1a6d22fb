import type { Words } from './shell.ts'

const oneOf = (names: string): RegExp => new RegExp(`^(${names.replace(/\s+/g, '|')})[\\d.]*$`, 'i')

/** These only read and print, so their arguments need not match. */
const READS_ONLY = /^(ls|cat|head|tail|wc|pwd|echo|grep|stat|du|df|which|whoami|diff)$/

/** Wrappers, interpreters, shell keywords and destructive programs: one use says nothing of the next. */
const EXACT_PROGRAM = oneOf(`[a-z]*sh sudo su doas env exec eval source command builtin xargs
  time timeout nice nohup watch [sl]trace chroot setsid stdbuf flock busybox parallel script
  if then else elif while until for select case do coproc function
  cd pushd export set unset alias trap hash enable read printf test declare typeset let
  python pypy node deno bun npx pnpx bunx uvx tsx ruby perl php lua java osascript cmd [gm]?awk sed
  find make psql mysql sqlite rm rmdir unlink shred mv cp ln dd tee truncate ch(mod|own|grp)
  p?kill(all)? mkfs u?mount shutdown reboot del curl wget scp rsync nc tar gh aws gcloud az`)

/** Sub-commands that run other code, destroy data, or have sub-commands of their own. */
const EXACT_SUBCOMMAND =
  oneOf(`run(-script)? exec x dlx eval shell rm rmi remove delete destroy drop
  prune purge uninstall kill reset restore clean checkout rebase config bisect submodule compose
  container image volume system workspaces? tool`)

const PLAIN_WORD = /^[a-z][a-z\d_:-]*$/i

/**
 * The program and sub-command by which a command is remembered, or `undefined` where only the very
 * same line is safe to remember.
 */
export function commandKey([program = '', subcommand]: Words): string | undefined {
  if (READS_ONLY.test(program)) return program
  if (!PLAIN_WORD.test(program) || EXACT_PROGRAM.test(program)) return undefined
  if (!subcommand || !PLAIN_WORD.test(subcommand) || EXACT_SUBCOMMAND.test(subcommand)) {
    return undefined
  }
  return `${program} ${subcommand}`
}
