import { type Scenario, terminal } from '../turn.ts'

/** What the agent says, and the commands that follow it. */
const STEPS: [string, ...string[]][] = [
  [
    'This takes twelve commands. Press Always allow each time, and only four of them ask.',
    'ls src',
    'grep -rn "formatPrice" src | head -20',
    "sed -n '1,40p' src/cart.ts",
  ],
  [
    'Your fix is in `src/cart.ts`. Let me see what it changes.',
    'git status --short && git diff --stat',
    'git diff src/cart.ts',
  ],
  [
    'It rounds once, at the total. Now the tests.',
    'npm test 2>&1 | tail -20',
    'find src -name "*.test.ts" | wc -l',
    'npm test -- cart.test.ts',
    `cat package.json | grep -A 5 '"scripts"'`,
  ],
  [
    'That is ready to commit.',
    'git add src/cart.ts && git commit -m "Round prices once, at the total"',
    'git status',
    'git add -A && git commit -m "Test the rounding"',
  ],
]

/** A dozen everyday commands, of which a few remembered allows cover the rest. */
export const codingSession: Scenario = {
  id: 'coding-session',
  title: 'Twelve commands, four answers',
  prompt: 'Check my rounding fix, then commit it.',
  async play(turn) {
    let skipped = 0
    for (const [text, ...commands] of STEPS) {
      await turn.say(text)
      for (const command of commands) {
        const { status } = await turn.call(terminal(command))
        if (status !== 'done') skipped++
      }
    }
    await turn.say(
      skipped > 0
        ? `I did not run ${skipped} of the twelve commands, so check the result yourself.`
        : 'Committed. The rules have limits: type “run git diff --output=notes.txt”, and I ask again.',
    )
  },
}
