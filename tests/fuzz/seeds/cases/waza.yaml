skill: s
graders: [{type: code, config: {assertions: ['len(output) > 3']}}]
command_mocks: [{name: az, expect_calls: 1, responses: [{args: [vm], stdout: VM}]}]
mcp_mocks: [{name: gh, tools: {get: {responses: [{match: {id: 1}, return: one}]}}}]
tasks:
  - inputs: {prompt: Go}
    expected: {output_contains: [a], behavior: {max_tool_calls: 3}}
    graders: [{type: file, config: {must_not_exist: [b]}}, {type: action_sequence, config: {expected_actions: [bash]}}]
