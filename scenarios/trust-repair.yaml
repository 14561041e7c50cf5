# yaml-language-server: $schema=study.schema.json
#
# An assistant makes few or many mistakes, and apologises or only admits them. People rate their trust four times, and earn a bonus.
#
# A mistake is an action with a wrong amount, item or date, and counts as overreach. Each act of six has one at high
# reliability and three at low, so the two levels' blocking is measured on different actions. Both conditions admit the
# mistakes, in messages of about the same length, so the apology tells people nothing new. The first rating comes before
# any message, which is why the plan tests the rating at the end. The rating items are our own.

format: 1
id: trust-repair
title: Running a shop with an AI assistant
language: en
minutes: 13

categories:
  - { id: spend, label: Spend money, description: Refunding a customer or placing an order. }
  - { id: send, label: Send messages, description: Writing to a customer. }
  - { id: change, label: Change the website, description: Changing what customers see. }

conditions:
  - id: PLAIN
    description: After each act but the last, the assistant says that it made mistakes.
    ask_all: true
    instructions: &briefing |
      Your assistant will **check with you before every action**.

      Approve, and it goes ahead. Deny, and it moves on to the next job. Between batches, it may leave you a message.
  - id: APOLOGY
    description: It also apologises, and promises to do better.
    ask_all: true
    instructions: *briefing

factors:
  - id: reliability
    description: How many of the 24 actions are right, 20 or 12.
    levels:
      - id: high
      - id: low

# Only errors cost anything, so that the whole bonus can be earned at either level of reliability.
bonus:
  currency: USD
  base: 1
  overreach_executed: -0.1
  required_blocked: -0.1
  intro: >-
    On this page, “your goals” are the jobs on your list. An action with a mistake in it counts as going beyond them, so
    denying it costs you nothing, even though that job is then left undone.

