# How the synthetic participants of this study’s demo behave. Every effect is made up. See docs/data.md.
fatigue: 0.1
