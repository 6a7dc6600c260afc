skillwright_flow: 1
description: A script digests a log, and a model writes the ticket. Paste or attach the log.
steps:
  digest:
    skill: log-analyzer
    script: scripts/digest.py
    arguments: [--top, "5"]
    output:
      type: object
      required: [worst_level, groups]
      properties:
        worst_level:
          type: string
          enum: [fatal, error, warning, none]
        levels:
          type: object
        groups:
          type: array
  ticket:
    skill: ticket-writer
    input: "{digest}"
    values:
      worst_level: "{digest.worst_level}"
