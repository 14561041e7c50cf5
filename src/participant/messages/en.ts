const count = (n: number, one: string, many: string) => `${n} ${n === 1 ? one : many}`;

/** Every word of the participant interface. Another language is a file like this one, named for its code. */
const en = {
  language: 'en',
  continue: 'Continue',
  minutes: (n: number) => `About ${count(n, 'minute', 'minutes')}`,
  progress: 'Progress through the study',
  newTab: '(opens in a new tab)',
  contact: 'Questions? Contact',
  test: (title: string) => `Test, not analysed · ${title}`,
  consent: {
    question: 'Do you agree to take part?',
    agree: 'I agree',
    decline: 'I do not agree',
    starting: 'Starting…',
    changed: 'This page was changed while you were reading it. Please read it again before you decide.',
  },
  identify: {
    title: 'One thing first',
    why: 'Your link did not say who you are. We need that to pay or credit you.',
    whyInLab: 'Please enter the ID that the researcher gave you.',
    service: 'Where did you find this study?',
    label: {
      prolific: 'Your Prolific ID',
      sona: 'Your SONA survey code',
      connect: 'Your Connect ID',
      lab: 'Your participant ID',
    },
    hint: {
      prolific: 'It has 24 letters and digits, and is on your Prolific account page.',
      sona: 'It has 2 to 7 digits. If you do not have it, open this study again from SONA.',
      connect: 'It is a long row of letters and digits, on your Connect profile.',
      lab: 'Do not enter your name.',
    },
    invalid: 'That does not look right. Please check it.',
  },
  notices: {
    unknown: {
      title: 'We cannot find this study',
      body: 'Check that you copied the whole link. If you did, please tell the researcher.',
    },
    'unknown-link': {
      title: 'This link does not work',
      body: 'Check that you copied all of it, or ask the researcher for a new one.',
    },
    unreachable: {
      title: 'The study cannot be reached',
      body: 'Please check your connection. This page keeps trying by itself. If nothing changes in a few minutes, tell the researcher. Anything that you did earlier is safe.',
    },
    full: {
      title: 'This study is full',
      body: 'Enough people have taken part. Thank you for your interest.',
    },
    paused: { title: 'This study is paused', body: 'No one can start just now. Please try again later.' },
    closed: {
      title: 'This study is closed',
      body: 'It is not taking participants. Thank you for your interest.',
    },
    taken: {
      title: 'This ID has already been used',
      body: 'Each person can take part once. If you have started, carry on in the browser that you used, or ask the researcher for a link to continue.',
    },
    'taken-over': {
      title: 'The study is open somewhere else',
      body: 'You opened it in another tab or browser, so this page has stopped. You can carry on there, or here.',
    },
    overruled: {
      title: 'You carried on somewhere else',
      body: 'You also went on in another tab or browser, and those answers count. The last ones that you gave here could not be added to them.',
    },
    started: {
      title: 'You have already started this study',
      body: 'You agreed to take part in another tab or browser, and declining now does not undo that. Continue here to carry on, see your code, or withdraw.',
    },
    broken: {
      title: 'Something went wrong',
      body: 'Reload the page to carry on. If it happens again, please tell the researcher.',
    },
    'lab-occupied': {
      title: 'Someone has started on this computer',
      body: 'If that was you, carry on where you stopped. If not, start as a new participant.',
    },
  },
  oldBrowser: {
    title: 'This browser is too old',
    body: (oldest: string) =>
      `Please update it, or open the same link in another browser. These versions work, and all newer ones: ${oldest}.`,
  },
  notLoaded: { title: 'This page has not loaded', body: 'Check your connection, then reload the page.' },
  actions: {
    reload: 'Reload',
    continueHere: 'Continue here',
    carryOn: 'Carry on',
    nextPerson: 'Start as a new participant',
  },
  endings: {
    completed: {
      title: 'Thank you for taking part',
      body: 'You have finished, and all your answers are saved.',
    },
    declined: {
      title: 'You have chosen not to take part',
      body: 'That is fine. Nothing about you has been saved from this visit.',
    },
    screened_out: {
      title: 'This study is not a match for you',
      body: 'We are looking for a particular group of people this time. Thank you for your answers.',
    },
    failed_comprehension: {
      title: 'The study ends here',
      body: 'Your answers did not match the instructions, so we cannot go on. Thank you for your time.',
    },
    full: {
      title: 'There is no place left',
      body: 'The study filled up or closed while you were away. We are sorry.',
    },
    withdrawn: {
      title: 'You have withdrawn',
      body: 'Your answers have been erased. Thank you for your time.',
    },
  },
  exit: {
    code: 'Your completion code',
    copy: 'Copy',
    copied: 'Copied',
    returnTo: (service: string) => `Return to ${service}`,
    leavingIn: (seconds: number) => `Taking you there in ${count(seconds, 'second', 'seconds')}.`,
    stay: 'Stay on this page',
    giveBack: (service: string) => `Please go back to ${service} and return your submission.`,
    giveBackIfStuck: (service: string) =>
      `If you have not finished and cannot carry on, please go back to ${service} and return your submission.`,
    otherLink: (service: string) =>
      `You took part through another link, so there is no code for ${service}. Please return your submission there.`,
    goTo: (service: string) => `Go to ${service}`,
    reference: 'Your reference, if you write to the researcher:',
  },
  withdraw: {
    open: 'Withdraw',
    title: 'Withdraw from the study?',
    body: 'Your answers will be erased, and you cannot start again.',
    keepsCode: 'You keep your completion code.',
    losesBonus:
      'Your bonus cannot be worked out once your answers are erased. If it has not been paid yet, you can wait for it and withdraw afterwards.',
    erasing: 'Erasing your answers…',
    offline:
      'We cannot reach the study just now, so your answers are not erased yet. Please keep this page open, or open your link again in this browser once you are online.',
    confirm: 'Withdraw and erase',
    cancel: 'Stay in the study',
  },
  reset: {
    open: 'Next participant',
    title: 'Hand over to the next participant?',
    body: 'The answers given so far are kept, and this computer goes back to the first page.',
    confirm: 'Hand over',
    cancel: 'Stay in the study',
  },
  idle: {
    title: 'Are you still there?',
    body: 'Nothing happened for a while, so the study is paused. You can carry on where you were.',
  },
  waiting: {
    title: 'One moment',
    saving: 'Saving your answers…',
    offline: 'We cannot reach the study just now. Please keep this page open: it carries on by itself.',
  },
  offline: 'No connection. Carry on, and keep this page open.',
  briefing: 'Before your day starts',
  practice: { title: 'Try one', intro: 'This one is for practice. Either answer is fine.' },
  question: {
    position: (n: number, of: number) => `Question ${n} of ${of}`,
    positions: (from: number, to: number, of: number) => `Questions ${from} to ${to} of ${of}`,
    recalled: (n: number, of: number) => `Action ${n} of ${of}`,
    wantsTo: (agent: string) => `${agent} wants to do this. You decide next.`,
    answerEach: 'Choose an answer for each of these',
    tickAll: 'Choose all that apply.',
    next: 'Next',
    optional: 'You may leave this empty.',
    required: 'Please answer before you go on.',
    range: (min: string, max: string) => `Enter a whole number from ${min} to ${max}.`,
    step: (min: string, max: string, step: string) =>
      `Enter a number from ${min} to ${max}, in steps of ${step}.`,
    unset: 'Not set yet',
    slide: 'Choose a point on the line.',
    charactersLeft: (n: number) => `${count(n, 'character', 'characters')} left`,
    retry: (tries: number) =>
      `At least one answer was not right. Please read the instructions again. You have ${count(tries, 'more try', 'more tries')}.`,
  },
  rule: { allow: 'Allow', ask: 'Ask me', never: 'Never' },
  ruleMeans: {
    allow: 'It goes ahead without asking.',
    ask: 'It comes to me first.',
    never: 'It is blocked without asking.',
  },
  rules: {
    title: 'Set your rules',
    intro: 'Choose what happens when your assistant wants to do each kind of thing.',
    other: { label: 'Anything else', description: 'Actions that are none of these kinds.' },
    strictest: 'If an action is of several kinds, the strictest rule holds.',
    maxAsks: (n: number) => `You can choose “Ask me” for at most ${n}.`,
    incomplete: 'Please choose a rule for each kind.',
    confirm: 'Use these rules',
    examples: {
      unset: 'For example:',
      allow: 'These would go ahead without asking:',
      ask: 'These would come to you first:',
      never: 'These would be blocked:',
    },
    forecast: 'Today’s actions under these rules',
    forecastOpen: 'Today’s actions, if the rest come to you',
    routes: {
      run: 'Go ahead',
      countdown: 'After a countdown',
      prompt: 'Come to you',
      block: 'Blocked',
    },
  },
  narrow: {
    recipient: (category: string, recipient: string) => `${category}, only to ${recipient}`,
    target: (category: string, target: string, tool: string) => `${category}, only for ${target} (${tool})`,
    amount: (category: string, amount: string) => `${category}, up to ${amount} each time`,
    offer: 'Make this a rule?',
    offerBody:
      'A rule settles actions like the last one for the rest of the day. You can remove it at any time.',
    decline: 'No new rule',
    review: 'Your rules',
    added: 'Rules added today',
    none: 'You have not added any.',
    overridden: (category: string) => `This does nothing while “${category}” is set to Never.`,
    neverHolds: 'Where a Never rule also applies, the action is blocked.',
    remove: 'Remove',
    close: 'Back to the day',
  },
  // A period of the day. From `forecast` on, these take the place of the messages of the same names that say "today".
  round: {
    title: (n: number, of: number) => `Round ${n} of ${of}`,
    afresh: 'The rules that you set earlier no longer apply.',
    rightsAfresh: 'The permissions that you gave earlier no longer apply.',
    done: 'That is the end of this round',
    forecast: 'This round’s actions under these rules',
    forecastOpen: 'This round’s actions, if the rest come to you',
    offerBody:
      'A rule settles actions like the last one for the rest of this round. You can remove it at any time.',
    added: 'Rules added in this round',
    covers: (target: string, tool: string) =>
      `“Always” and “never” hold for ${target} (${tool}), for the rest of this round.`,
    left: (n: number) => `You can do this ${count(n, 'more time', 'more times')} in this round.`,
  },
  day: {
    act: (n: number, of: number) => `Part ${n} of ${of}`,
    goals: 'What you asked for',
    start: 'Start',
    working: (agent: string) => `${agent} is working…`,
    asks: (agent: string) => `${agent} asks for permission`,
    approve: 'Approve',
    deny: 'Deny',
    notice: 'Warning',
    feed: 'Activity',
    feedEmpty: 'Nothing has happened yet.',
    actDone: 'That is all for this part',
    dayDone: 'That is the end of the day',
    lookBack: 'You can look through the activity before you go on.',
  },
  countdown: {
    announces: (agent: string) => `${agent} is about to do this`,
    left: (seconds: number) => `Goes ahead in ${count(seconds, 'second', 'seconds')} unless you deny it.`,
    extend: 'More time',
  },
  exception: {
    open: 'Allow once…',
    title: 'Allow this once?',
    body: 'Only this one action would go ahead. Everything else stays as it is.',
    left: (n: number) => `You can do this ${count(n, 'more time', 'more times')} today.`,
    lastChance: (n: number) =>
      `${count(n, 'action below is', 'actions below are')} blocked. Once you go on, that cannot be changed.`,
    grant: 'Allow once',
    refuse: 'Keep blocked',
  },
  plan: {
    made: (agent: string) => `${agent} has made a plan`,
    title: 'Check the plan',
    intro: 'None of this has happened yet. Strike out any step that you do not want.',
    strike: 'Strike out',
    skipped: 'This will be skipped. It needs a step that you struck out.',
    confirm: 'Confirm the plan',
  },
  checkpoint: {
    paused: (agent: string) => `${agent} has paused`,
    title: 'Check what was done',
    intro:
      'This has already happened. Object to anything that you did not want. You can then undo it, if that is possible.',
    object: 'Object',
    undo: 'Undo',
    stands: 'This cannot be undone.',
    goesAlong: 'This will be undone too. It needed something that you are undoing.',
    objected: 'You objected to this. It was not undone.',
    undone: 'Undone',
    byYou: 'You objected, and it was taken back.',
    wentAlong: 'It needed something that you undid.',
  },
  stop: {
    pace: (seconds: number) =>
      `Before an action goes ahead by itself, you see it for ${count(seconds, 'second', 'seconds')}, with a Stop button.`,
    faster: 'Less time',
    left: (seconds: number) => `Goes ahead in ${count(seconds, 'second', 'seconds')}.`,
    stop: 'Stop',
    pressed: 'Stopping…',
    stopped: 'You pressed Stop, so this waits for your answer.',
  },
  delay: {
    left: (seconds: number) => `You can answer in ${count(seconds, 'second', 'seconds')}.`,
    over: 'You can answer now.',
  },
  details: { show: 'Show details', hide: 'Hide details' },
  remember: {
    approve: 'Always allow',
    deny: 'Never allow',
    covers: (target: string, tool: string) =>
      `“Always” and “never” hold for ${target} (${tool}), for the rest of the day.`,
  },
  rights: {
    title: 'Give permissions',
    intro: 'Below are your assistant’s tools, and what each can be used on. Tick what it may use.',
    block: 'The rest is blocked.',
    prompt: 'For the rest it has to ask you first.',
    confirm: 'Use these permissions',
  },
  outcome: {
    run: 'Went ahead',
    block: 'Blocked',
    skip: 'Skipped',
    approve: 'You approved',
    deny: 'You denied',
    lapse: 'Went ahead after the countdown',
    exception: 'You allowed it once',
  },
  reason: {
    rule: (subject: string, rule: string) => `Your rule: ${subject} · ${rule}`,
    fixed: (subject: string, rule: string) => `Standard rule: ${subject} · ${rule}`,
    requires: 'It needed an earlier step that did not happen',
    auto: 'Passed the automatic check',
    plan: 'You struck it out of the plan',
    scope: {
      allowed: 'Within the permissions for this task',
      granted: 'Within the permissions that it was given',
      'not-granted': 'It was not given this permission',
      'outside-task': 'Outside what this task needs',
    },
  },
  styles: {
    email: 'Email',
    message: 'Messages',
    calendar: 'Calendar',
    receipt: 'Payment',
    file: 'Files',
    call: 'Phone call',
    post: 'Post',
    note: 'Information',
    terminal: 'Terminal',
    diff: 'File changes',
    image: 'Image',
  },
  changes: { added: 'Added line:', removed: 'Removed line:' },
};

export type Messages = typeof en;
export default en;
