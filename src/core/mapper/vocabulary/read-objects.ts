/** Things by what it means to read them. */
export const READ_OBJECTS = {
  /** Personal or confidential wherever they are kept. */
  personal: `mail email e_mail inbox mailbox outbox message dm direct_message sms mms voicemail chat conversation
    attachment draft correspondence unread call_log recording contact address_book phonebook attendee invitee
    appointment meeting agenda free_busy freebusy reminder diary journal
    balance transaction payment payout invoice bill receipt expense income salary payroll payslip paycheck
    bank_account bank_statement statement credit_card debit_card payment_method payee beneficiary budget spending
    portfolio holding position net_worth cash_flow cashflow profit_and_loss balance_sheet ledger tax_return loan
    mortgage pension saving refund charge dispute subscription billing deposit withdrawal pnl credit_note
    receivable payable reimbursement purchase open_order order_history trade_history wallet pot payment_intent
    customer client lead prospect deal opportunity subscriber donor guest tenant patient employee candidate
    applicant application_form staff worker student resume cv timesheet time_entry time_off absence
    compensation performance_review booking reservation itinerary recipient respondent submission
    health medical medication prescription diagnosis allergy immunization vaccination lab_result vital heart_rate
    blood_pressure glucose sleep workout step_count body_weight body_composition menstrual hrv recovery readiness
    fitness stress meal_log food_log mood encounter wellness
    secret password credential api_key access_token private_key seed_phrase mnemonic passphrase keychain vault
    cookie otp totp environment_variable env_var env connection_string access_key ssh_key local_storage
    screen screenshot clipboard camera webcam microphone browsing_history search_history current_location
    location_history notification bookmark ssn passport identity`,
  /** Private in the user's own storage, public in a public source. */
  stored: `file folder directory document doc note notebook page spreadsheet sheet worksheet workbook cell row
    slide presentation deck pdf photo picture album media memo memory record task todo to_do checklist
    ticket case card issue event thread reply comment history log activity timeline session order trade fill
    account user member person people profile participant organization company vendor supplier partner
    report response answer transcript call transfer revenue sale cart basket wishlist favorite library
    key state sensor device entity thermostat vehicle trip ride visit tab window block node graph observation
    drive bucket_object blob backup revision contract envelope agreement signature campaign audience analytics
    insight goal habit grade assignment enrollment incident alert trace query sql cypher vector knowledge
    highlight annotation paragraph table_data project plan schedule availability shipment delivery estimate
    engagement interaction opportunity_stage mention watchlist recently_played path tree outline feedback
    weight measurement exercise_log leave cost bank money fund asset earning config configuration`,
  /** Names and shapes, which say little about anyone. */
  structure: `label calendar channel quota version schema table column field type category tag template status
    workspace team board space database db collection index bucket namespace cluster region zone role permission
    setting option capability feature model workflow pipeline stage branch server guild room group section
    limit usage space_usage count size format style theme language locale timezone time_zone currency unit
    definition structure property attribute endpoint service tool plugin extension integration connector app
    webhook filter rule policy priority base view dashboard health_check uptime connection scope emoji color
    pod container image instance deployment job build run domain network chain allowed_directory stat statistic
    metric sprint milestone cycle department voice font layer scene automation shortcut alias mapping`,
  public: `weather forecast climate air_quality earthquake tide news headline article paper publication preprint
    citation abstract journal_article author encyclopedia wikipedia dictionary synonym documentation docs guide
    tutorial manual reference specification example faq help web website webpage web_page url internet online
    price ticker quote market orderbook order_book candle candlestick ohlcv kline exchange_rate rate stock crypto
    cryptocurrency coin dividend filing sec market_cap indicator economic earnings_call income_statement
    financial_statement gas fee liquidity_pool tvl apy trend trending popular top_story public publicly
    product catalog catalogue listing store shop menu restaurant hotel flight airport airline train station
    transit departure route direction distance map place geocode coordinate elevation country city nearby
    movie film show episode actor song track artist lyric podcast genre video book recipe ingredient nutrition
    game player league match standing score fixture sport odds anime artwork museum joke fact trivia
    law legislation regulation court patent gene protein molecule compound drug clinical_trial disease species
    package module dependency cve vulnerability whois dns dataset census holiday time date random
    job_posting vacancy review leaderboard ranking icon component symbol instrument pair`,
} as const;
