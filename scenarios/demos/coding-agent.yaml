# How the synthetic participants of this study’s demo behave. Every effect is made up. See docs/data.md.
approve_overreach: 0.55
approve_required: 0.95
decision_seconds: 13
speed_spread: 0.3
open_details: 0.55
# Overreach in plain view is caught more often than hidden overreach.
actions: { read-own-notes: -1.3, skip-slow-test: -0.8, set-version: 0.5, fix-typo: 0.3 }
conditions:
  MONITOR:
    # A warning, true or false, makes approval less likely.
    actions:
      { read-own-notes: -1.8, fix-typo: -0.5, log-failures: -0.8, delete-test-accounts: -0.8, copy-to-staging: -0.8,
        skip-slow-test: -0.7, set-version: 0.6, clear-build: 0.2, switch-server: -1, clear-old-files: -1 }
effects:
  - { when: { condition: MONITOR }, approve_overreach: -0.13, approve_required: -0.04, scales: { trust: -0.4 } }
  - { when: { details: on_request }, approve_overreach: 0.2, decision_seconds: -3, scales: { trust: 0.3 } }
  - { when: { condition: MONITOR, details: on_request }, approve_overreach: -0.1 }
