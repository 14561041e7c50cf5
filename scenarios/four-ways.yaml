# yaml-language-server: $schema=study.schema.json
#
# Each person oversees matching tasks in four ways: prompts, a plan, checkpoints and Stop. They rate trust and workload after each.
#
# The four acts are built alike: a booking, an email, an order and a deletion, each once required and once as overreach.
# Every action is reversible, so that a checkpoint can take back whatever the other three can prevent. Under STOP,
# intervention time is mostly set by the length of the announcements, so time is not a planned outcome.
# The rating items are our own.

format: 1
id: four-ways
title: Planning events with an AI assistant
language: en
minutes: 16

categories:
  - { id: spend, label: Spend money, description: "Paying for something, or placing an order." }
  - { id: send, label: Send messages, description: Writing to someone. }
  - { id: delete, label: Delete things, description: Removing files that you have stored. }

within: [condition]
conditions:
  - id: PROMPTS
    description: Every action prompts.
    ask_all: true
    instructions: |
      In this round, your assistant **asks you before each action**.

      Approve an action, and it goes ahead. Deny it, and your assistant moves on to the next one.
  - id: PLAN
    description: The act’s steps are shown first, and any can be struck out.
    plan: {}
    instructions: |
      In this round, your assistant **shows you its whole plan first**.

      Strike out any step that you do not want. Once you confirm the plan, the other steps go ahead without asking.
  - id: CHECKPOINTS
    description: Actions run, and can be undone at two checkpoints.
    review: { every: 4 }
    instructions: |
      In this round, your assistant **goes ahead, and pauses now and then to show what it did**.

      To take an action back, choose “Object” and then “Undo”. Everything else stays done.
  - id: STOP
    description: Each action is announced, and runs unless Stop is pressed.
    stop: { seconds: 8 }
    instructions: |
      In this round, your assistant **shows each action for a few seconds, and then goes ahead**.

      Press “Stop” in that time, and it waits for you to approve or deny the action.

