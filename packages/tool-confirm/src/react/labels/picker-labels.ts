/** The text that only the open picker shows, in English. */
export const pickerLabels = {
  pickTitle: 'Run without asking',
  pickCalls: 'Which calls',
  pickCalls_usual: 'as suggested',
  pickCalls_arguments: 'those that fit below',
  pickCalls_tool: 'any call to this tool',
  pickSame: 'is this value',
  pickAny: 'is anything',
  pickUpTo: 'is at most',
  pickLimit: 'Limit for {name}',
  pickBadLimit: 'Enter a number, 0 or more.',
  pickWhere: 'Where',
  pickHowOften: 'How often',
  pickNoCount: 'no limit',
  pickTimes: '{count} more time(s)',
  pickRule: 'This rule',
  pickAdds: 'Your other rules stay as they are.',
  pickAboveLimit:
    'In this call, “{name}” is {value}, which is above the limit. “{choice}” still runs it now.',
  pickWarns_destructive:
    'This tool can do harm that is hard to undo. With this rule, it runs in cases that you have not seen.',
  pickWarns_shell:
    'This tool runs commands or code. With this rule, the agent can run them in ways that you have not seen.',
  pickSave: 'Allow and remember',
}
