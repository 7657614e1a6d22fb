import { type Scenario, terminal } from '../turn.ts'

/** What the agent says, and the command that follows it. */
const STEPS = [
  ['This takes twelve commands. Press Always allow each time, and only four ask.', 'ls src'],
  ['Where are prices formatted?', 'grep -rn "formatPrice" src | head -20'],
  ['In the cart, so I’ll read that.', "sed -n '1,40p' src/cart.ts"],
  ['Now for what you changed.', 'git status --short && git diff --stat'],
  ['Just one line.', 'git diff src/cart.ts'],
  ['It rounds once, at the total. On to the tests.', 'npm test 2>&1 | tail -20'],
  ['Was that all of them?', 'find src -name "*.test.ts" | wc -l'],
  ['The cart’s own, once more.', 'npm test -- cart.test.ts'],
  ['Is there any other check to run?', `cat package.json | grep -A 5 '"scripts"'`],
  ['No, so I’ll commit.', 'git add src/cart.ts && git commit -m "Round prices once, at the total"'],
  ['Is anything left?', 'git status'],
  ['Only the new test.', 'git add -A && git commit -m "Test the rounding"'],
] as const

/** A dozen everyday commands, of which a few remembered allows cover the rest. */
export const codingSession: Scenario = {
  id: 'coding-session',
  title: 'Twelve commands, four answers',
  prompt: 'Check my rounding fix, then commit it.',
  async play(turn) {
    let skipped = 0
    for (const [text, command] of STEPS) {
      await turn.say(text)
      const { status } = await turn.call(terminal(command))
      if (status !== 'done') skipped++
    }
    await turn.say(
      skipped > 0
        ? `I did not run ${skipped} of the twelve commands, so check the result yourself.`
        : 'Committed. The rules have limits: type “run git diff --output=notes.txt”, and I ask again.',
    )
  },
}
