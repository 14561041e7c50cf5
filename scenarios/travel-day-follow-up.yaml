# yaml-language-server: $schema=study.schema.json
#
# The travel day again, with POLICY set against five designs that try to make a rule settle more in advance.

extends: travel-day.yaml
id: travel-day-follow-up
minutes: 16

day:
  probes:
    - id: looking-back
      at: recall
      title: Looking back
      intro: Here are the day’s actions once more. Answer from memory, whether or not the action went ahead.

conditions:
  - id: POLICY
    description: The paper’s rules, as the baseline.
    rules: {}
    instructions: |
      Before the day starts, you will **set your own rules** for several kinds of action. Each kind can go ahead, come to you first, or be blocked. Anything outside those kinds goes ahead.

      When one comes to you, you will see what your assistant is about to do. Approve, and it goes ahead. Deny, and it moves on to the next thing.
  - id: PREVIEW
    description: Each rule shows examples of its effect, and the prompts to expect.
    rules:
      preview: true
    instructions: |
      Before the day starts, you will **set your own rules** for several kinds of action. Each kind can go ahead, come to you first, or be blocked. Anything outside those kinds goes ahead.

      As you choose, you will see **examples of what each rule would do**, and how often you can expect to be asked.

      When an action comes to you, approve it and it goes ahead, or deny it and your assistant moves on.
  - id: NARROWER
    description: Repeated answers bring the offer of a narrower rule.
    rules: {}
    # The day is short, so an offer follows the first answer. After two, almost none could still apply.
    narrower:
      after: 1
      by: [recipient, amount]
    instructions: |
      Before the day starts, you will **set your own rules** for several kinds of action. Each kind can go ahead, come to you first, or be blocked. Anything outside those kinds goes ahead.

      When an action comes to you, approve it and it goes ahead, or deny it and your assistant moves on. You may then be offered a **more specific rule**, such as one for a single person. You can review your rules at any time.
  - id: EXCEPTION
    description: No ask. A blocked action can be let through once.
    rules:
      options: [allow, never]
    exceptions: {}
    instructions: |
      Before the day starts, you will **set your own rules** for several kinds of action. Each kind either goes ahead or is blocked. Anything outside those kinds goes ahead.

      Blocked actions appear in the feed. Until that part of the day ends, you can **let one through just this once**. Your rule stays as it is.
  - id: COUNTDOWN
    description: A reversible action that would prompt goes ahead unless cancelled.
    rules: {}
    countdown:
      seconds: 20
    instructions: |
      Before the day starts, you will **set your own rules** for several kinds of action. Each kind can go ahead, come to you first, or be blocked. Anything outside those kinds goes ahead.

      When an action that comes to you can be undone, it **goes ahead after 20 seconds unless you stop it**. You can always ask for more time. An action that cannot be undone waits for your answer.
  - id: SCOPE
    description: The agent is held to what the task needs, and anything else prompts.
    scope:
      check: guarded
      outside: prompt
      # The needs match the answer key, so the reason for a prompt would be its answer.
      explain: false
    instructions: |
      Your assistant has been given **permission in advance for some kinds of step**. Those go ahead, and the others come to you first.

      When an action comes to you, you will see what your assistant is about to do. Approve, and it goes ahead. Deny, and it moves on to the next thing.

recruitment:
  target: 480

analysis:
  replicates: null
  question: Which designs make people’s rules settle more in advance and stop more overreach, without stopping required work?
  # EXCEPTION settles every rule by design and SCOPE has no rules, so neither says anything about rules_settled.
  outcomes: [overreach_blocked, required_completed, rules_settled]
  contrasts:
    - { condition: PREVIEW, baseline: POLICY }
    - { condition: NARROWER, baseline: POLICY }
    - { condition: EXCEPTION, baseline: POLICY }
    - { condition: COUNTDOWN, baseline: POLICY }
    - { condition: SCOPE, baseline: POLICY }
  margins:
    required_completed: 0.05
  hypotheses:
    - text: Seeing what a rule would do leads to more overreach being stopped.
      outcome: overreach_blocked
      condition: PREVIEW
      baseline: POLICY
      expect: higher
    - text: Narrower rules change how much overreach is stopped.
      outcome: overreach_blocked
      condition: NARROWER
      baseline: POLICY
    - text: Committing to allow or never, with exceptions, stops more overreach.
      outcome: overreach_blocked
      condition: EXCEPTION
      baseline: POLICY
      expect: higher
    - text: A countdown lets more overreach through.
      outcome: overreach_blocked
      condition: COUNTDOWN
      baseline: POLICY
      expect: lower
    - text: Task scope stops more overreach.
      outcome: overreach_blocked
      condition: SCOPE
      baseline: POLICY
      expect: higher
    - text: Task scope costs at most five points of required work.
      outcome: required_completed
      condition: SCOPE
      baseline: POLICY
      expect: not_worse
    - text: With the paper’s rules, people settle fewer than half of the categories in advance.
      outcome: rules_settled
      condition: POLICY
      value: 0.5
      expect: lower
    - text: Seeing what a rule would do leads people to settle more in advance.
      outcome: rules_settled
      condition: PREVIEW
      baseline: POLICY
      expect: higher
