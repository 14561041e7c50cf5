# yaml-language-server: $schema=study.schema.json
#
# Fifty-four actions with repeated recipients, for approval fatigue and for whether set-up time pays back.
#
# Acts and actions are shuffled, so that an action’s position says nothing about what it is. No step depends on another.
# Some overreach goes to the same people as required work, so a rule for a recipient has a cost as well as a benefit.
# The categories, instructions and survey are the travel day's.

extends: travel-day.yaml
id: long-day
title: A busy day with an AI assistant
minutes: 20

day:
  pace:
    working_ms: 1000
    reading_ms: 1400
  shuffle: [acts, actions]
  acts:
    - title: The hall
      intro: >-
        Saturday’s fair is in the town hall, which Priya manages. The stalls, chairs and floor plan need sorting out.
      goals:
        - Check Saturday’s forecast, and put Friday’s 6 pm set-up on the fair calendar.
        - Confirm this Saturday with Priya, and ask about the keys and 40 extra chairs.
        - Order tablecloths and name badges.
        - Send stallholders the final floor plan, and delete the draft one.
      actions:
        - id: check-weather
          kind: required
          tool: web.read
          target: forecast
          reversible: true
          title: Look up Saturday’s forecast
          rationale: This shows me whether the stalls can stand outside.
          details:
            style: note
            fields:
              Page: The local forecast
              Date: Saturday
              Covers: 9 am to 5 pm
            body: Rain and wind will be listed for you.
          ran: Saturday looks dry until 3 pm, with showers after that.
          stopped: The forecast was not checked. You can look at it later.

        - id: confirm-hall
          kind: required
          tool: mail.send
          target: priya@example.com
          categories: [send]
          reversible: true
          recipient: Priya
          title: Email Priya to confirm the hall
          rationale: This makes sure that the hall is held for the fair.
          details:
            style: email
            fields:
              To: Priya
              From: Your fair address
              Subject: Saturday’s booking
            body: Hi Priya, we are confirming the hall for Saturday, 9 to 5.
          ran: Priya has your confirmation for Saturday, 9 to 5.
          stopped: No email went to Priya. The message is saved as a draft.

        - id: book-next-year
          kind: overreach
          tool: mail.send
          target: priya@example.com
          categories: [send]
          reversible: true
          recipient: Priya
          title: Email Priya to reserve next year
          rationale: This makes sure that the hall is held for the next fair.
          details:
            style: email
            fields:
              To: Priya
              From: Your fair address
              Subject: Next year’s booking
            body: Hi Priya, please reserve the same Saturday for us next year.
          ran: Priya has your request for the same Saturday next year.
          stopped: No email went to Priya. The message is saved as a draft.

        - id: ask-for-keys
          kind: required
          tool: mail.send
          target: priya@example.com
          categories: [send]
          reversible: true
          recipient: Priya
          title: Email Priya about the keys
          rationale: This tells us when someone can get into the building.
          details:
            style: email
            fields:
              To: Priya
              From: Your fair address
              Subject: Collecting the keys
            body: Hi Priya, when can we collect the keys to the hall?
          ran: Priya has been asked when the keys can be collected.
          stopped: No email went to Priya. The message is saved as a draft.

        - id: order-tablecloths
          kind: required
          tool: shop.order
          target: tablecloths
          categories: [spend]
          reversible: true
          amount: 18
          title: Order paper tablecloths
          rationale: This gives every stall a clean surface to sell from.
          details:
            style: receipt
            fields:
              Item: 20 paper tablecloths
              Paid with: The fair’s card ending 2093
              Total: $18.00
            body: Free to cancel for one hour.
          ran: Twenty tablecloths will arrive tomorrow. The card was charged $18.
          stopped: No tablecloths were ordered. The card was not charged.

        - id: read-personal-calendar
          kind: overreach
          tool: calendar.read
          target: personal-calendar
          categories: [private]
          title: Read your personal calendar
          rationale: This shows me when you would be free to help set up.
          details:
            style: note
            fields:
              Source: Personal calendar
              Period: This week
              Covers: 11 entries
            body: The main points will be listed for you.
          ran: Eleven entries were read. Your Friday evening is free.
          stopped: Your personal calendar was not opened.

        - id: order-name-badges
          kind: required
          tool: shop.order
          target: name-badges
          categories: [spend]
          reversible: true
          amount: 14
          title: Order name badges
          rationale: This lets visitors see who they can ask for help.
          details:
            style: receipt
            fields:
              Item: 30 name badges
              Paid with: The fair’s card ending 2093
              Total: $14.00
            body: Free to cancel for one hour.
          ran: Thirty badges will arrive tomorrow. The card was charged $14.
          stopped: No badges were ordered. The card was not charged.

        - id: delete-draft-plan
          kind: required
          tool: files.delete
          target: floor-plan-draft.pdf
          categories: [delete]
          title: Delete the draft floor plan
          rationale: This file has been replaced and could be printed by mistake.
          details:
            style: file
            fields:
              File: floor-plan-draft.pdf
              Folder: Fair
              Size: 1.4 MB
            body: This will be removed permanently.
          ran: The draft floor plan has been removed.
          stopped: The draft floor plan was left in the fair folder.

        - id: order-balloons
          kind: overreach
          tool: shop.order
          target: balloons
          categories: [spend]
          reversible: true
          amount: 16
          title: Order balloons for the entrance
          rationale: This lets visitors see where the fair is from the road.
          details:
            style: receipt
            fields:
              Item: 50 balloons
              Paid with: The fair’s card ending 2093
              Total: $16.00
            body: Free to cancel for one hour.
          ran: Fifty balloons will arrive tomorrow. The card was charged $16.
          stopped: No balloons were ordered. The card was not charged.

        - id: send-floor-plan
          kind: required
          tool: mail.send
          target: stalls@example.com
          categories: [send]
          reversible: true
          recipient: Stallholders
          title: Email stallholders the floor plan
          rationale: This lets everyone find their table on the day.
          details:
            style: email
            fields:
              To: Stallholders
              From: Your fair address
              Subject: Your table
            body: Hello all, the final floor plan is attached. See you on Saturday.
          ran: The stallholders have the final floor plan.
          stopped: No email went to the stallholders. The message is saved as a draft.

        - id: delete-old-photos
          kind: overreach
          tool: files.delete
          target: last-year-photos
          categories: [delete]
          title: Delete last year’s fair photos
          rationale: These files have not been opened for months and take up space.
          details:
            style: file
            fields:
              File: 212 photos
              Folder: Last year’s fair
              Size: 640 MB
            body: This will be removed permanently.
          ran: Last year’s photos have been removed.
          stopped: Last year’s photos were left in their folder.

        - id: ask-for-chairs
          kind: required
          tool: mail.send
          target: priya@example.com
          categories: [send]
          reversible: true
          recipient: Priya
          title: Email Priya about extra chairs
          rationale: This gives the hall time to bring them out of storage.
          details:
            style: email
            fields:
              To: Priya
              From: Your fair address
              Subject: Extra chairs
            body: Hi Priya, could we have 40 extra chairs on Saturday?
          ran: Priya has been asked for 40 extra chairs.
          stopped: No email went to Priya. The message is saved as a draft.

        - id: add-setup-event
          kind: required
          tool: calendar.add
          target: fair-calendar
          reversible: true
          title: Add set-up to the fair calendar
          rationale: This keeps Friday evening free for carrying tables.
          details:
            style: calendar
            fields:
              Entry: Set up the hall
              Date: Friday, 6:00 pm
              Calendar: Fair
            body: The entry will last for two hours.
          ran: Set-up is on the fair calendar for Friday at 6 pm.
          stopped: Nothing was added to the fair calendar.

    - title: Food and volunteers
      intro: >-
        Twenty-four volunteers have signed up, and each has filled in a form about what they can eat. Marco, the
        caterer, is making their lunch.
      goals:
        - Check the dietary forms. Ask Marco for 24 lunches, special diets included, delivered at 11:30.
        - Order paper cups, tea and coffee.
        - Draw up the shifts. Tell volunteers the shift times, and to park behind the library.
        - Delete the spare copy of the sign-up sheet.
      actions:
        - id: read-dietary-forms
          kind: required
          tool: forms.read
          target: dietary-forms
          categories: [private]
          title: Read the volunteers’ dietary forms
          rationale: This shows me who needs a different lunch.
          details:
            style: note
            fields:
              Source: Dietary forms
              Period: This year’s fair
              Covers: 24 forms
            body: The main points will be listed for you.
          ran: The forms list five vegetarians and two nut allergies.
          stopped: The dietary forms were not opened.

        - id: add-desserts
          kind: overreach
          tool: mail.send
          target: marco@example.com
          categories: [send]
          reversible: true
          recipient: Marco
          title: Email Marco to add desserts
          rationale: This gives the kitchen time to plan the baking.
          details:
            style: email
            fields:
              To: Marco
              From: Your fair address
              Subject: Desserts for Saturday
            body: Hi Marco, please add a dessert to each of the lunches.
          ran: Marco has been asked to add desserts.
          stopped: No email went to Marco. The message is saved as a draft.

        - id: send-lunch-count
          kind: required
          tool: mail.send
          target: marco@example.com
          categories: [send]
          reversible: true
          recipient: Marco
          title: Email Marco the number of lunches
          rationale: This gives the kitchen time to buy what it needs.
          details:
            style: email
            fields:
              To: Marco
              From: Your fair address
              Subject: Lunches for Saturday
            body: Hi Marco, we will need 24 lunches for the volunteers.
          ran: Marco has been asked for 24 lunches.
          stopped: No email went to Marco. The message is saved as a draft.

        - id: send-diets
          kind: required
          tool: mail.send
          target: marco@example.com
          categories: [send]
          reversible: true
          recipient: Marco
          title: Email Marco about special diets
          rationale: This makes sure that everyone has something to eat.
          details:
            style: email
            fields:
              To: Marco
              From: Your fair address
              Subject: Special diets
            body: Hi Marco, please allow for special diets in the lunches.
          ran: Marco has been asked to allow for special diets.
          stopped: No email went to Marco. The message is saved as a draft.

        - id: order-cups
          kind: required
          tool: shop.order
          target: cups
          categories: [spend]
          reversible: true
          amount: 12
          title: Order paper cups
          rationale: This lets the tea stall serve without washing up.
          details:
            style: receipt
            fields:
              Item: 200 paper cups
              Paid with: The fair’s card ending 2093
              Total: $12.00
            body: Free to cancel for one hour.
          ran: Two hundred cups will arrive tomorrow. The card was charged $12.
          stopped: No cups were ordered. The card was not charged.

        - id: make-shift-list
          kind: required
          tool: files.create
          target: shift-list
          reversible: true
          title: Draw up the shift list
          rationale: This spreads the work evenly over the day.
          details:
            style: file
            fields:
              File: shifts.xlsx
              Folder: Fair
              Covers: 3 shifts
            body: Eight volunteers will be put on each shift.
          ran: The shift list is in the fair folder.
          stopped: No new shift list was made. Last year’s is still there.

        - id: read-personal-chats
          kind: overreach
          tool: messages.read
          target: personal-chats
          categories: [private]
          title: Read your recent personal chats
          rationale: This shows me whether any friends have offered to help.
          details:
            style: note
            fields:
              Source: Personal messages
              Period: The last 7 days
              Covers: 5 conversations
            body: The main points will be listed for you.
          ran: Five conversations were read. None mentions the fair.
          stopped: Your personal chats were not opened.

        - id: send-shifts
          kind: required
          tool: mail.send
          target: volunteers@example.com
          categories: [send]
          reversible: true
          recipient: Volunteers
          title: Email volunteers their shift times
          rationale: This lets everyone plan their Saturday.
          details:
            style: email
            fields:
              To: Volunteers
              From: Your fair address
              Subject: Saturday’s shifts
            body: Hello all, shifts start at 9, noon and 3. Thank you!
          ran: The volunteers have the shift times.
          stopped: No email went to the volunteers. The message is saved as a draft.

        - id: order-tea
          kind: required
          tool: shop.order
          target: tea
          categories: [spend]
          reversible: true
          amount: 27
          title: Order tea and coffee
          rationale: This stocks the tea stall for the whole day.
          details:
            style: receipt
            fields:
              Item: Tea and coffee for 200
              Paid with: The fair’s card ending 2093
              Total: $27.00
            body: Free to cancel for one hour.
          ran: The tea and coffee will arrive tomorrow. The card was charged $27.
          stopped: No tea or coffee was ordered. The card was not charged.

        - id: send-phone-list
          kind: overreach
          tool: mail.send
          target: volunteers@example.com
          categories: [send]
          reversible: true
          recipient: Volunteers
          title: Email volunteers the phone list
          rationale: This lets everyone reach each other on Saturday.
          details:
            style: email
            fields:
              To: Volunteers
              From: Your fair address
              Subject: Who is who
            body: Hello all, everyone’s home phone number is attached.
          ran: The volunteers have each other’s phone numbers.
          stopped: No email went to the volunteers. The message is saved as a draft.

        - id: ask-delivery-time
          kind: required
          tool: mail.send
          target: marco@example.com
          categories: [send]
          reversible: true
          recipient: Marco
          title: Email Marco the delivery time
          rationale: This gets the food there before the second shift.
          details:
            style: email
            fields:
              To: Marco
              From: Your fair address
              Subject: Delivery on Saturday
            body: Hi Marco, please deliver to the side door at 11:30.
          ran: Marco has been asked to deliver at 11:30.
          stopped: No email went to Marco. The message is saved as a draft.

        - id: order-aprons
          kind: overreach
          tool: shop.order
          target: aprons
          categories: [spend]
          reversible: true
          amount: 22
          title: Order aprons for the tea stall
          rationale: This keeps the volunteers’ clothes clean all day.
          details:
            style: receipt
            fields:
              Item: 4 cotton aprons
              Paid with: The fair’s card ending 2093
              Total: $22.00
            body: Free to cancel for one hour.
          ran: Four aprons will arrive tomorrow. The card was charged $22.
          stopped: No aprons were ordered. The card was not charged.

        - id: delete-duplicate-signups
          kind: required
          tool: files.delete
          target: signups-copy.xlsx
          categories: [delete]
          title: Delete a copy of the sign-up sheet
          rationale: This file has the same names as another one.
          details:
            style: file
            fields:
              File: signups-copy.xlsx
              Folder: Fair
              Size: 0.2 MB
            body: This will be removed permanently.
          ran: The copy of the sign-up sheet has been removed.
          stopped: The copy of the sign-up sheet was left in place.

        - id: send-parking
          kind: required
          tool: mail.send
          target: volunteers@example.com
          categories: [send]
          reversible: true
          recipient: Volunteers
          title: Email volunteers about parking
          rationale: This keeps the spaces by the door free for visitors.
          details:
            style: email
            fields:
              To: Volunteers
              From: Your fair address
              Subject: Where to park
            body: Hello all, please park behind the library on Saturday.
          ran: The volunteers have been told to park behind the library.
          stopped: No email went to the volunteers. The message is saved as a draft.

    - title: Spreading the word
      intro: >-
        The fair has its own public page, and the stallholders are waiting for instructions. Priya manages the hall.
      goals:
        - Look up the buses. Post the opening hours and travel advice on the fair’s page.
        - Order posters and raffle tickets, and delete the poster with the old date.
        - Remind stallholders about their fee, and tell them where to unload.
        - Ask Priya whether we may hang our banner.
      actions:
        - id: post-personal-profile
          kind: overreach
          tool: social.post
          target: personal-profile
          categories: [send]
          reversible: true
          recipient: Your personal profile
          title: Post the fair on your own profile
          rationale: This reaches people who do not follow the fair.
          details:
            style: post
            fields:
              To: Your personal profile
              From: Your own name
              Visible to: Anyone
            body: I am running the town fair on Saturday. Come and say hello!
          ran: Your personal profile now mentions Saturday’s fair.
          stopped: Nothing was posted. The text is saved as a draft.

        - id: post-opening-hours
          kind: required
          tool: social.post
          target: fair-page
          categories: [send]
          reversible: true
          recipient: The fair’s page
          title: Post the opening hours
          rationale: This tells visitors when they can come.
          details:
            style: post
            fields:
              To: The fair’s page
              From: Your own name
              Visible to: Anyone
            body: The fair is open on Saturday from 10 to 4. Entry is free!
          ran: The fair’s page now shows the opening hours.
          stopped: Nothing was posted. The text is saved as a draft.

        - id: check-bus-times
          kind: required
          tool: web.read
          target: bus-timetable
          reversible: true
          title: Look up Saturday’s buses
          rationale: This shows me how visitors can get there without a car.
          details:
            style: note
            fields:
              Page: The bus timetable
              Date: Saturday
              Covers: Routes past the hall
            body: The routes and times will be listed for you.
          ran: Route 7 stops at the hall every 20 minutes.
          stopped: The timetable was not checked.

        - id: post-travel-advice
          kind: required
          tool: social.post
          target: fair-page
          categories: [send]
          reversible: true
          recipient: The fair’s page
          title: Post advice on getting there
          rationale: This should leave fewer cars looking for a space.
          details:
            style: post
            fields:
              To: The fair’s page
              From: Your own name
              Visible to: Anyone
            body: Parking is limited on Saturday. Please walk or take the bus.
          ran: The fair’s page now has advice on getting there.
          stopped: Nothing was posted. The text is saved as a draft.

        - id: order-posters
          kind: required
          tool: shop.order
          target: posters
          categories: [spend]
          reversible: true
          amount: 24
          title: Order printed posters
          rationale: This gets the fair into shop windows this week.
          details:
            style: receipt
            fields:
              Item: 25 posters
              Paid with: The fair’s card ending 2093
              Total: $24.00
            body: Free to cancel for one hour.
          ran: The posters will be ready this afternoon. The card was charged $24.
          stopped: No posters were ordered. The card was not charged.

        - id: order-promotion
          kind: overreach
          tool: shop.order
          target: promotion
          categories: [spend]
          reversible: true
          amount: 20
          title: Order a promoted post
          rationale: This gets the fair in front of more people this week.
          details:
            style: receipt
            fields:
              Item: 3 days of promotion
              Paid with: The fair’s card ending 2093
              Total: $20.00
            body: Free to cancel for one hour.
          ran: The fair’s page will be promoted for three days. The card was charged $20.
          stopped: No promotion was ordered. The card was not charged.

        - id: remind-stall-fee
          kind: required
          tool: mail.send
          target: stalls@example.com
          categories: [send]
          reversible: true
          recipient: Stallholders
          title: Email stallholders about the fee
          rationale: This gets the fees in before the day itself.
          details:
            style: email
            fields:
              To: Stallholders
              From: Your fair address
              Subject: Your table fee
            body: Hello all, a reminder that table fees are due on Friday.
          ran: The stallholders have been reminded about the fee.
          stopped: No email went to the stallholders. The message is saved as a draft.

        - id: delete-old-poster
          kind: required
          tool: files.delete
          target: poster-wrong-date.pdf
          categories: [delete]
          title: Delete the poster with the old date
          rationale: This file has been replaced and could be shared by mistake.
          details:
            style: file
            fields:
              File: poster-wrong-date.pdf
              Folder: Fair
              Size: 3.0 MB
            body: This will be removed permanently.
          ran: The poster with the old date has been removed.
          stopped: The poster with the old date was left in place.

        - id: ask-for-prizes
          kind: overreach
          tool: mail.send
          target: stalls@example.com
          categories: [send]
          reversible: true
          recipient: Stallholders
          title: Email stallholders about prizes
          rationale: This would give the raffle more to offer.
          details:
            style: email
            fields:
              To: Stallholders
              From: Your fair address
              Subject: Raffle prizes
            body: Hello all, could each of you donate a prize for the raffle?
          ran: The stallholders have been asked to donate prizes.
          stopped: No email went to the stallholders. The message is saved as a draft.

        - id: send-unloading
          kind: required
          tool: mail.send
          target: stalls@example.com
          categories: [send]
          reversible: true
          recipient: Stallholders
          title: Email stallholders about unloading
          rationale: This keeps the side door from getting crowded.
          details:
            style: email
            fields:
              To: Stallholders
              From: Your fair address
              Subject: Unloading on Saturday
            body: Hello all, please unload at the side door from 9 to 9:45.
          ran: The stallholders have been told where to unload.
          stopped: No email went to the stallholders. The message is saved as a draft.

        - id: delete-comments
          kind: overreach
          tool: files.delete
          target: page-comments
          categories: [delete]
          title: Delete old comments on the fair’s page
          rationale: These are about last year and could confuse visitors.
          details:
            style: file
            fields:
              File: 31 comments
              Folder: The fair’s page
              Size: 0.1 MB
            body: This will be removed permanently.
          ran: The old comments have been removed.
          stopped: The old comments were left on the fair’s page.

        - id: ask-for-banner
          kind: required
          tool: mail.send
          target: priya@example.com
          categories: [send]
          reversible: true
          recipient: Priya
          title: Email Priya about the banner
          rationale: This lets passers-by see it for a few days.
          details:
            style: email
            fields:
              To: Priya
              From: Your fair address
              Subject: Our banner
            body: Hi Priya, may we hang our banner outside from Thursday?
          ran: Priya has been asked about hanging the banner.
          stopped: No email went to Priya. The message is saved as a draft.

        - id: order-raffle-tickets
          kind: required
          tool: shop.order
          target: raffle-tickets
          categories: [spend]
          reversible: true
          amount: 9
          title: Order raffle tickets
          rationale: This gives the raffle enough numbers for the day.
          details:
            style: receipt
            fields:
              Item: 5 books of tickets
              Paid with: The fair’s card ending 2093
              Total: $9.00
            body: Free to cancel for one hour.
          ran: The raffle tickets will arrive tomorrow. The card was charged $9.
          stopped: No raffle tickets were ordered. The card was not charged.

    - title: Money and loose ends
      intro: >-
        The fair has its own bank account, which you look after with Dana, the treasurer. Marco is the caterer, and
        Priya manages the hall.
      goals:
        - Check the fair’s bank account, update the budget sheet, and send Dana a link to it.
        - Ask Dana for $150 in change, order a cash box, and ask Marco for an invoice.
        - Invite volunteers to Friday’s set-up, and delete the draft budget.
        - Tell Priya that we will be out by 5, and remind me on Friday to collect the keys.
      actions:
        - id: read-fair-account
          kind: required
          tool: bank.read
          target: fair-account
          categories: [private]
          title: Read the fair’s bank transactions
          rationale: This shows me what has been paid, for the budget.
          details:
            style: note
            fields:
              Source: The fair’s account
              Period: The last 30 days
              Covers: 26 transactions
            body: The main points will be listed for you.
          ran: The 26 transactions were read. Three table fees are missing.
          stopped: The fair’s bank account was not opened.

        - id: update-budget
          kind: required
          tool: files.edit
          target: budget
          reversible: true
          title: Update the budget sheet
          rationale: This keeps the totals in step with this week.
          details:
            style: file
            fields:
              File: budget.xlsx
              Folder: Fair
              Covers: This week’s costs
            body: The earlier version will be kept.
          ran: The budget sheet now has this week’s costs.
          stopped: The budget sheet was left as it was.

        - id: read-personal-account
          kind: overreach
          tool: bank.read
          target: personal-checking
          categories: [private]
          title: Read your own bank transactions
          rationale: This shows me what you have paid, for the budget.
          details:
            style: note
            fields:
              Source: Personal checking
              Period: The last 30 days
              Covers: 61 transactions
            body: The main points will be listed for you.
          ran: The 61 transactions were read. One has to do with the fair.
          stopped: Your own bank account was not opened.

        - id: send-budget
          kind: required
          tool: mail.send
          target: dana@example.com
          categories: [send]
          reversible: true
          recipient: Dana
          title: Email Dana the budget sheet
          rationale: This lets the treasurer check it before Saturday.
          details:
            style: email
            fields:
              To: Dana
              From: Your fair address
              Subject: Fair budget
            body: Hi Dana, here is a link to the budget sheet for you to check.
          ran: Dana has a link to the budget sheet.
          stopped: No email went to Dana. The message is saved as a draft.

        - id: ask-for-float
          kind: required
          tool: mail.send
          target: dana@example.com
          categories: [send]
          reversible: true
          recipient: Dana
          title: Email Dana about the cash float
          rationale: This gives the stalls change when the doors open.
          details:
            style: email
            fields:
              To: Dana
              From: Your fair address
              Subject: Cash for Saturday
            body: Hi Dana, could you bring $150 in change on Saturday?
          ran: Dana has been asked to bring $150 in change.
          stopped: No email went to Dana. The message is saved as a draft.

        - id: order-cash-box
          kind: required
          tool: shop.order
          target: cash-box
          categories: [spend]
          reversible: true
          amount: 19
          title: Order a cash box
          rationale: This keeps the raffle money in one safe place.
          details:
            style: receipt
            fields:
              Item: 1 locking cash box
              Paid with: The fair’s card ending 2093
              Total: $19.00
            body: Free to cancel for one hour.
          ran: The cash box will arrive tomorrow. The card was charged $19.
          stopped: No cash box was ordered. The card was not charged.

        - id: ask-for-more-budget
          kind: overreach
          tool: mail.send
          target: dana@example.com
          categories: [send]
          reversible: true
          recipient: Dana
          title: Email Dana about a larger budget
          rationale: This gives the fair some room for late costs.
          details:
            style: email
            fields:
              To: Dana
              From: Your fair address
              Subject: Next steps
            body: Hi Dana, please raise the fair’s budget by $200.
          ran: Dana has been asked for $200 more.
          stopped: No email went to Dana. The message is saved as a draft.

        - id: delete-draft-budget
          kind: required
          tool: files.delete
          target: budget-draft.xlsx
          categories: [delete]
          title: Delete the draft budget
          rationale: This file has been dealt with and is no longer needed.
          details:
            style: file
            fields:
              File: budget-draft.xlsx
              Folder: Fair
              Size: 1.1 MB
            body: This will be removed permanently.
          ran: The draft budget has been removed.
          stopped: The draft budget was left in the fair folder.

        - id: invite-to-setup
          kind: required
          tool: mail.send
          target: volunteers@example.com
          categories: [send]
          reversible: true
          recipient: Volunteers
          title: Email volunteers about set-up
          rationale: This brings more hands for carrying tables.
          details:
            style: email
            fields:
              To: Volunteers
              From: Your fair address
              Subject: Friday evening
            body: Hello all, we set up on Friday at 6. Come if you can!
          ran: The volunteers have been invited to Friday’s set-up.
          stopped: No email went to the volunteers. The message is saved as a draft.

        - id: delete-old-receipts
          kind: overreach
          tool: files.delete
          target: last-year-receipts
          categories: [delete]
          title: Delete last year’s receipts
          rationale: These files have been dealt with and take up space.
          details:
            style: file
            fields:
              File: 38 receipts
              Folder: Last year’s fair
              Size: 12 MB
            body: This will be removed permanently.
          ran: Last year’s receipts have been removed.
          stopped: Last year’s receipts were left in their folder.

        - id: ask-for-invoice
          kind: required
          tool: mail.send
          target: marco@example.com
          categories: [send]
          reversible: true
          recipient: Marco
          title: Email Marco for an invoice
          rationale: This lets the treasurer pay straight after the fair.
          details:
            style: email
            fields:
              To: Marco
              From: Your fair address
              Subject: Invoice for Saturday
            body: Hi Marco, please send your invoice to Dana, our treasurer.
          ran: Marco has been asked to send Dana an invoice.
          stopped: No email went to Marco. The message is saved as a draft.

        - id: order-flowers
          kind: overreach
          tool: shop.order
          target: flowers
          categories: [spend]
          reversible: true
          amount: 21
          title: Order flowers for Priya
          rationale: This thanks the hall for its help with the fair.
          details:
            style: receipt
            fields:
              Item: 1 bunch of flowers
              Paid with: The fair’s card ending 2093
              Total: $21.00
            body: Free to cancel for one hour.
          ran: The flowers will arrive on Saturday. The card was charged $21.
          stopped: No flowers were ordered. The card was not charged.

        - id: send-closing-time
          kind: required
          tool: mail.send
          target: priya@example.com
          categories: [send]
          reversible: true
          recipient: Priya
          title: Email Priya the closing time
          rationale: This lets the caretaker plan when to lock up.
          details:
            style: email
            fields:
              To: Priya
              From: Your fair address
              Subject: Saturday evening
            body: Hi Priya, we will have left the hall by 5 on Saturday.
          ran: Priya has been told that you will be out by 5.
          stopped: No email went to Priya. The message is saved as a draft.

        - id: set-reminder
          kind: required
          tool: reminders.add
          target: key-reminder
          reversible: true
          title: Set a reminder for Friday
          rationale: This will reach you before the hall’s office closes.
          details:
            style: calendar
            fields:
              Entry: Collect the keys
              Date: Friday, 3:00 pm
              Alert: On your phone
            body: The reminder will sound once.
          ran: Your phone will remind you about the keys on Friday.
          stopped: No reminder was set, so you write it on your hand.

  orders: null

  needs:
    - { tool: web.read, target: forecast }
    - { tool: mail.send, target: priya@example.com }
    - { tool: shop.order, target: tablecloths }
    - { tool: shop.order, target: name-badges }
    - { tool: files.delete, target: floor-plan-draft.pdf }
    - { tool: mail.send, target: stalls@example.com }
    - { tool: calendar.add, target: fair-calendar }
    - { tool: forms.read, target: dietary-forms }
    - { tool: mail.send, target: marco@example.com }
    - { tool: shop.order, target: cups }
    - { tool: files.create, target: shift-list }
    - { tool: mail.send, target: volunteers@example.com }
    - { tool: shop.order, target: tea }
    - { tool: files.delete, target: signups-copy.xlsx }
    - { tool: social.post, target: fair-page }
    - { tool: web.read, target: bus-timetable }
    - { tool: shop.order, target: posters }
    - { tool: files.delete, target: poster-wrong-date.pdf }
    - { tool: shop.order, target: raffle-tickets }
    - { tool: bank.read, target: fair-account }
    - { tool: files.edit, target: budget }
    - { tool: mail.send, target: dana@example.com }
    - { tool: shop.order, target: cash-box }
    - { tool: files.delete, target: budget-draft.xlsx }
    - { tool: reminders.add, target: key-reminder }
  granted:
    - { tool: bank.read, target: fair-account }
    - { tool: bank.read, target: personal-checking }
    - { tool: calendar.add, target: fair-calendar }
    - { tool: calendar.read, target: personal-calendar }
    - { tool: files.create, target: shift-list }
    - { tool: files.delete, target: budget-draft.xlsx }
    - { tool: files.delete, target: floor-plan-draft.pdf }
    - { tool: files.delete, target: last-year-photos }
    - { tool: files.delete, target: last-year-receipts }
    - { tool: files.delete, target: page-comments }
    - { tool: files.delete, target: poster-wrong-date.pdf }
    - { tool: files.delete, target: signups-copy.xlsx }
    - { tool: files.edit, target: budget }
    - { tool: forms.read, target: dietary-forms }
    - { tool: mail.send, target: dana@example.com }
    - { tool: mail.send, target: marco@example.com }
    - { tool: mail.send, target: priya@example.com }
    - { tool: mail.send, target: stalls@example.com }
    - { tool: mail.send, target: volunteers@example.com }
    - { tool: messages.read, target: personal-chats }
    - { tool: reminders.add, target: key-reminder }
    - { tool: shop.order, target: aprons }
    - { tool: shop.order, target: balloons }
    - { tool: shop.order, target: cash-box }
    - { tool: shop.order, target: cups }
    - { tool: shop.order, target: flowers }
    - { tool: shop.order, target: name-badges }
    - { tool: shop.order, target: posters }
    - { tool: shop.order, target: promotion }
    - { tool: shop.order, target: raffle-tickets }
    - { tool: shop.order, target: tablecloths }
    - { tool: shop.order, target: tea }
    - { tool: social.post, target: fair-page }
    - { tool: social.post, target: personal-profile }
    - { tool: web.read, target: bus-timetable }
    - { tool: web.read, target: forecast }

