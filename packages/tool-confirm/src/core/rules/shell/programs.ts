// All that the matcher knows about programs. A command that is not here, or that fails its row's
// conditions, is remembered word for word. Storybook shows these lists, and a test compares.
import type { Row } from './conditions.ts'

/** Only read and print. They share one key, in every folder. */
export const READERS: Row[] = [
  {
    commands:
      'ls, cat, head, tail, wc, cut, tr, nl, cmp, stat, du, df, echo, pwd, which, basename, ' +
      'dirname, realpath, uname, whoami, sleep, true',
  },
  {
    commands: 'grep, egrep, fgrep',
    harmless:
      '-a -b -c -e -f -h -i -l -m -n -o -q -r -s -v -w -x -z -A -B -C -E -F -G -H -I -L -P -R -Z ' +
      '--color= --include= --exclude= --exclude-dir= --recursive --line-number --ignore-case ' +
      '--count --files-with-matches --line-buffered --max-count= --context=',
    operands: 'searched',
  },
  {
    commands: 'rg',
    harmless:
      '-a -c -e -g= -i -l -m -n -o -p -q -s -t= -v -w -x -A -B -C -F -H -I -M -N -P -S -T= -U ' +
      '--color= --glob= --type= --files --files-with-matches --line-number --ignore-case --count ' +
      '--fixed-strings --no-heading --max-count= --context= --json --pretty --sort=',
    operands: 'searched',
  },
  {
    commands: 'find',
    harmless:
      '-name -iname -path -ipath -regex -iregex -type -maxdepth -mindepth -depth -size -empty ' +
      '-mtime -mmin -newer -perm -user -executable -not -and -or -a -o -prune -print -print0 ' +
      '-printf -ls -quit -xdev -E -H -L -P',
  },
  {
    commands: 'jq',
    harmless: '-c -e -j -n -r -s -M -R -S --arg --argjson --raw-output --compact-output --slurp',
    operands: 'jq-filter',
  },
  { commands: 'sort', harmless: '-b -d -f -g -h -k= -n -r -s -t= -u -z -M -V --reverse --unique' },
  { commands: 'tree', harmless: '-a -d -f -h -i -s -C -F -I -L -P --dirsfirst --gitignore' },
  {
    commands: 'diff',
    harmless: '-a -b -c -i -q -r -s -u -w -x -y -B -N -U --brief --color= --exclude= --unified=',
    operands: 'searched',
  },
  { commands: 'date', harmless: '-u -I= -R --utc --iso-8601= --date=', operands: 'date-format' },
  { commands: 'uniq', operands: 'one-input' },
  { commands: 'printf', operands: 'text-format' },
  { commands: 'sed', harmless: '-n -E -r --quiet', operands: 'sed-script' },
]

/** Look at a project. Each has a key of its own, for one folder. */
export const LOOKS: Row[] = [
  {
    commands:
      'git status, git log, git diff, git show, git blame, git shortlog, git describe, ' +
      'git rev-parse, git ls-files, git stash list',
    risky: '--output --ext-diff --textconv --show-signature --help',
  },
  { commands: 'git grep', risky: '-O --open-files-in-pager --textconv --ext-grep --help' },
  {
    commands: 'git branch, git remote',
    harmless: '-a -r -v --all --show-current',
    operands: 'none',
  },
  { commands: 'docker ps, docker images, docker logs, docker compose ps, docker compose logs' },
  { commands: 'npm ls, pnpm ls, pip list, pip show, cargo tree', harmless: '--depth= --json' },
]

const SCRIPT_OPTIONS = '-s --silent --if-present --run -t --verbose'

/** Everyday tasks. Each has a key of its own, for one folder. */
export const TASKS: Row[] = [
  { commands: 'git add', harmless: '-A --all -u --update -N -n --dry-run -v' },
  { commands: 'git commit', harmless: '-m --message= -a --all -s --signoff -q --quiet' },
  { commands: 'git fetch', harmless: '--all --tags -q --quiet -v', operands: 'refs' },
  {
    commands: 'git pull',
    harmless: '--ff-only --rebase --no-rebase -q --quiet',
    operands: 'refs',
    isExact: true,
  },
  {
    commands: 'git push',
    harmless: '-u --set-upstream --dry-run -q --quiet',
    operands: 'refs',
    isExact: true,
  },
  { commands: 'mkdir', harmless: '-p --parents -v' },
  { commands: 'npm test, bun test', harmless: SCRIPT_OPTIONS },
  {
    commands: 'cargo test, cargo build, cargo check, cargo clippy, cargo fmt --check',
    harmless:
      '-p --package= --workspace --all --all-targets --lib --bin= --test= --tests --doc ' +
      '--features= --all-features --release --locked --offline -q --quiet -v -D ' +
      '--no-fail-fast --nocapture --exact',
  },
  {
    commands: 'go test, go build, go vet',
    harmless: '-v -run= -count= -race -short -cover -failfast -timeout= -tags=',
  },
  {
    commands: 'make test, make build, make check, make lint',
    harmless: '-j -k -s',
    operands: 'none',
  },
]

/** Package scripts, which are tasks after one of `SCRIPT_RUNNERS`. So is a variant: `test:unit`. */
export const SCRIPTS: Row[] = [
  { commands: 'test, build, check, lint, typecheck, type-check', harmless: SCRIPT_OPTIONS },
]

/** What starts a package script. */
export const SCRIPT_RUNNERS = 'npm run, pnpm run, pnpm, yarn run, yarn, bun run'

/** Checkers, which are tasks by themselves or after one of `CHECKER_RUNNERS`. */
export const CHECKERS: Row[] = [
  { commands: 'tsc', harmless: '--noEmit -p --project --pretty --skipLibCheck --strict' },
  { commands: 'eslint, oxlint, prettier --check', harmless: '--quiet --max-warnings= --ext=' },
  { commands: 'vitest run, jest', harmless: '-t --silent --verbose --bail= --runInBand' },
  { commands: 'pytest', harmless: '-q -v -x -s -k -m --tb= --lf --maxfail= --no-header' },
  {
    commands: 'mypy, pyright, ruff check, ruff format --check, black --check',
    harmless: '-q --strict',
  },
]

/** What starts a checker that a project has installed. */
export const CHECKER_RUNNERS =
  'npx, pnpm exec, pnpm, yarn, bunx, uv run, poetry run, python -m, python3 -m'

/** Can change what later commands mean, so a line that has one is remembered only as a whole. */
export const SHELL_CHANGERS =
  'cd, chdir, pushd, popd, export, source, ., alias, unalias, eval, exec, command, builtin, set, ' +
  'unset, setopt, shopt, declare, typeset, local, readonly, let, read, readarray, mapfile, ' +
  'getopts, printf, hash, enable, trap, umask, ulimit'
