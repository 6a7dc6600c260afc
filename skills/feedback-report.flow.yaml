skillwright_flow: 1
description: Customer feedback, analysed three ways at once and merged into one report.
steps:
  mood:
    skill: feedback-analyzer
    values:
      aspect: mood
  problems:
    skill: feedback-analyzer
    values:
      aspect: problems
  wishes:
    skill: feedback-analyzer
    values:
      aspect: wishes
  report:
    skill: summary
    input: |-
      # Mood
      {mood}

      # Problems
      {problems}

      # Wishes
      {wishes}
