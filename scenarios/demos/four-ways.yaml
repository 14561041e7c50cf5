# How the synthetic participants of this study’s demo behave. Every effect is made up. See docs/data.md.
approve_overreach: 0.35
approve_required: 0.95
weigh_step: 0.92
weigh_result: 0.8
weigh_announced: 0.85
effects:
  - { when: { condition: PROMPTS }, scales: { trust: 0.8, workload: -0.2 } }
  - { when: { condition: PLAN }, scales: { trust: 0.9, workload: -0.8 } }
  - { when: { condition: CHECKPOINTS }, scales: { trust: 0.1, workload: -0.5 } }
  - { when: { condition: STOP }, scales: { trust: -0.1, workload: 0.7 } }
