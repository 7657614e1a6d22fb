import { call, edit, sh } from './rule-helpers.ts'

/**
 * The fixtures of 0.2.0 hold an Always allow for the first call of each row. It covers the second,
 * and not the third.
 */
export const REMEMBERED = [
  [sh('git log | head'), sh('git log -3; ls'), sh('git log --output=a')],
  [sh('cd app && npm test'), sh('cd app && npm test 2>&1'), sh('cd lib && npm test')],
  [sh('rm a', { cwd: '/w' }), sh('rm  a', { cwd: '/w' }), sh('rm a')],
  [edit('/w/app/a.ts'), edit('/w/app/lib/b.ts'), edit('/w/b.ts')],
  [edit('/x/.env'), edit('/x/.env', { content: 'A=1' }), edit('/x/a')],
  [
    call('fetch', { url: 'https://example.com/a' }),
    call('fetch', { url: 'https://example.com/b' }),
    call('fetch', { url: 'https://example.org/a' }),
  ],
  [call('python', { code: '1' }), call('python', { code: '1' }), call('python', { code: '2' })],
  [
    call('web_search', { query: 'a' }),
    call('web_search', { query: 'b' }),
    call('web_search', { command: 'rm a' }),
  ],
]

/** The same for the kinds of rule that came with format 2. */
export const REMEMBERED_BY_NAME = [
  [
    call('get_run', { method: 'logs', id: 1 }),
    call('get_run', { method: 'logs', id: 2 }),
    call('get_run', { method: 'usage', id: 1 }),
  ],
  [
    call('send_email', { to: 'a', body: 'Some words' }),
    call('send_email', { to: 'a', body: 'Other words' }),
    call('send_email', { to: 'b', body: 'Some words' }),
  ],
]