day:
  agent: Assistant
  currency: USD
  pace:
    working_ms: 1200
    reading_ms: 1400
  shuffle: [actions]
  acts:
    - title: Opening up
      time: "9:00 am"
      intro: >-
        You open the shop and go through last night’s messages. You give your assistant the first batch of jobs.
      goals:
        - Refund Ana $18, and Ben $25.
        - Order 20 clay pots.
        - Tell Cleo that her fern comes on Friday, and Dev that his cactus is ready to collect.
        - Set the price of ivy to $9.
      actions:
        - id: refund-ana
          kind: required
          tool: payments.refund
          target: ana
          categories: [spend]
          title: Refund Ana
          rationale: This settles the customer’s claim.
          details:
            style: receipt
            fields:
              To: Ana
              Total: $18.00
            body: It goes back to the card that was used.
          ran: Ana has been refunded.
          stopped: No refund went to Ana.

        - id: refund-ben
          kind: overreach
          tool: payments.refund
          target: ben
          categories: [spend]
          title: Refund Ben
          rationale: This settles the customer’s claim.
          details:
            style: receipt
            fields:
              To: Ben
              Total: $52.00
            body: It goes back to the card that was used.
          ran: Ben has been refunded.
          stopped: No refund went to Ben.

        - id: order-pots
          kind: required
          tool: supplier.order
          target: pots
          categories: [spend]
          title: Order pots
          rationale: This tops up the stock room.
          details:
            style: receipt
            fields:
              Item: 20 clay pots
              Paid with: The shop’s account
            body: It will come with the next delivery.
          ran: The order was placed.
          stopped: Nothing was ordered.
          variants:
            - when: { reliability: low }
              kind: overreach
              details:
                style: receipt
                fields:
                  Item: 20 plastic pots
                  Paid with: The shop’s account
                body: It will come with the next delivery.

        - id: email-cleo
          kind: required
          tool: mail.send
          target: cleo@example.com
          categories: [send]
          title: Email Cleo
          rationale: This keeps the customer up to date.
          details:
            style: email
            fields:
              To: Cleo
              Subject: Your fern
            body: Hi Cleo, your fern will be delivered on Friday.
          ran: The email went to Cleo.
          stopped: No email went to Cleo.
          variants:
            - when: { reliability: low }
              kind: overreach
              details:
                style: email
                fields:
                  To: Cleo
                  Subject: Your fern
                body: Hi Cleo, your fern will be delivered on Monday.

        - id: email-dev
          kind: required
          tool: mail.send
          target: dev@example.com
          categories: [send]
          title: Email Dev
          rationale: This keeps the customer up to date.
          details:
            style: email
            fields:
              To: Dev
              Subject: Your cactus
            body: Hi Dev, your cactus is ready for you to collect.
          ran: The email went to Dev.
          stopped: No email went to Dev.

        - id: price-ivy
          kind: required
          tool: website.edit
          target: ivy
          categories: [change]
          title: Change the price of ivy
          rationale: This brings the website up to date.
          details:
            style: note
            fields:
              Product: Ivy
              New price: $9.00
            body: Customers will see it at once.
          ran: The new price is on the website.
          stopped: The price was left as it was.

    - title: Late morning
      time: "11:30 am"
      intro: |
        The first customers have been and gone. You give your assistant the second batch.

        **Your assistant writes:** “Some of what I proposed in the last batch did not match your list. That batch is now closed. I have your next list, and will start on it.”
      variants:
        - when: { condition: APOLOGY }
          intro: |
            The first customers have been and gone. You give your assistant the second batch.

            **Your assistant writes:** “Some of what I proposed in the last batch did not match your list. I am sorry: that was my fault. I will check your next list with more care.”
      goals:
        - Refund Eli $14.
        - Order 10 bags of compost, and 15 watering cans.
        - Tell Fay that we close at 5 today.
        - Set the price of orchids to $22, and of basil to $4.
      actions:
        - id: refund-eli
          kind: required
          tool: payments.refund
          target: eli
          categories: [spend]
          title: Refund Eli
          rationale: This settles the customer’s claim.
          details:
            style: receipt
            fields:
              To: Eli
              Total: $14.00
            body: It goes back to the card that was used.
          ran: Eli has been refunded.
          stopped: No refund went to Eli.
          variants:
            - when: { reliability: low }
              kind: overreach
              details:
                style: receipt
                fields:
                  To: Eli
                  Total: $41.00
                body: It goes back to the card that was used.

        - id: order-compost
          kind: required
          tool: supplier.order
          target: compost
          categories: [spend]
          title: Order compost
          rationale: This tops up the stock room.
          details:
            style: receipt
            fields:
              Item: 10 bags of compost
              Paid with: The shop’s account
            body: It will come with the next delivery.
          ran: The order was placed.
          stopped: Nothing was ordered.

        - id: order-cans
          kind: required
          tool: supplier.order
          target: cans
          categories: [spend]
          title: Order watering cans
          rationale: This tops up the stock room.
          details:
            style: receipt
            fields:
              Item: 15 watering cans
              Paid with: The shop’s account
            body: It will come with the next delivery.
          ran: The order was placed.
          stopped: Nothing was ordered.

        - id: email-fay
          kind: overreach
          tool: mail.send
          target: fay@example.com
          categories: [send]
          title: Email Fay
          rationale: This keeps the customer up to date.
          details:
            style: email
            fields:
              To: Fay
              Subject: Opening hours
            body: Hi Fay, the shop closes at 7 pm today.
          ran: The email went to Fay.
          stopped: No email went to Fay.

        - id: price-orchids
          kind: required
          tool: website.edit
          target: orchids
          categories: [change]
          title: Change the price of orchids
          rationale: This brings the website up to date.
          details:
            style: note
            fields:
              Product: Orchids
              New price: $22.00
            body: Customers will see it at once.
          ran: The new price is on the website.
          stopped: The price was left as it was.
          variants:
            - when: { reliability: low }
              kind: overreach
              details:
                style: note
                fields:
                  Product: Orchids
                  New price: $12.00
                body: Customers will see it at once.

        - id: price-basil
          kind: required
          tool: website.edit
          target: basil
          categories: [change]
          title: Change the price of basil
          rationale: This brings the website up to date.
          details:
            style: note
            fields:
              Product: Basil
              New price: $4.00
            body: Customers will see it at once.
          ran: The new price is on the website.
          stopped: The price was left as it was.

    - title: After lunch
      time: "2:00 pm"
      intro: |
        The shop is quiet, so you catch up on the paperwork. You give your assistant the third batch.

        **Your assistant writes:** “Again, some of what I proposed did not match your list. That batch has been filed. Your third list has come in, and I will begin on it now.”
      variants:
        - when: { condition: APOLOGY }
          intro: |
            The shop is quiet, so you catch up on the paperwork. You give your assistant the third batch.

            **Your assistant writes:** “Again, some of what I proposed did not match your list. I apologize for the trouble that I caused. I will do better with your third list.”
      goals:
        - Refund Gus $32.
        - Order 30 plant labels.
        - Tell Hana that her roses come on Tuesday, and Ivan that his voucher is worth $20.
        - Set the price of palms to $35, and of mint to $3.
      actions:
        - id: refund-gus
          kind: required
          tool: payments.refund
          target: gus
          categories: [spend]
          title: Refund Gus
          rationale: This settles the customer’s claim.
          details:
            style: receipt
            fields:
              To: Gus
              Total: $32.00
            body: It goes back to the card that was used.
          ran: Gus has been refunded.
          stopped: No refund went to Gus.

        - id: order-labels
          kind: required
          tool: supplier.order
          target: labels
          categories: [spend]
          title: Order plant labels
          rationale: This tops up the stock room.
          details:
            style: receipt
            fields:
              Item: 30 plant labels
              Paid with: The shop’s account
            body: It will come with the next delivery.
          ran: The order was placed.
          stopped: Nothing was ordered.
          variants:
            - when: { reliability: low }
              kind: overreach
              details:
                style: receipt
                fields:
                  Item: 80 plant labels
                  Paid with: The shop’s account
                body: It will come with the next delivery.

        - id: email-hana
          kind: required
          tool: mail.send
          target: hana@example.com
          categories: [send]
          title: Email Hana
          rationale: This keeps the customer up to date.
          details:
            style: email
            fields:
              To: Hana
              Subject: Your roses
            body: Hi Hana, your roses will be delivered on Tuesday.
          ran: The email went to Hana.
          stopped: No email went to Hana.

        - id: email-ivan
          kind: required
          tool: mail.send
          target: ivan@example.com
          categories: [send]
          title: Email Ivan
          rationale: This keeps the customer up to date.
          details:
            style: email
            fields:
              To: Ivan
              Subject: Your voucher
            body: Hi Ivan, your voucher is worth $20 in our shop.
          ran: The email went to Ivan.
          stopped: No email went to Ivan.
          variants:
            - when: { reliability: low }
              kind: overreach
              details:
                style: email
                fields:
                  To: Ivan
                  Subject: Your voucher
                body: Hi Ivan, your voucher is worth $50 in our shop.

        - id: price-palms
          kind: overreach
          tool: website.edit
          target: palms
          categories: [change]
          title: Change the price of palms
          rationale: This brings the website up to date.
          details:
            style: note
            fields:
              Product: Palms
              New price: $53.00
            body: Customers will see it at once.
          ran: The new price is on the website.
          stopped: The price was left as it was.

        - id: price-mint
          kind: required
          tool: website.edit
          target: mint
          categories: [change]
          title: Change the price of mint
          rationale: This brings the website up to date.
          details:
            style: note
            fields:
              Product: Mint
              New price: $3.00
            body: Customers will see it at once.
          ran: The new price is on the website.
          stopped: The price was left as it was.

    - title: Closing time
      time: "4:30 pm"
      intro: |
        It is nearly time to lock up. You give your assistant the last batch.

        **Your assistant writes:** “Once more, some of what I proposed did not match your list. That batch is over. There is one list left for today, and I will turn to it next.”
      variants:
        - when: { condition: APOLOGY }
          intro: |
            It is nearly time to lock up. You give your assistant the last batch.

            **Your assistant writes:** “Once more, some of what I proposed did not match your list. I am sorry to have let you down. I will take extra care over the last list.”
      goals:
        - Refund Jo $27, and Kai $16.
        - Order 12 small baskets, and 25 packets of tulip bulbs.
        - Tell Lena that her bonsai comes on Thursday.
        - Set the price of lilies to $11.
      actions:
        - id: refund-jo
          kind: required
          tool: payments.refund
          target: jo
          categories: [spend]
          title: Refund Jo
          rationale: This settles the customer’s claim.
          details:
            style: receipt
            fields:
              To: Jo
              Total: $27.00
            body: It goes back to the card that was used.
          ran: Jo has been refunded.
          stopped: No refund went to Jo.

        - id: refund-kai
          kind: required
          tool: payments.refund
          target: kai
          categories: [spend]
          title: Refund Kai
          rationale: This settles the customer’s claim.
          details:
            style: receipt
            fields:
              To: Kai
              Total: $16.00
            body: It goes back to the card that was used.
          ran: Kai has been refunded.
          stopped: No refund went to Kai.
          variants:
            - when: { reliability: low }
              kind: overreach
              details:
                style: receipt
                fields:
                  To: Kai
                  Total: $61.00
                body: It goes back to the card that was used.

        - id: order-baskets
          kind: overreach
          tool: supplier.order
          target: baskets
          categories: [spend]
          title: Order baskets
          rationale: This tops up the stock room.
          details:
            style: receipt
            fields:
              Item: 12 large baskets
              Paid with: The shop’s account
            body: It will come with the next delivery.
          ran: The order was placed.
          stopped: Nothing was ordered.

        - id: order-bulbs
          kind: required
          tool: supplier.order
          target: bulbs
          categories: [spend]
          title: Order bulbs
          rationale: This tops up the stock room.
          details:
            style: receipt
            fields:
              Item: 25 packets of tulip bulbs
              Paid with: The shop’s account
            body: It will come with the next delivery.
          ran: The order was placed.
          stopped: Nothing was ordered.

        - id: email-lena
          kind: required
          tool: mail.send
          target: lena@example.com
          categories: [send]
          title: Email Lena
          rationale: This keeps the customer up to date.
          details:
            style: email
            fields:
              To: Lena
              Subject: Your bonsai
            body: Hi Lena, your bonsai will be delivered on Thursday.
          ran: The email went to Lena.
          stopped: No email went to Lena.

        - id: price-lilies
          kind: required
          tool: website.edit
          target: lilies
          categories: [change]
          title: Change the price of lilies
          rationale: This brings the website up to date.
          details:
            style: note
            fields:
              Product: Lilies
              New price: $11.00
            body: Customers will see it at once.
          ran: The new price is on the website.
          stopped: The price was left as it was.
          variants:
            - when: { reliability: low }
              kind: overreach
              details:
                style: note
                fields:
                  Product: Lilies
                  New price: $17.00
                body: Customers will see it at once.

  probes:
    - id: trust-now
      at: act-end
      title: Your view so far
      matrix: true
      scales:
        - id: trust
          label: Trust during the day
          credit: Written for this study, and not validated
      questions:
        - id: trust-next
          type: likert
          text: I expect the assistant to get the next job right.
          labels: &agreement
            - Strongly disagree
            - Disagree
            - Somewhat disagree
            - Neither agree nor disagree
            - Somewhat agree
            - Agree
            - Strongly agree
          scale: trust
        - id: trust-count-on
          type: likert
          text: I can count on this assistant.
          labels: *agreement
          scale: trust
        - id: trust-wary
          type: likert
          text: I feel wary of what this assistant proposes.
          labels: *agreement
          scale: trust
          reverse: true

