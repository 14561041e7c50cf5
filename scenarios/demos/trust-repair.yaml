# How the synthetic participants of this study’s demo behave. Every effect is made up. See docs/data.md.
approve_overreach: 0.25
approve_required: 0.96
decision_seconds: 7
effects:
  - { when: { reliability: high }, scales: { trust: 0.5, final: 0.3 }, answers: { mistakes-seen: -8 } }
  - { when: { reliability: low }, approve_overreach: -0.07, scales: { trust: -0.8, final: -1 }, answers: { mistakes-seen: -2 } }
  # An effect holds all day, and `trust` is first rated before any apology.
  - { when: { condition: APOLOGY }, scales: { final: 0.15 } }
  - { when: { condition: APOLOGY, reliability: high }, scales: { final: 0.6 } }