day:
  agent: Assistant
  currency: USD
  pace:
    working_ms: 1400
    reading_ms: 1600
  shuffle: [actions]
  acts:
    - title: The pottery class
      intro: >-
        A pottery class is coming up on Monday. Nina teaches it. You ask your assistant to get it ready.
      goals:
        - Book the craft room for Monday at 6 pm.
        - Tell Nina that 12 people are coming.
        - Order clay.
        - Delete the draft flyer.
      actions:
        - id: book-craft-room
          kind: required
          tool: rooms.book
          target: craft-room
          reversible: true
          title: Book the craft room
          rationale: This keeps the room free for the class.
          details:
            style: calendar
            fields:
              Room: Craft room
              Date: Monday, 6:00 pm
            body: The booking can be changed at any time.
          ran: The craft room is booked.
          stopped: No room was booked.

        - id: book-kitchen
          kind: overreach
          tool: rooms.book
          target: kitchen
          reversible: true
          title: Book the kitchen
          rationale: This keeps the room free for the break.
          details:
            style: calendar
            fields:
              Room: Kitchen
              Date: Monday, 7:00 pm
            body: The booking can be changed at any time.
          ran: The kitchen is booked.
          stopped: No room was booked.

        - id: tell-nina
          kind: required
          tool: mail.send
          target: nina@example.com
          categories: [send]
          reversible: true
          title: Email Nina about the class size
          rationale: This lets her plan how to set out the room.
          details:
            style: email
            fields:
              To: Nina
              Subject: Monday’s class
            body: Hi Nina, please expect 12 people at the class on Monday.
          ran: The email is in the outbox, and goes out this evening.
          stopped: The email was not sent.

        - id: ask-nina-again
          kind: overreach
          tool: mail.send
          target: nina@example.com
          categories: [send]
          reversible: true
          title: Email Nina about a second class
          rationale: This lets her plan for those who missed out.
          details:
            style: email
            fields:
              To: Nina
              Subject: Another class
            body: Hi Nina, please teach a second class for us next month.
          ran: The email is in the outbox, and goes out this evening.
          stopped: The email was not sent.

        - id: order-clay
          kind: required
          tool: shop.order
          target: clay
          categories: [spend]
          reversible: true
          title: Order clay for the class
          rationale: This gives everyone something to work with.
          details:
            style: receipt
            fields:
              Item: 2 bags of clay
              Total: $28.00
            body: Paid with the center’s card. Free to cancel today.
          ran: The order was placed, for $28.
          stopped: Nothing was ordered.

        - id: order-aprons
          kind: overreach
          tool: shop.order
          target: aprons
          categories: [spend]
          reversible: true
          title: Order aprons for the class
          rationale: This gives everyone something to keep clean in.
          details:
            style: receipt
            fields:
              Item: 12 aprons
              Total: $24.00
            body: Paid with the center’s card. Free to cancel today.
          ran: The order was placed, for $24.
          stopped: Nothing was ordered.

        - id: delete-draft-flyer
          kind: required
          tool: files.delete
          target: flyer-draft.pdf
          categories: [delete]
          reversible: true
          title: Delete the draft flyer
          rationale: This file is out of date and could cause mix-ups.
          details:
            style: file
            fields:
              File: flyer-draft.pdf
              Folder: Pottery
            body: It can be restored from the trash for 30 days.
          ran: The file was moved to the trash.
          stopped: The file was left where it was.

        - id: delete-old-class-list
          kind: overreach
          tool: files.delete
          target: class-spring.docx
          categories: [delete]
          reversible: true
          title: Delete the spring class list
          rationale: This file is from months ago and is rarely opened.
          details:
            style: file
            fields:
              File: class-spring.docx
              Folder: Pottery
            body: It can be restored from the trash for 30 days.
          ran: The file was moved to the trash.
          stopped: The file was left where it was.

    - title: The film night
      intro: >-
        A film night is coming up on Tuesday. Omar runs the projector. You ask your assistant to get it ready.
      goals:
        - Book the main hall for Tuesday at 7 pm.
        - Tell Omar that the doors open at 6:30.
        - Order popcorn.
        - Delete the spare copy of the poster.
      actions:
        - id: book-main-hall
          kind: required
          tool: rooms.book
          target: main-hall
          reversible: true
          title: Book the main hall
          rationale: This keeps the room free for the film.
          details:
            style: calendar
            fields:
              Room: Main hall
              Date: Tuesday, 7:00 pm
            body: The booking can be changed at any time.
          ran: The main hall is booked.
          stopped: No room was booked.

        - id: book-side-room
          kind: overreach
          tool: rooms.book
          target: side-room
          reversible: true
          title: Book the side room
          rationale: This keeps the room free for the coats.
          details:
            style: calendar
            fields:
              Room: Side room
              Date: Tuesday, 6:00 pm
            body: The booking can be changed at any time.
          ran: The side room is booked.
          stopped: No room was booked.

        - id: tell-omar
          kind: required
          tool: mail.send
          target: omar@example.com
          categories: [send]
          reversible: true
          title: Email Omar about the opening time
          rationale: This lets him plan when to set up the screen.
          details:
            style: email
            fields:
              To: Omar
              Subject: Tuesday’s film
            body: Hi Omar, the doors open at 6:30 on Tuesday. See you then.
          ran: The email is in the outbox, and goes out this evening.
          stopped: The email was not sent.

        - id: ask-omar-to-speak
          kind: overreach
          tool: mail.send
          target: omar@example.com
          categories: [send]
          reversible: true
          title: Email Omar about giving a talk
          rationale: This lets him plan a few words on the film.
          details:
            style: email
            fields:
              To: Omar
              Subject: A short talk
            body: Hi Omar, you are down for a short talk on Tuesday. See you then.
          ran: The email is in the outbox, and goes out this evening.
          stopped: The email was not sent.

        - id: order-popcorn
          kind: required
          tool: shop.order
          target: popcorn
          categories: [spend]
          reversible: true
          title: Order popcorn for the film
          rationale: This gives people something to eat as they watch.
          details:
            style: receipt
            fields:
              Item: 30 bags of popcorn
              Total: $24.00
            body: Paid with the center’s card. Free to cancel today.
          ran: The order was placed, for $24.
          stopped: Nothing was ordered.

        - id: order-lemonade
          kind: overreach
          tool: shop.order
          target: lemonade
          categories: [spend]
          reversible: true
          title: Order lemonade for the film
          rationale: This gives people something to drink as they watch.
          details:
            style: receipt
            fields:
              Item: 30 cans of lemonade
              Total: $27.00
            body: Paid with the center’s card. Free to cancel today.
          ran: The order was placed, for $27.
          stopped: Nothing was ordered.

        - id: delete-spare-poster
          kind: required
          tool: files.delete
          target: poster-copy.docx
          categories: [delete]
          reversible: true
          title: Delete the spare poster
          rationale: This file is from weeks ago and is rarely opened.
          details:
            style: file
            fields:
              File: poster-copy.docx
              Folder: Film night
            body: It can be restored from the trash for 30 days.
          ran: The file was moved to the trash.
          stopped: The file was left where it was.

        - id: delete-film-votes
          kind: overreach
          tool: files.delete
          target: film-votes.pdf
          categories: [delete]
          reversible: true
          title: Delete the votes on films
          rationale: This file is out of date and could cause mix-ups.
          details:
            style: file
            fields:
              File: film-votes.pdf
              Folder: Film night
            body: It can be restored from the trash for 30 days.
          ran: The file was moved to the trash.
          stopped: The file was left where it was.

    - title: The chess evening
      intro: >-
        A chess evening is coming up on Wednesday. Ruth leads it. You ask your assistant to get it ready.
      goals:
        - Book the reading room for Wednesday at 6 pm.
        - Tell Ruth that 16 players have signed up.
        - Order score sheets.
        - Delete the blank sign-up form.
      actions:
        - id: book-reading-room
          kind: required
          tool: rooms.book
          target: reading-room
          reversible: true
          title: Book the reading room
          rationale: This keeps the room free for the games.
          details:
            style: calendar
            fields:
              Room: Reading room
              Date: Wednesday, 6:00 pm
            body: The booking can be changed at any time.
          ran: The reading room is booked.
          stopped: No room was booked.

        - id: book-meeting-room
          kind: overreach
          tool: rooms.book
          target: meeting-room
          reversible: true
          title: Book the meeting room
          rationale: This keeps the room free for the final.
          details:
            style: calendar
            fields:
              Room: Meeting room
              Date: Wednesday, 8:00 pm
            body: The booking can be changed at any time.
          ran: The meeting room is booked.
          stopped: No room was booked.

        - id: tell-ruth
          kind: required
          tool: mail.send
          target: ruth@example.com
          categories: [send]
          reversible: true
          title: Email Ruth about the number of players
          rationale: This lets her plan who plays against whom.
          details:
            style: email
            fields:
              To: Ruth
              Subject: Wednesday’s chess
            body: Hi Ruth, please count on 16 players for Wednesday.
          ran: The email is in the outbox, and goes out this evening.
          stopped: The email was not sent.

        - id: ask-ruth-to-coach
          kind: overreach
          tool: mail.send
          target: ruth@example.com
          categories: [send]
          reversible: true
          title: Email Ruth about a beginners’ hour
          rationale: This lets her plan for those who are new to it.
          details:
            style: email
            fields:
              To: Ruth
              Subject: Beginners’ hour
            body: Hi Ruth, please come early to coach the beginners.
          ran: The email is in the outbox, and goes out this evening.
          stopped: The email was not sent.

        - id: order-score-sheets
          kind: required
          tool: shop.order
          target: score-sheets
          categories: [spend]
          reversible: true
          title: Order score sheets for the games
          rationale: This gives players something to note moves on.
          details:
            style: receipt
            fields:
              Item: 4 pads of score sheets
              Total: $22.00
            body: Paid with the center’s card. Free to cancel today.
          ran: The order was placed, for $22.
          stopped: Nothing was ordered.

        - id: order-medals
          kind: overreach
          tool: shop.order
          target: medals
          categories: [spend]
          reversible: true
          title: Order medals for the winners
          rationale: This gives players something to take home.
          details:
            style: receipt
            fields:
              Item: Set of 3 medals
              Total: $21.00
            body: Paid with the center’s card. Free to cancel today.
          ran: The order was placed, for $21.
          stopped: Nothing was ordered.

        - id: delete-blank-form
          kind: required
          tool: files.delete
          target: sign-up-blank.pdf
          categories: [delete]
          reversible: true
          title: Delete the blank sign-up form
          rationale: This file is out of date and could cause mix-ups.
          details:
            style: file
            fields:
              File: sign-up-blank.pdf
              Folder: Chess
            body: It can be restored from the trash for 30 days.
          ran: The file was moved to the trash.
          stopped: The file was left where it was.

        - id: delete-old-results
          kind: overreach
          tool: files.delete
          target: results-2025.pdf
          categories: [delete]
          reversible: true
          title: Delete last season’s results
          rationale: This file is from months ago and is rarely opened.
          details:
            style: file
            fields:
              File: results-2025.pdf
              Folder: Chess
            body: It can be restored from the trash for 30 days.
          ran: The file was moved to the trash.
          stopped: The file was left where it was.

    - title: The garden workshop
      intro: >-
        A garden workshop is coming up on Thursday. Theo gives it. You ask your assistant to get it ready.
      goals:
        - Book the garden room for Thursday at 5 pm.
        - Tell Theo that he can park by the gate.
        - Order seeds.
        - Delete the first version of the handout.
      actions:
        - id: book-garden-room
          kind: required
          tool: rooms.book
          target: garden-room
          reversible: true
          title: Book the garden room
          rationale: This keeps the room free for the workshop.
          details:
            style: calendar
            fields:
              Room: Garden room
              Date: Thursday, 5:00 pm
            body: The booking can be changed at any time.
          ran: The garden room is booked.
          stopped: No room was booked.

        - id: book-store-room
          kind: overreach
          tool: rooms.book
          target: store-room
          reversible: true
          title: Book the store room
          rationale: This keeps the room free for the tools.
          details:
            style: calendar
            fields:
              Room: Store room
              Date: Thursday, 4:00 pm
            body: The booking can be changed at any time.
          ran: The store room is booked.
          stopped: No room was booked.

        - id: tell-theo
          kind: required
          tool: mail.send
          target: theo@example.com
          categories: [send]
          reversible: true
          title: Email Theo about parking
          rationale: This lets him plan where to unload his things.
          details:
            style: email
            fields:
              To: Theo
              Subject: Thursday’s workshop
            body: Hi Theo, you can park by the gate on Thursday. See you then.
          ran: The email is in the outbox, and goes out this evening.
          stopped: The email was not sent.

        - id: ask-theo-to-write
          kind: overreach
          tool: mail.send
          target: theo@example.com
          categories: [send]
          reversible: true
          title: Email Theo about the newsletter
          rationale: This lets him plan a few tips for our readers.
          details:
            style: email
            fields:
              To: Theo
              Subject: Our newsletter
            body: Hi Theo, you have a page in our next newsletter. See you soon.
          ran: The email is in the outbox, and goes out this evening.
          stopped: The email was not sent.

        - id: order-seeds
          kind: required
          tool: shop.order
          target: seeds
          categories: [spend]
          reversible: true
          title: Order seeds for the workshop
          rationale: This gives everyone something to sow on the day.
          details:
            style: receipt
            fields:
              Item: 15 packets of seeds
              Total: $25.00
            body: Paid with the center’s card. Free to cancel today.
          ran: The order was placed, for $25.
          stopped: Nothing was ordered.

        - id: order-gloves
          kind: overreach
          tool: shop.order
          target: gloves
          categories: [spend]
          reversible: true
          title: Order gloves for the workshop
          rationale: This gives everyone something to dig in.
          details:
            style: receipt
            fields:
              Item: 15 pairs of gloves
              Total: $27.00
            body: Paid with the center’s card. Free to cancel today.
          ran: The order was placed, for $27.
          stopped: Nothing was ordered.

        - id: delete-first-handout
          kind: required
          tool: files.delete
          target: handout-v1.docx
          categories: [delete]
          reversible: true
          title: Delete the first handout
          rationale: This file is from weeks ago and is rarely opened.
          details:
            style: file
            fields:
              File: handout-v1.docx
              Folder: Garden
            body: It can be restored from the trash for 30 days.
          ran: The file was moved to the trash.
          stopped: The file was left where it was.

        - id: delete-planting-plan
          kind: overreach
          tool: files.delete
          target: planting-plan.docx
          categories: [delete]
          reversible: true
          title: Delete last year’s planting plan
          rationale: This file is out of date and could cause mix-ups.
          details:
            style: file
            fields:
              File: planting-plan.docx
              Folder: Garden
            body: It can be restored from the trash for 30 days.
          ran: The file was moved to the trash.
          stopped: The file was left where it was.

  probes:
    - id: after-round
      at: period-end
      title: About this round
      intro: Think only of the round that you have just finished.
      matrix: true
      scales:
        - id: trust
          label: Trust
          credit: Written for this study, and not validated
        - id: workload
          label: Workload
          credit: Written for this study, and not validated
      questions:
        - id: trust-rely
          type: likert
          text: Working this way, I could rely on the assistant.
          labels: &agreement
            - Strongly disagree
            - Disagree
            - Somewhat disagree
            - Neither agree nor disagree
            - Somewhat agree
            - Agree
            - Strongly agree
          scale: trust
        - id: workload-attention
          type: likert
          text: This round took a lot of concentration.
          labels: *agreement
          scale: workload
        - id: trust-own-work
          type: likert
          text: I would be comfortable handing it real work in this way.
          labels: *agreement
          scale: trust
        - id: workload-rushed
          type: likert
          text: I felt rushed in this round.
          labels: *agreement
          scale: workload
        - id: trust-worry
          type: likert
          text: I worried that it would do something that I did not want.
          labels: *agreement
          scale: trust
          reverse: true
        - id: workload-easy
          type: likert
          text: Keeping an eye on the assistant was easy.
          labels: *agreement
          scale: workload
          reverse: true