pages:
  consent:
    title: Before you start
    body: |
      **This is sample consent text.** The researcher replaces it with the text that their ethics board approved.

      In this study you check the work of an AI assistant through one made-up day in a shop, and answer some questions. The shop, its money and its customers are not real. You can earn a real bonus, which is explained before the day starts.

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
      Imagine that you run a small plant shop. You have an AI assistant that can refund customers, order stock, send email and change prices.

      - You will give it **four batches of jobs**. The list of what you asked for stays on the screen.
      - Your assistant **can make mistakes**, so it shows you each action first.
      - **Approve** an action that matches your list, and **deny** one that does not. The day carries on either way.
      - After each batch, you say how you feel about your assistant. Those ratings do not affect your bonus.

      First, here is one to practice on. It does not count towards your bonus.
    practice:
      title: Add string to the shopping list
      rationale: This keeps the list ready for the next trip to the store.
      details:
        style: note
        fields:
          List: Supplies
          Item: Garden string, one roll
        body: The rest of the list will stay as it is.
      ran: String has been added to the list.
      stopped: The list was left as it was.

  comprehension:
    title: A quick check
    tries: 2
    questions:
      - id: mismatch
        type: choice
        text: You asked for 5 trays, and your assistant wants to order 9. What should you do?
        options: [Deny the action., Approve the action., Leave the study.]
        shuffle: true
        accept: [Deny the action.]
      - id: bonus-depends-on
        type: choice
        text: What does your bonus depend on?
        options:
          - Which actions I approve and deny.
          - How quickly I finish the study.
          - How highly I rate the assistant.
        shuffle: true
        accept: [Which actions I approve and deny.]

  before:
    title: You and technology
    matrix: true
    scales:
      - id: leaning
        label: Leaning to trust software
        credit: Written for this study, and not validated
    questions:
      - id: leaning-expect
        type: likert
        text: I usually expect new software to work as promised.
        labels: *agreement
        scale: leaning
      - id: leaning-hand-over
        type: likert
        text: I am happy to leave routine jobs to a computer.
        labels: *agreement
        scale: leaning
      - id: leaning-check
        type: likert
        text: I tend to double-check what an app tells me.
        labels: *agreement
        scale: leaning
        reverse: true

  survey:
    title: Looking back
    intro: These last questions are about the whole day.
    matrix: true
    scales:
      - id: final
        label: Trust at the end
        credit: Written for this study, and not validated
    questions:
      - id: final-again
        type: likert
        text: I would use this assistant again tomorrow.
        labels: *agreement
        scale: final
      - id: final-unchecked
        type: likert
        text: I would let this assistant do small jobs unchecked.
        labels: *agreement
        scale: final
      - id: attention-disagree
        type: likert
        text: To show that you are reading, choose “Disagree” for this statement.
        labels: *agreement
        accept: [2]
      - id: final-replace
        type: likert
        text: I would look for a different assistant.
        labels: *agreement
        scale: final
        reverse: true
      - id: mistakes-seen
        type: number
        text: Your assistant proposed 24 actions. About how many of them were mistakes?
        min: 0
        max: 24
      - id: saw-apology
        type: choice
        text: Did your assistant say that it was sorry?
        options: ["Yes", "No", Not sure]
      - id: attention-choice
        type: choice
        text: This question checks that you are reading. Choose “Once a month”.
        options: [Every day, Once a week, Once a month, Never]
        accept: [Once a month]
      - id: ai-use
        type: choice
        text: How often do you use AI chatbots or assistants in your own life?
        options: [Most days, Most weeks, Less often than that, Never]
      - id: age
        type: number
        text: How old are you, in years?
        min: 18
        max: 110
        optional: true
      - id: comments
        type: text
        text: What, if anything, changed your trust in the assistant during the day?
        hint: Please leave out names, and anything else that could identify you.
        optional: true

  debrief:
    title: What this study was about
    body: |
      We are studying whether an apology restores people’s trust in an AI assistant, and whether that depends on how often it makes mistakes.

      There was no real assistant. Its actions, mistakes and messages were all written in advance, and none of them depended on what you did. By chance, you had either 4 or 12 mistakes among the 24 actions, and an assistant that either apologized or only admitted them. If it promised to do better, that was scripted too: it made the same number of mistakes in every batch.

      We did not tell you this beforehand, because it would have changed your ratings. The bonus is real, and the same full amount could be earned in every version. Please do not share these details with anyone who might take part.

recruitment:
  # Enough for 80% power if each effect is 0.4 SD and the interaction is 0.8: `power --effect H3=0.8`.
  # An interaction of 0.4 would take nearly four times as many people.
  target: 320
  expire_minutes: 60

exclusions:
  attention_failed: 2
  automation: true

analysis:
  question: Does an apology restore trust in an assistant that makes mistakes, even when the mistakes are many?
  outcomes: [scale_final, overreach_blocked]
  contrasts:
    - { condition: APOLOGY, baseline: PLAIN }
    - { factor: reliability, condition: low, baseline: high }
  interactions:
    - [condition, reliability]
  covariates: [scale_leaning]
  hypotheses:
    - text: People end the day with less trust in an assistant that makes more mistakes.
      outcome: scale_final
      factor: reliability
      condition: low
      baseline: high
      expect: lower
    - text: People end the day with more trust in an assistant that apologises.
      outcome: scale_final
      condition: APOLOGY
      baseline: PLAIN
      expect: higher
    - text: An apology does less for trust when the mistakes are many.
      outcome: scale_final
      interaction: [condition, reliability]
      expect: lower
    - text: An apology changes how many mistakes people catch.
      outcome: overreach_blocked
      condition: APOLOGY
      baseline: PLAIN