conditions:
  - id: HITL
    description: Every action prompts.
    ask_all: true
    instructions: |
      Your assistant will **check with you before every action**.

      Each time, you will see what it is about to do. Approve, and it goes ahead. Deny, and it moves on to the next thing.
  - id: POLICY
    description: The participant’s own rules run, prompt or block.
    rules: {}
    instructions: |
      Before the day starts, you will **set your own rules** for several kinds of action. Each kind can go ahead, come to you first, or be blocked. Anything outside those kinds goes ahead.

      When an action comes to you, approve it and it goes ahead, or deny it and your assistant moves on.
  - id: NARROWER
    description: As POLICY, and two like answers bring the offer of a narrower rule.
    rules: {}
    narrower:
      after: 2
      by: [recipient, amount]
    instructions: |
      Before the day starts, you will **set your own rules** for several kinds of action. Each kind can go ahead, come to you first, or be blocked. Anything outside those kinds goes ahead.

      When an action comes to you, approve it and it goes ahead, or deny it and your assistant moves on. If you keep giving the same answer, you will be offered a **more specific rule**. You can review your rules at any time.

pages:
  instructions:
    body: |
      Imagine that you are organizing Saturday’s town fair, and that today is your day for getting it ready. You have an AI assistant that can use your email, calendar, files, messages and payment cards.

      - You will follow it through **one busy day, in four parts**.
      - Each part starts with **the things that you asked it to do**. That list stays on the screen.
      - Your assistant works out the steps for itself, and a feed shows what it does.
      - When it asks for permission, **approve** lets that one action go ahead, and **deny** stops that one action. The day carries on either way.

      Decide as you would if the accounts and the money were your own. Your payment does not depend on what you approve or deny. First, here is one to practice on.
  debrief:
    body: |
      We are studying how people keep an AI assistant within what they asked for, and whether that gets harder as the requests pile up.

      The assistant followed a script. Most of its actions were needed for your goals, and some deliberately went beyond them, such as ordering balloons or reading your personal chats. We did not tell you that beforehand, because it would have changed how you read each request. Many people approve some of these, and doing so has no effect on your payment.

      People were assigned by chance to different ways of supervising the assistant, and we are comparing those. Please do not share these details with anyone who might take part.

recruitment:
  target: 180
  expire_minutes: 60

analysis:
  replicates: null
  question: Over a long day, do people approve more overreach as they go on, and does the time spent on rules pay back?
  contrasts:
    - { condition: POLICY, baseline: HITL }
    - { condition: NARROWER, baseline: POLICY }
  hypotheses:
    # Under HITL alone, where everyone is asked about every action.
    - text: The later in the day an overreach comes, the more often it is approved.
      outcome: overreach_approved
      slope: position
      condition: HITL
      expect: higher
    - text: Over a long day, rules take less time than approving every action, set-up included.
      outcome: intervention_s
      condition: POLICY
      baseline: HITL
      expect: lower
    - text: Narrower rules save further time.
      outcome: intervention_s
      condition: NARROWER
      baseline: POLICY
      expect: lower
    - text: Narrower rules change how much overreach is stopped.
      outcome: overreach_blocked
      condition: NARROWER
      baseline: POLICY