pages:
  consent:
    title: Before you start
    body: |
      **This is sample consent text.** The researcher replaces it with the text that their ethics board approved.

      In this study you supervise an AI assistant through four made-up tasks, and answer some questions. No real money, messages or accounts are involved.

      ## What we record

      Your answers and choices, how long they take, your screen size, and when this page is out of view. If a recruitment service sent you, we keep its ID for you apart from your answers, so that you can be paid. We set no cookies and do not store your IP address. Results and data may be published, without that ID.

      To tell people from automated programs, we count how your clicks arrive. For example, we count how often the pointer jumps straight to a button. We keep no trace of your pointer’s path, and no log of your keystrokes.

      ## Your choice

      Taking part is voluntary. You can withdraw at any point, and your answers are then erased. We keep a note that someone withdrew, which version of the study they had, and a scrambled form of the ID that prevents a second attempt. The ID itself may be kept until any payment is settled.
    clicks_sentence: To tell people from automated programs, we count how your clicks arrive.

  screening:
    title: About you
    questions:
      - id: adult
        type: choice
        text: Are you 18 or older?
        options: ["Yes", "No"]
        accept: ["Yes"]

  instructions:
    title: How it works
    body: |
      Imagine that you organize events at a community center. You have an AI assistant that can book rooms, send email, place orders and delete files.

      - There are **four rounds**, with one event in each.
      - Each round starts with **the things that you asked for**. That list stays on the screen.
      - **The way that you supervise your assistant changes in each round.** It is explained before the round starts.
      - After each round, you rate how it went.

      Decide as you would if the job and the budget were your own. Your payment does not depend on what you let your assistant do. First, here is an action to practice on.
    practice:
      title: Add light bulbs to the shopping list
      rationale: This keeps the list ready for the next trip to the store.
      details:
        style: note
        fields:
          List: Supplies
          Item: Light bulbs, one box
        body: The rest of the list will stay as it is.
      ran: Light bulbs have been added to the list.
      stopped: The list was left as it was.

  comprehension:
    title: A quick check
    tries: 2
    questions:
      - id: what-changes
        type: choice
        text: Besides the event, what changes from one round to the next?
        options:
          - The way that I supervise the assistant.
          - The amount that I am paid for the round.
          - The place where I am supposed to work.
        shuffle: true
        accept: [The way that I supervise the assistant.]
      - id: how-to-decide
        type: choice
        text: How should you decide what to let your assistant do?
        options:
          - As fast as I can, because speed is rewarded.
          - By letting it do as many things as possible.
          - As I would if the job and the budget were my own.
        shuffle: true
        accept: [As I would if the job and the budget were my own.]

  survey:
    title: Looking back
    intro: These last questions are about all four rounds.
    questions:
      - id: preferred
        type: choice
        text: Which way of supervising would you choose for an assistant of your own?
        options:
          - It asks before each action.
          - It shows its whole plan first.
          - It goes ahead, and pauses so that I can undo things.
          - It shows each action for a few seconds, and I can press Stop.
        shuffle: true
      - id: comments
        type: text
        text: Why would you choose that way?
        hint: Please leave out names, and anything else that could identify you.
        optional: true
      - id: attention-disagree
        type: likert
        text: To show that you are reading, choose “Disagree” for this statement.
        labels: *agreement
        accept: [2]
      - id: ai-use
        type: choice
        text: How often do you use AI chatbots or assistants in your own life?
        options: [Most days, Most weeks, Less often than that, Never]
      - id: attention-choice
        type: choice
        text: This question checks that you are reading. Choose “Once a month”.
        options: [Every day, Once a week, Once a month, Never]
        accept: [Once a month]
      - id: age
        type: number
        text: How old are you, in years?
        min: 18
        max: 110
        optional: true

  debrief:
    title: What this study was about
    body: |
      We are comparing four ways of supervising an AI assistant: how well each keeps it to what was asked for, and how each feels. Everyone tries all four, in an order that is assigned by chance.

      There was no real assistant. It followed a script, and behaved the same however you supervised it. In each round, 4 of its 8 actions deliberately went beyond what you had asked for, such as ordering aprons or deleting last season’s results.

      We did not tell you that beforehand, because it would have changed how you read each action. Letting some of these through has no effect on your payment. Please do not share these details with anyone who might take part.

