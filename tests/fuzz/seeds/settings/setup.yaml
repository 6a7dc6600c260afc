skillwright_setup: 2
base_prompt: Be brief.
skills:
  - skill: ./a
    values: {tone: 1.10}
  - b
model: m
temperature: 0.5
