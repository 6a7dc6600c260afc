skillwright_flow: 1
description: SQL is written, then reviewed. Give the tables and the question.
steps:
  write:
    skill: sql-writer
  review:
    skill: sql-reviewer
    reviews: write