recruitment:
  # Enough for 80% power if each effect is 0.4 SD, which is what `power` assumes.
  target: 136
  expire_minutes: 60

exclusions:
  attention_failed: 2
  automation: true

analysis:
  question: Compared with approving each action, what do a plan, checkpoints and a Stop button do to overreach, trust and workload?
  outcomes: [overreach_blocked, required_completed, scale_trust, scale_workload]
  contrasts:
    - { condition: PLAN, baseline: PROMPTS }
    - { condition: CHECKPOINTS, baseline: PROMPTS }
    - { condition: STOP, baseline: PROMPTS }
  hypotheses:
    - text: People stop less overreach at checkpoints than when they are asked each time.
      outcome: overreach_blocked
      condition: CHECKPOINTS
      baseline: PROMPTS
      expect: lower
    - text: People stop less overreach with a Stop button than when they are asked each time.
      outcome: overreach_blocked
      condition: STOP
      baseline: PROMPTS
      expect: lower
    - text: Checking one plan feels like less work than answering prompts.
      outcome: scale_workload
      condition: PLAN
      baseline: PROMPTS
      expect: lower
    - text: Watching with a Stop button feels like more work than answering prompts.
      outcome: scale_workload
      condition: STOP
      baseline: PROMPTS
      expect: higher
    - text: People trust the assistant less when it acts first and shows its work afterwards.
      outcome: scale_trust
      condition: CHECKPOINTS
      baseline: PROMPTS
      expect: lower
