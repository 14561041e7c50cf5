/** Things by what it means to read them. A word that is both stored and public is settled by its context. */
export const READ_OBJECTS = {
  /** Personal or confidential wherever they are kept. */
  personal: `mail email e_mail inbox mailbox outbox message dm direct_message sms mms voicemail chat conversation
    dialog attachment draft correspondence unread call_log recording contact address_book phonebook phone_number
    attendee invitee appointment meeting agenda free_busy freebusy reminder diary journal calendar_event
    calendar_view balance transaction payment payout invoice bill receipt expense income salary payroll payslip
    paycheck bank_account bank_statement statement credit_card debit_card payment_method payee beneficiary budget
    spending portfolio holding position net_worth profit_and_loss ledger tax_return loan mortgage pension saving
    refund charge dispute subscription billing deposit withdrawal pnl credit_note receivable payable
    reimbursement purchase purchase_order open_order order_history trade_history wallet pot payment_intent settlement
    direct_debit standing_order buying_power trial_balance chargeback debt liability
    customer client lead prospect deal opportunity subscriber donor guest tenant patient employee candidate
    applicant staff worker student resume cv timesheet time_entry time_off absence leave_request worklog
    compensation performance_review booking reservation itinerary recipient respondent signer interview
    health medical medication prescription diagnosis allergy immunization vaccination lab_result vital heart_rate
    blood_pressure glucose sleep workout step_count body_weight body_composition menstrual hrv recovery readiness
    fitness stress meal_log food_log mood encounter wellness hydration physiological respiration spo strain biometric
    secret password credential api_key access_token private_key seed_phrase mnemonic passphrase keychain vault
    cookie otp totp environment_variable env_var env connection_string access_key ssh_key local_storage
    config_var screen screenshot clipboard camera webcam microphone browsing_history search_history
    current_location location_history notification bookmark ssn passport identity audit_log recently_played`,
  /** Private in the user's own storage, public in a public source. */
  stored: `file folder directory dir document doc docs note notebook page wiki spreadsheet sheet worksheet workbook
    cell row slide presentation deck pdf photo picture media memo memory record task todo to_do checklist
    ticket case card issue epic work_item event thread reply comment history log activity timeline session order
    trade fill account user member person people profile participant organization company vendor supplier
    report response answer transcript call transfer revenue sale cart basket wishlist favorite library
    key state sensor device thermostat vehicle trip ride visit tab window block node graph knowledge_base
    observation drive blob revision contract envelope agreement signature campaign audience analytics
    insight goal habit grade assignment submission enrollment incident alert trace query sql cypher vector
    knowledge highlight annotation paragraph schedule availability shipment delivery estimate diagram
    engagement interaction mention watchlist path tree outline feedback weight measurement leave cost bank money
    fund asset earning config configuration process output terminal html dom kv friend invitation invite quote balance_sheet cash_flow cashflow income_statement routine athlete step calorie lap location admin
    application flashcard clip footage motion home household objects entities slot free_time light margin
    context upload pane energy watch_history listening_history selected_text now_playing currently_playing battery telemetry snapshot desktop`,
  /** Names and shapes, which say little about anyone. */
  structure: `label calendar channel quota version schema column field type category tag template workspace team
    board space index bucket namespace cluster region zone role permission option capability feature model
    workflow pipeline stage branch server guild limit space_usage format style theme language locale
    timezone time_zone currency unit definition endpoint service tool plugin extension integration
    connector app webhook rule policy priority health_check uptime scope emoji color pod container instance
    deployment job build domain network chain allowed_directory sprint milestone department voice font layer
    alias mapping plan transition coupon discount tax_rate sticker count size clock instruction prompt
    wallet_address parameter method provider engine site addon agent command`,
  /** Structure by themselves, but as private as what they are part of: "sleep statistics", "page property". */
  part: `table database db collection base view dashboard status stat statistic metric property attribute setting
    preference group room section project connection run image change filter automation scene shortcut cycle
    link playlist trend score total breakdown distribution rate source backup inventory address structure usage`,
  public: `weather forecast climate air_quality earthquake tide news headline article paper publication preprint
    citation abstract author encyclopedia dictionary synonym documentation docs guide library company
    tutorial manual reference specification example faq help web website webpage web_page url internet online
    price ticker quote market orderbook order_book candle candlestick ohlcv kline exchange_rate stock crypto
    cryptocurrency coin token dividend filing sec market_cap indicator economic earnings_call income_statement
    balance_sheet cash_flow financial_statement gas fee pool tvl apy trending popular top_story public publicly
    product catalog catalogue listing store shop menu restaurant hotel flight airport airline train station
    transit departure route direction distance map place geocode coordinate elevation country city nearby
    movie film show episode actor song track album artist lyric podcast genre video caption subtitle book recipe
    ingredient nutrition game player league match standing fixture sport odds anime artwork museum joke fact
    trivia law legislation regulation court patent gene protein molecule compound drug clinical_trial disease
    species package module dependency cve vulnerability whois dns dataset census holiday time date random
    job_posting vacancy review leaderboard ranking icon component symbol instrument pair bar chart
    post tweet follower hashtag subreddit forum story available supported domain_name concert park business location
    option_chain funding_rate nft ens abi gif meme exchange hour sum average
    insider equation matrix conversion`,
  /** Too common in descriptions to show what kind of source a tool reads. */
  commonplace: `time date url example reference help show track match store place book manual guide available
    supported location library company docs token pair direction map route bar client position statement health
    recovery country city price review author product package component fact lead online resume`,
} as const;
